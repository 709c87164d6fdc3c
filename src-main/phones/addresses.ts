import { BlockList, isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { PhoneStatus } from '../../shared/base/phones.ts';
import { refuse } from '../../shared/base/refusal.ts';
import { series } from '../../shared/base/words.ts';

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
/** Windows and Linux name their wireless adapters. A MacBook's is `en0`. */
const WIRELESS = /^(Wi-?Fi|WLAN|Wireless|wl|en0$)/i;
/** VirtualBox's own network. On Windows, its adapter is called only "Ethernet 2" or the like. */
const HOST_ONLY = '192.168.56.';
/** What an adapter gives itself when no router answers. */
const SELF_GIVEN = '169.254.';

type Adapters = ReturnType<typeof networkInterfaces>;
type Address = PhoneStatus['addresses'][number];

export const isPrivate = (address: string): boolean => isIPv4(address) && PRIVATE.check(address);

function addressesOf(adapters: Adapters): Address[] {
  return Object.entries(adapters).flatMap(([adapter, addresses = []]) =>
    addresses.flatMap(({ address, internal }) => (!internal && isIPv4(address) ? { address, adapter } : [])),
  );
}

function unlikeliness({ address, adapter }: Address): number {
  if (address.startsWith(HOST_ONLY)) return 4;
  if (address.startsWith(SELF_GIVEN)) return 3;
  if (VIRTUAL.test(adapter)) return 2;
  return WIRELESS.test(adapter) ? 0 : 1;
}

/** The laptop's addresses that a phone on the same Wi-Fi might reach, the likeliest first. */
export function privateAddresses(adapters = networkInterfaces()): Address[] {
  return addressesOf(adapters)
    .filter(({ address }) => isPrivate(address))
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
}

/** With none that will do, the refusal names those that the laptop has. */
export function likeliestAddress(adapters = networkInterfaces()): string {
  const [likeliest] = privateAddresses(adapters);
  if (likeliest) return likeliest.address;
  const found = addressesOf(adapters).map(({ address, adapter }) => `${address} (${adapter})`);
  if (found.length === 0) refuse('This laptop is on no Wi-Fi or other private network. Join one first.');
  return refuse(
    `Phones need the laptop to have a private address, such as 192.168.0.10, and it has only ${series(found)}. Join another Wi-Fi or hotspot.`,
  );
}
