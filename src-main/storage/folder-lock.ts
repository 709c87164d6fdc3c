import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath } from 'node:fs/promises';
import { createServer, type Server } from 'node:net';
import { resolve } from 'node:path';
import { refuse } from '../../shared/base/refusal.ts';

// Below the range from which systems hand out ports for outgoing connections.
const FIRST_PORT = 20_000;
const BAND = 1700;
const PORTS = 7;

async function listen(port: number): Promise<Server[]> {
  const server = createServer((socket) => socket.destroy());
  server.listen({ port, host: '127.0.0.1', exclusive: true }).unref();
  return once(server, 'listening').then(
    () => [server],
    () => [],
  );
}

/** Seven loopback ports, derived from the folder's real path. */
export async function lockPorts(folder: string): Promise<number[]> {
  // Some Windows volumes, such as RAM disks, can give no real path. Windows ignores the case of a name.
  const path = await realpath(folder).catch(() => resolve(folder).toLowerCase());
  const digest = createHash('sha256').update(path).digest();
  return Array.from({ length: PORTS }, (_, band) => FIRST_PORT + band * BAND + (digest.readUInt32BE(band * 4) % BAND));
}

/**
 * One writer for each data folder: whoever listens on most of its ports. The system frees them with the process and
 * never while it sleeps, and another program on one or two of them does no harm. Gives the function that releases it.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const servers = (await Promise.all((await lockPorts(folder)).map(listen))).flat();
  const release = async (): Promise<void> =>
    void (await Promise.all(servers.map((server) => once(server.close(), 'close'))));
  if (servers.length > PORTS / 2) return release;
  await release();
  return refuse('Another copy of Muster Roll is using this data folder. Close it, or carry on in its window.');
}
