import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { Server } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { force } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { openClub } from '../../../../src-main/club/club.ts';
import { isPrivate, likeliestAddress, privateAddresses } from '../../../../src-main/phones/addresses.ts';
import { testClub } from '../../support/club.ts';
import { clubNight, DAY, LOOPBACK, newKey, send, withPhones } from '../../support/phones.ts';
import { tinyJpeg } from '../../support/pictures.ts';
import { ashes, scratchFolder } from '../../support/table.ts';

// The phone's page is a build's product, so a folder of the test's own stands in for it.
const folders = vi.hoisted(() => ({ PHONE_ROOT: '' }));
vi.mock('../../../../src-main/hosting/folders.ts', () => folders);

afterEach(() => void vi.restoreAllMocks());

/** Gives the function that lists the addresses on which this process's own web servers listen. */
function watchServers() {
  const listen = vi.spyOn(Server.prototype, 'listen');
  return () =>
    [...new Set(listen.mock.contexts as Server[])]
      .filter((server) => server instanceof Server && server.listening)
      .map((server) => server.address()!['address']);
}

test('nothing listens until asked, then only on the address given, and not after Turn off or a restart', async () => {
  const listening = watchServers();
  const keepAwake = vi.fn();
  const table = await ashes(await testClub(undefined, { keepAwake }));
  const now = () => [listening(), keepAwake.mock.lastCall?.[0] ?? false];
  expect(now()).toEqual([[], false]);
  for (const end of [
    () => table.club.call('stopPhones'),
    () => table.club.restart(),
    () => table.ask('deleteCampaign'),
  ]) {
    await withPhones(table);
    await withPhones(table);
    expect(now()).toEqual([[LOOPBACK], true]);
    await end();
    expect(now()).toEqual([[], false]);
  }
});

test('closing the app while phones are being let in leaves nothing listening', async () => {
  const listening = watchServers();
  const club = await openClub({ dataDir: await scratchFolder() });
  const scoring = { win: 3, draw: 1, loss: 0 };
  const created = await club.call('create', { name: 'Ashes', rules: 'mordheim', settings: {}, scoring });
  const letting = club.call('letPhonesJoin', { campaign: created['value'], address: LOOPBACK });
  await club.close();
  expect(await letting).toMatchObject({ ok: false, message: 'Muster Roll is closing.' });
  expect(listening()).toEqual([]);
});

test('a public address is refused before anything listens', async () => {
  const table = await ashes();
  const listen = vi.spyOn(Server.prototype, 'listen').mockImplementation(() => expect.unreachable());
  for (const address of ['203.0.113.7', '0.0.0.0', '::', 'club.test'])
    await expect(table.ask('letPhonesJoin', { address })).rejects.toThrow('not an address on a private network');
  expect(listen).not.toHaveBeenCalled();
  expect(['172.15.255.255', '172.16.0.1', '172.31.255.255', '172.32.0.1'].map(isPrivate)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('the Wi-Fi comes before virtual adapters and self-given addresses, and public ones are never offered', () => {
  const at = (address, internal = false) => [{ address, internal }] as never;
  const adapters = {
    lo: at('127.0.0.1', true),
    Ethernet: at('169.254.3.4'),
    'vEthernet (WSL)': at('172.20.0.1'),
    docker0: at('172.17.0.1'),
    wwan0: at('203.0.113.7'),
    utun3: at('10.8.0.2'),
    'Wi-Fi': [...at('fe80::1'), ...at('192.168.8.100')] as never,
  };
  expect(privateAddresses(adapters).map(({ adapter }) => adapter)).toEqual([
    'Wi-Fi',
    'vEthernet (WSL)',
    'docker0',
    'utun3',
    'Ethernet',
  ]);
  expect(privateAddresses({ wwan0: adapters.wwan0 })).toEqual([]);
});

test('the Wi-Fi comes before a cable and an unnamed VPN, and VirtualBox’s network comes last', () => {
  const adapters = {
    'Ethernet 2': [{ address: '192.168.56.1' }],
    'Ethernet 3': [{ address: '10.5.0.2' }],
    docker0: [{ address: '172.17.0.1' }],
  } as never;
  const order = (more) => privateAddresses({ ...adapters, ...more }).map(({ adapter }) => adapter);
  for (const wireless of ['Wi-Fi', 'WLAN', 'wlp3s0', 'en0'])
    expect(order({ [wireless]: [{ address: '192.168.1.5' }] })).toEqual([
      wireless,
      'Ethernet 3',
      'docker0',
      'Ethernet 2',
    ]);
});

test('with no address that phones can use, the laptop names those that it has', () => {
  const lo = [{ address: '127.0.0.1', internal: true }];
  expect(() => likeliestAddress({ lo, en0: [{ address: '192.0.0.2' }] } as never)).toThrow('only 192.0.0.2 (en0).');
  expect(() => likeliestAddress({ lo } as never)).toThrow('on no Wi-Fi');
});

test('a stranger is told the campaign’s name and its players, and nothing else', async () => {
  const { table, room, id } = await clubNight();
  const players = ['Ann', 'Bob', 'Cy'].map((name) => ({ id: id(name), name }));
  expect((await room.post('/welcome')).value).toEqual({ campaign: table.campaign, name: 'Ashes', players });
  expect(await room.post('/join', undefined, { player: id('Ravens'), key: newKey() })).toMatchObject({ status: 400 });
  for (const query of ['', `?seat=${(await room.ask(id('Ann'))).key}`])
    expect(await send(room.url, `/events${query}`, { method: 'GET' })).toMatchObject({ status: 403 });
});

test('a request to join that is sent twice waits once, and a phone that leaves takes its request or its seat with it', async () => {
  const { room, ann, id } = await clubNight();
  const waiting = async () => (await room.seated()).filter(({ isAdmitted }) => !isAdmitted);
  const key = newKey();
  const join = (player, key) => room.post('/join', undefined, { player: id(player), key });
  await Promise.all([join('Bob', key), join('Bob', key)]);
  expect(await waiting()).toHaveLength(1);
  await join('Bob', ann.key);
  expect((await room.post('/welcome', ann.key)).value.seat).toMatchObject({ player: id('Ann'), isAdmitted: true });
  for (const weak of [undefined, '', 'abc', [key]]) expect(await join('Bob', weak)).toMatchObject({ status: 400 });

  for (const leaving of [key, key, ann.key]) expect(await room.post('/leave', leaving)).toMatchObject({ ok: true });
  expect((await room.seated()).map(({ player }) => player)).toEqual([id('Bob'), id('Cy')]);
  await expect(ann.ask('open')).rejects.toThrow('not been admitted');
});

test('a key is in no file of the laptop’s, and its digest is in no campaign, backup or draft', async () => {
  const { table, ann, bob, fight } = await clubNight();
  const slot = await fight();
  for (const phone of [ann, bob]) await phone.confirm(slot);
  await table.refresh();
  await fight();
  const backup = await table.text();
  await table.club.restart();
  const found = await readdir(table.club.dataDir, { recursive: true, withFileTypes: true });
  const files = await Promise.all(
    found
      .filter((one) => one.isFile())
      .map(async ({ parentPath, name }) => [name, await readFile(join(parentPath, name), 'utf8')]),
  );
  const holding = (secret) =>
    [...files, ['backup', backup]].flatMap(([name, text]) => (text.includes(secret) ? name : []));
  expect(ann.key).toMatch(/^[0-9a-f]{32}$/);
  expect(holding(ann.key)).toEqual([]);
  expect(holding(ann.id)).toEqual(['phones.json']);
});

test('keys end when phones are turned off, for every campaign or for theirs, and by the next day', async () => {
  const table = await ashes();
  const { campaign } = await Seat.found(table.club.call, 'Another', 'mordheim');
  const tomorrow = Date.now() + 24 * 3_600_000;
  const endings = [
    () => table.club.call('stopPhones'),
    () => vi.spyOn(Date, 'now').mockReturnValue(tomorrow),
    () => withPhones({ ...table, campaign }).then(() => table.ask('stopPhones')),
  ];
  for (const end of endings) {
    const { key } = await (await withPhones(table)).admit(table.named('Ann').id);
    await end();
    const room = await withPhones(table);
    expect(await room.post('/api/open', key, { campaign: table.campaign })).toMatchObject({ status: 403 });
  }
});

test('a phone is out at once when it is removed, or its player leaves the campaign', async () => {
  const { table, room, ann, bob, id } = await clubNight();
  await table.play(DAY, force('Rooks', 'Di'));
  const di = await room.admit(id('Di'));
  const streams = [await ann.listen(), await di.listen(), await bob.listen()];
  await table.club.call('removePhone', { phone: ann.id });
  await table.undo();
  await vi.waitFor(() => expect(streams.map(({ isOpen }) => isOpen)).toEqual([false, false, true]));
  expect(streams[1].text).not.toContain('update');
  await expect(di.ask('open')).rejects.toThrow('not been admitted');
  expect((await room.seated()).map(({ player }) => player)).toEqual([id('Bob'), id('Cy')]);
});

test('a request under another Host, or from another page, is refused even with a good key', async () => {
  const { table, room, ann } = await clubNight();
  const body = JSON.stringify({ input: { campaign: table.campaign } });
  const statusWith = async (headers) => (await send(room.url, `/api/open?seat=${ann.key}`, { headers, body })).status;
  const { origin, port } = new URL(room.url);
  expect(await statusWith({ Origin: origin })).toBe(200);
  for (const headers of [{ Host: `club.test:${port}` }, { Origin: 'http://club.test' }, { Origin: 'null' }])
    expect(await statusWith(headers)).toBe(403);
});

test('only the phone’s page and its assets are served', async () => {
  const { room, ann } = await clubNight();
  const app = await scratchFolder();
  folders.PHONE_ROOT = join(app, 'dist', 'phone');
  await mkdir(join(folders.PHONE_ROOT, 'assets'), { recursive: true });
  for (const file of ['package.json', 'dist/phone/phone.html', 'dist/phone/index.html', 'dist/phone/assets/app.js'])
    await writeFile(join(app, file), file);
  expect((await send(room.url, '/', { method: 'GET' })).text).toBe('dist/phone/phone.html');
  expect((await send(room.url, '/assets/app.js', { method: 'GET' })).text).toBe('dist/phone/assets/app.js');
  const paths = [
    '/index.html',
    '/package.json',
    '/assets/',
    '/assets/../../../package.json',
    '/assets/..%2f..%2f..%2fpackage.json',
    '/assets/%2e%2e/index.html',
    '/assets/..\\..\\..\\package.json',
    '/api/open',
  ];
  for (const path of paths) {
    for (const query of ['', `?seat=${ann.key}`])
      expect([400, 403, 404], path).toContain((await send(room.url, path + query, { method: 'GET' })).status);
  }
});

test('bodies, pictures, streams and waiting phones are capped', async () => {
  const { table, room, ann, id } = await clubNight();
  const statusOf = async (path, bytes) =>
    (await send(room.url, `${path}?seat=${ann.key}`, { headers: { 'Content-Length': bytes } })).status;
  expect([
    await statusOf('/join', 2000),
    await statusOf('/api/editDraft', 300_000),
    await statusOf('/api/addPicture', 3_000_000),
  ]).toEqual([413, 413, 413]);
  expect(await send(room.url, `/api/open?seat=${ann.key}`, { body: '{"input":' })).toMatchObject({ status: 400 });
  await ann.ask('addPicture', { jpeg: tinyJpeg('a'.repeat(1_400_000)) });
  for (let sent = 2; sent < 200; sent++) await room.post('/api/addPicture', ann.key, {});
  await expect(ann.ask('addPicture', { jpeg: tinyJpeg() })).rejects.toThrow('too many pictures');

  const streams = [await ann.listen(), await ann.listen(), await ann.listen(), await ann.listen()];
  await vi.waitFor(() => expect(streams.map(({ isOpen }) => isOpen)).toEqual([false, true, true, true]));

  const first = await room.ask(id('Bob'));
  for (let waiting = 1; waiting < 30; waiting++) await room.ask(id('Bob'));
  const ask = () => room.post('/join', undefined, { player: id('Bob'), key: newKey() });
  expect(await ask()).toMatchObject({ status: 429, message: expect.stringContaining('Too many phones are waiting') });
  await table.club.call('removePhone', { phone: first.id });
  expect(await ask()).toMatchObject({ ok: true });
});

test('thirty wrong keys in a minute are the most, and they shut out no admitted phone', async () => {
  const { room, ann } = await clubNight();
  const statuses = [];
  for (let count = 0; count < 31; count++) statuses.push((await room.post('/api/open', `wrong${count}`)).status);
  expect(statuses).toEqual([...Array(30).fill(403), 429]);
  await expect(ann.ask('open')).resolves.toBeDefined();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 61_000);
  expect(await room.post('/api/open', 'wrong')).toMatchObject({ status: 403 });
});

test('no answer or refusal tells a phone where the laptop keeps its files', async () => {
  const { table, room, ann } = await clubNight();
  const answers = async () =>
    JSON.stringify(
      await Promise.all(
        ['open', 'pocketEdition', 'backups', 'picture'].map((name) =>
          room.post(`/api/${name}`, ann.key, { campaign: table.campaign }),
        ),
      ),
    );
  const healthy = await answers();
  await writeFile(table.file, 'Not a campaign');
  const damaged = await answers();
  expect(damaged).toContain('cannot be opened');
  expect(healthy + damaged).not.toContain(table.club.dataDir.split(/[\\/]/).at(-1));
});
