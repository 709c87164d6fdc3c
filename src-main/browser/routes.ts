import { timingSafeEqual } from 'node:crypto';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getCookie } from 'hono/cookie';
import { stream, streamSSE } from 'hono/streaming';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { MAX_BYTES } from '../../shared/base/files.ts';
import { BYTES, isFileChunks, type ClubEvent, type Result, type Transport } from '../../shared/base/transport.ts';
import { reportFault } from '../hosting/fault.ts';
import { servePage } from '../hosting/pages.ts';

const MEGABYTE = 1024 * 1024;

const megabytesAllowed = (command: string): number => (command === 'openFile' ? MAX_BYTES.campaign / MEGABYTE : 32);

interface Site {
  club: Transport;
  /** The folder of the built renderer. */
  root: string;
  /** The first part of every path. A cookie would not do: the browser shows it to every other port of 127.0.0.1. */
  token: string;
}

function refusal(c: Context, status: ContentfulStatusCode, message: string): Response {
  return c.req.method === 'POST' ? c.json({ ok: false, message }, status) : c.text(message, status);
}

function isSecret(given: string, secret: string): boolean {
  const a = Buffer.from(given);
  const b = Buffer.from(secret);
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Host gives away a name that was rebound to this machine, and Origin a request made by another page. */
export function ownPagesOnly(origin: string): MiddlewareHandler {
  const { host } = new URL(origin);
  return async (c, next) =>
    c.req.header('Host') === host && (c.req.header('Origin') ?? origin) === origin
      ? next()
      : refusal(c, 403, 'Muster Roll answers only its own pages, at the address that it printed when it started.');
}

/** Commands, events and pages, all beneath the token. */
export function routes({ club, root, token }: Site): Hono {
  const app = new Hono();
  app.use(async (c, next) =>
    isSecret(c.req.path.split('/')[1] ?? '', token)
      ? next()
      : refusal(
          c,
          403,
          'This address is incomplete or out of date. Use the one that Muster Roll printed when it started.',
        ),
  );
  app.post('/:token/api/:command', limitBody, async (c) => {
    const body = await bodyOf(c).catch(() => null);
    if (!body) return refusal(c, 400, 'The request was not readable.');
    return sendResult(c, await club.call(c.req.param('command'), body.input));
  });
  app.get('/:token/events', eventStream(club));
  app.get('/:token', (c) => c.redirect(`/${token}/`));
  app.get('/:token/', async (c) => inChosenTheme(await servePage(root, '/'), getCookie(c, 'muster-roll-theme')));
  app.get('*', (c) => servePage(root, new URL(c.req.url).pathname.slice(token.length + 1)));
  app.onError((error, c) => refusal(c, 500, reportFault(error)));
  return app;
}

const isFile = ({ req }: Context): boolean =>
  req.header('Content-Type') === BYTES && req.header('Content-Length') !== undefined;

async function bodyOf(c: Context): Promise<{ input?: unknown } | null> {
  return isFile(c) ? { input: new Uint8Array(await c.req.arrayBuffer()) } : c.req.json();
}

/** A file goes as its bytes, and anything else as JSON. */
export async function sendResult(c: Context, result: Result<unknown>): Promise<Response> {
  if (!result.ok || !isFileChunks(result.value)) return c.json(result);
  const chunks = result.value;
  c.header('Content-Type', BYTES);
  return stream(c, async (body) => {
    for (const chunk of chunks) await body.write(chunk);
  });
}

/** A browser paints the page's background before any script has run, so the page arrives with its theme. */
async function inChosenTheme(page: Response, theme: string | undefined): Promise<Response> {
  if (theme !== 'light' && theme !== 'dark') return page;
  return new Response((await page.text()).replace('<html', `<html data-theme="${theme}"`), page);
}

const limitBody: MiddlewareHandler = async (c, next) => {
  const megabytes = megabytesAllowed(c.req.param('command') ?? '');
  const onError = (): Response => refusal(c, 413, `That is too much to take in at once: the limit is ${megabytes} MB.`);
  const maxSize = megabytes * MEGABYTE;
  if (!isFile(c)) return bodyLimit({ maxSize, onError })(c, next);
  return Number(c.req.header('Content-Length')) > maxSize ? onError() : next();
};

/** A stream opens with each campaign's latest version, so nothing is missed while one tab takes over from another. */
function eventStream(club: Transport): (c: Context) => Response {
  const latest = new Map<string, ClubEvent>();
  club.subscribe(({ campaign, version }) => latest.set(campaign, { campaign, version }));
  return (c) =>
    streamSSE(c, async (events) => {
      const send = (event: ClubEvent): void => void events.writeSSE({ data: JSON.stringify(event) });
      latest.forEach(send);
      const unsubscribe = club.subscribe(send);
      await new Promise<void>((resolve) => events.onAbort(resolve));
      unsubscribe();
    });
}
