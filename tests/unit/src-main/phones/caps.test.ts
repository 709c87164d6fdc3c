import { once } from 'node:events';
import { request } from 'node:http';
import { connect, type Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clubNight, newKey, send } from '../../support/phones.ts';

// Not every system has more than one loopback address to send from.
const sender = vi.hoisted(() => ({ address: '127.0.0.1' }));
vi.mock('@hono/node-server/conninfo', () => ({ getConnInfo: () => ({ remote: sender }) }));

/** Sends JSON of exactly this size. In chunks, a request does not say beforehand how long it is. */
function statusOfBody(url, path, input, bytes, { inChunks }) {
  const body = JSON.stringify({ input }).padEnd(bytes);
  const headers = inChunks ? { 'Transfer-Encoding': 'chunked' } : { 'Content-Length': bytes };
  return new Promise((resolve, reject) => {
    request(url, { path, method: 'POST', headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(body);
  });
}

test.each([{ inChunks: false }, { inChunks: true }])(
  'a request of 256 kB is taken, or of 1 kB from a stranger, and one byte more is not: %o',
  async (manner) => {
    const { table, room, ann, id } = await clubNight();
    const open = (bytes) =>
      statusOfBody(room.url, `/api/open?seat=${ann.key}`, { campaign: table.campaign }, bytes, manner);
    const join = (bytes) => statusOfBody(room.url, '/join', { player: id('Bob'), key: newKey() }, bytes, manner);
    expect([await open(256 * 1024), await open(256 * 1024 + 1)]).toEqual([200, 413]);
    expect([await join(1024), await join(1025)]).toEqual([200, 413]);
    expect(await room.seated()).toHaveLength(4);
  },
);

test('a phone’s fourth stream closes its own oldest and nobody else’s, and the rest still hear the news', async () => {
  const { table, room, ann, id } = await clubNight();
  const annsOther = await room.admit(id('Ann'));
  const streams = [await annsOther.listen()];
  for (let count = 0; count < 5; count++) streams.push(await ann.listen());
  await vi.waitFor(() => expect(streams.map(({ isOpen }) => isOpen)).toEqual([true, false, false, true, true, true]));
  await table.write('For everyone');
  await vi.waitFor(() =>
    expect(streams.map(({ text }) => text.includes('"update"'))).toEqual([true, false, false, true, true, true]),
  );
});

test('wrong keys count wherever they are tried, and for their own address alone', async () => {
  const { room, ann } = await clubNight();
  sender.address = '127.0.0.2';
  const tries = [
    (key) => room.post('/welcome', key),
    (key) => room.post('/leave', key),
    (key) => send(room.url, `/events?seat=${key}`, { method: 'GET' }),
  ];
  const statuses = async (key) => (await Promise.all(tries.map((attempt) => attempt(key)))).map(({ status }) => status);
  for (let round = 0; round < 10; round++) expect(await statuses(newKey())).toEqual([200, 200, 403]);
  expect(await statuses(newKey())).toEqual([429, 429, 429]);
  expect(await room.post('/welcome')).toMatchObject({ status: 200 });
  expect((await room.post('/welcome', ann.key)).value.seat.isAdmitted).toBe(true);
  sender.address = '127.0.0.3';
  expect(await statuses(newKey())).toEqual([200, 200, 403]);
});

test('a hundred phones are the most, even when none is waiting', async () => {
  const { table, room, ann, id } = await clubNight();
  for (let seated = 3; seated < 100; seated++) await room.admit(id('Bob'));
  const join = () => room.post('/join', undefined, { player: id('Bob'), key: newKey() });
  expect(await join()).toMatchObject({ status: 429 });
  await table.club.call('removePhone', { phone: ann.id });
  expect(await join()).toMatchObject({ ok: true });
});

test('400 connections are the most, and there is room again when one closes', async () => {
  const { room } = await clubNight();
  const { hostname, port } = new URL(room.url);
  const held: Socket[] = [];
  onTestFinished(() => held.forEach((socket) => socket.destroy()));
  while (held.length < 400) {
    const socket = connect(Number(port), hostname);
    held.push(socket);
    await once(socket, 'connect');
  }
  await expect(room.post('/welcome')).rejects.toThrow(/hang up|ECONNRESET|EPIPE/);
  held[0].destroy();
  await vi.waitFor(async () => expect(await room.post('/welcome')).toMatchObject({ ok: true }));
});
