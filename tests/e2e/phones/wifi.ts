import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** Loopback is a secure context, which has browser features that a phone on the Wi-Fi lacks. This address is not. */
export const CLUB_ADDRESS = 'http://club.test/';

/** One phone's Wi-Fi: a proxy on loopback that takes `CLUB_ADDRESS` to the laptop's listener, and can be made to fail. */
export async function wifiTo(laptop: string) {
  const { host, origin } = new URL(laptop);
  const sockets = new Set<import('node:net').Socket>();
  let isDown = false;
  let losesReplyTo: string | undefined;
  let closedBytes = 0;

  const server = createServer((asked, answer) => {
    const { origin: wanted, pathname, search } = new URL(asked.url!);
    if (isDown || `${wanted}/` !== CLUB_ADDRESS) return asked.socket.destroy();
    const headers = { ...asked.headers, host, ...(asked.headers.origin && { origin }) };
    const passed = request(origin + pathname + search, { method: asked.method, headers }, (reply) => {
      if (losesReplyTo && pathname.endsWith(losesReplyTo)) {
        losesReplyTo = undefined;
        return asked.socket.destroy();
      }
      answer.writeHead(reply.statusCode!, reply.headers).flushHeaders();
      reply.on('error', () => asked.socket.destroy()).pipe(answer);
    });
    passed.on('error', () => asked.socket.destroy());
    answer.on('close', () => passed.destroy());
    asked.pipe(passed);
  });
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => {
      closedBytes += socket.bytesRead + socket.bytesWritten;
      sockets.delete(socket);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    server: `http://127.0.0.1:${server.address().port}`,
    /** Both ways, headers included. */
    bytes: () => [...sockets].reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, closedBytes),
    drop() {
      isDown = true;
      server.closeAllConnections();
    },
    restore: () => void (isDown = false),
    /** The next such command reaches the laptop, and its answer never comes back. */
    loseReplyTo: (command: string) => void (losesReplyTo = command),
    close: () => server.close().closeAllConnections(),
  };
}
