import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { serveClub, type BrowserHost } from '../../../../src-main/browser/server.ts';
import { echoClub } from '../../../echo-club.ts';

const MEGABYTE = 1024 * 1024;
let folder: string, host: BrowserHost, club: ReturnType<typeof echoClub>, home: string;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'muster-roll-'));
  await mkdir(join(folder, 'pages', 'assets'), { recursive: true });
  await writeFile(join(folder, 'pages', 'index.html'), 'home');
  await writeFile(join(folder, 'pages', 'assets', 'app-1a2b.js'), 'script');
  await writeFile(join(folder, 'pages-private.txt'), 'private');
  club = echoClub();
  host = await serveClub(club, { root: join(folder, 'pages'), port: 0 });
  home = new URL(host.url).pathname;
});

afterEach(async () => {
  await host.close();
  await rm(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path and the headers exactly as they are given. */
async function send(path: string, { headers = {}, body = undefined as string | undefined } = {}) {
  const sent = request(host.url, { path, headers, method: body === undefined ? 'GET' : 'POST', agent: false });
  const [response] = await once(sent.on('error', () => {}).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('the address is on 127.0.0.1, and each launch has a token of its own', async () => {
  const other = await serveClub(club, { root: folder, port: 0 });
  await other.close();
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  expect(new URL(other.url).pathname).not.toBe(home);
});

test('any JSON input reaches the club, and comes back unchanged', async () => {
  await fc.assert(
    fc.asyncProperty(fc.json({ stringUnit: 'binary' }), async (json) => {
      const { body } = await send(`${home}api/echo`, { body: `{"input":${json}}` });
      expect(body).toBe(JSON.stringify({ ok: true, value: { command: 'echo', input: JSON.parse(json) } }));
    }),
    { seed: 7, numRuns: 50 },
  );
});

test('the page is never cached and forbids inline code, and an asset is cached for good', async () => {
  const page = await send(home);
  expect(page).toMatchObject({ body: 'home', headers: { 'cache-control': 'no-cache' } });
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'self';(?!.*unsafe).*frame-ancestors 'none'/);
  expect((await send(`${home}assets/app-1a2b.js`)).headers).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    'content-type': expect.stringContaining('text/javascript'),
  });
});

test('an address copied without its last slash still arrives', async () => {
  expect(await send(home.slice(0, -1))).toMatchObject({ status: 302, headers: { location: home } });
});

test.each(['/', `/${'0'.repeat(32)}/`, `/${'é'.repeat(16)}/`, '//'].map(encodeURI))(
  'without the token, %s leads to no page, event or command',
  async (start) => {
    for (const path of ['', 'index.html', 'events']) expect((await send(start + path)).status).toBe(403);
    expect((await send(`${start}api/echo`, { body: '{}' })).status).toBe(403);
    expect(club.calls).toEqual([]);
  },
);

test.each([
  { Host: 'elsewhere.invalid' },
  { Host: '127.0.0.1' },
  { Origin: 'http://elsewhere.invalid' },
  { Origin: 'http://127.0.0.1' },
  { Origin: 'null' },
])('even with the token, a request with %j is refused', async (headers) => {
  expect((await send(home, { headers })).status).toBe(403);
  const { status, body } = await send(`${home}api/echo`, { headers, body: '{}' });
  expect([status, JSON.parse(body).ok, club.calls]).toEqual([403, false, []]);
});

test('an invitation works once', async () => {
  const path = new URL(host.invitation).pathname;
  expect((await send(`${path}0`)).status).toBe(403);
  expect((await send(path)).headers.location).toBe(home);
  expect((await send(path)).status).toBe(403);
});

test('no spelling of a path reaches a file outside the pages', async () => {
  const step = fc.constantFrom(
    '../../',
    '..%2f',
    '%2e%2e/',
    '%2e%2e%2f',
    '..\\',
    '..%5c',
    '%252e%252e%252f',
    'assets/',
    '/',
    '%00',
    '%',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
      expect([400, 403, 404]).toContain((await send(`${home}${steps.join('')}pages-private.txt`)).status);
    }),
    { seed: 7, numRuns: 200, examples: [[['..%2f']]] },
  );
});

test.each([
  ['echo', 32],
  ['openFile', 256],
])('a body for %s over %i MB is refused before it is read', async (command, megabytes) => {
  const headers = { 'Content-Length': megabytes * MEGABYTE + 1 };
  const { status, body } = await send(`${home}api/${command}`, { headers, body: '' });
  expect([status, JSON.parse(body).message]).toEqual([413, expect.stringContaining(`${megabytes} MB`)]);
});

test('a body that hides its length is limited too, but a large campaign file gets through', async () => {
  const body = JSON.stringify({ padding: 'x'.repeat(33 * MEGABYTE) });
  const headers = { 'Transfer-Encoding': 'chunked', Connection: 'keep-alive' };
  expect((await send(`${home}api/echo`, { headers, body })).status).toBe(413);
  expect((await send(`${home}api/openFile`, { body })).status).toBe(200);
  expect(club.calls).toEqual(['openFile']);
});

test('a file is refused unread if it is too long, or does not say how long it is', async () => {
  const statusWith = async (length, body) => {
    const headers = { 'Content-Type': 'application/octet-stream', ...length };
    return (await send(`${home}api/openFile`, { headers, body })).status;
  };
  expect(await statusWith({ 'Content-Length': 256 * MEGABYTE + 1 }, '')).toBe(413);
  expect(await statusWith({ 'Transfer-Encoding': 'chunked' }, 'a file')).toBe(400);
  expect(club.calls).toEqual([]);
});

test('a garbled body and a fault in the club both get a sentence', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const answer = async (command, body) => JSON.parse((await send(`${home}api/${command}`, { body })).body);
  expect(await answer('echo', '{"input":')).toEqual({ ok: false, message: 'The request was not readable.' });
  expect(await answer('crash', '{}')).toEqual({ ok: false, message: expect.stringContaining('fell off the table') });
  log.mockRestore();
});

test('a new stream starts with each campaign’s latest event, and a closed one is forgotten', async () => {
  club.announce({ campaign: 'summer', version: '1' });
  club.announce({ campaign: 'summer', version: '2' });
  const before = club.listeners.size;
  const reader = (await fetch(`${host.url}events`)).body!.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toBe('data: {"campaign":"summer","version":"2"}\n\n');
  club.announce({ campaign: 'winter', version: '1' });
  expect((await reader.read()).value).toBe('data: {"campaign":"winter","version":"1"}\n\n');
  await reader.cancel();
  await expect.poll(() => club.listeners.size).toBe(before);
});
