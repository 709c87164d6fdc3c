import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { refuse } from '../../shared/base/refusal.ts';
import type { Transport } from '../../shared/base/transport.ts';
import { ownPagesOnly, routes } from './routes.ts';

const LOOPBACK = '127.0.0.1';

export interface BrowserHost {
  /** The app's address, with this launch's token. */
  url: string;
  /** An address that leads to `url` only once. Other users of the machine can read a browser's command line. */
  invitation: string;
  close(): Promise<void>;
}

const secret = (): string => randomBytes(16).toString('hex');

/** Serves the renderer in `root`, and the club behind it, to this machine alone. Port 0 is any free port. */
export async function serveClub(club: Transport, { root, port }: { root: string; port: number }): Promise<BrowserHost> {
  // Only this machine connects, so an idle connection costs nothing, and closing one could cut off a command.
  const server = createServer({ keepAliveTimeout: 0 });
  const origin = await listen(server, port);
  const token = secret();
  const ticket = secret();
  const unusedTickets = new Set([ticket]);

  const app = new Hono();
  app.use(ownPagesOnly(origin));
  app.get('/enter/:ticket', async (c, next) =>
    unusedTickets.delete(c.req.param('ticket')) ? c.redirect(`/${token}/`) : next(),
  );
  app.route('/', routes({ club, root, token }));
  server.on('request', getRequestListener(app.fetch));

  return {
    url: `${origin}/${token}/`,
    invitation: `${origin}/enter/${ticket}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const trouble = { EADDRINUSE: 'is already in use', EACCES: 'is reserved by the system' }[error.code ?? ''];
    if (trouble) refuse(`Port ${port} ${trouble}. Choose another, or leave out --port to take any free one.`);
    throw error;
  });
  return new URL(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}`).origin;
}
