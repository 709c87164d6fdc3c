import { BlockList, isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { PhoneStatus } from '../../shared/base/phones.ts';

const PRIVATE = new BlockList();
for (const [network, prefix] of [
  ['10.0.0.0', 8],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
  ['169.254.0.0', 16],
  ['127.0.0.0', 8],
] as const)
  PRIVATE.addSubnet(network, prefix);

/** Adapters of virtual machines, containers and VPNs, which no phone is on. */
const VIRTUAL = /^(vEthernet|VMware|VirtualBox|vboxnet|vmnet|virbr|docker|br-|veth|utun|tun|tap|wg|tailscale)/i;

export const isPrivate = (address: string): boolean => isIPv4(address) && PRIVATE.check(address);

/** The laptop's addresses that a phone on the same Wi-Fi might reach, the likeliest first. */
export function privateAddresses(adapters = networkInterfaces()): PhoneStatus['addresses'] {
  const found = Object.entries(adapters).flatMap(([adapter, addresses = []]) =>
    addresses.flatMap(({ address, internal }) => (!internal && isPrivate(address) ? { address, adapter } : [])),
  );
  const unlikeliness = ({ address, adapter }: (typeof found)[number]): number =>
    Number(VIRTUAL.test(adapter)) + 2 * Number(address.startsWith('169.254.'));
  return found.sort((a, b) => unlikeliness(a) - unlikeliness(b));
}
