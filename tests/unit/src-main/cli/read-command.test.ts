import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { read } from '../../../../src-main/cli/read.ts';
import { STORES, SYSTEM, WARDENS } from '../../shared/import/catalogue-files.ts';

const folder = await mkdtemp(join(tmpdir(), 'muster-read-'));
afterAll(() => rm(folder, { recursive: true }));

async function file(name, text) {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

test('a roster and a table are printed as JSON', async () => {
  expect(JSON.parse(await read('roster', await file('Ravens.csv', 'Name,WS\nUlf,5')))).toEqual({
    name: 'Ravens',
    characters: [{ name: 'Ulf', type: '', count: 1, points: 0, stats: { WS: '5' }, items: [] }],
    problems: [],
  });
  expect(JSON.parse(await read('table', await file('t.txt', '1-6 Fine: No effect.')))).toEqual({
    dice: 'D6',
    rows: [{ from: 1, to: 6, title: 'Fine', text: 'No effect.' }],
    problems: [],
  });
});

test('a catalogue’s linked files are found beside it by id, whatever they are called', async () => {
  await file('a.gst', SYSTEM);
  await file('broken.catz', 'PK\x03\x04');
  const path = await file('wardens.cat', WARDENS);
  expect(JSON.parse(await read('list', path)).problems[0]).toMatch(/the catalogue “Stores”, which is missing/);
  await file('renamed.catz', zipSync({ 'x.cat': strToU8(STORES) }));
  const { name, types, problems } = JSON.parse(await read('list', path));
  expect([name, problems]).toEqual(['Dwarf Wardens', []]);
  expect(types[0]).toMatchObject({
    name: 'Thane',
    role: 'hero',
    cost: 85,
    max: 1,
    experience: 20,
    stats: { WS: '5', Ld: '9' },
  });
  expect(types[1]).toMatchObject({
    role: 'henchman',
    max: null,
    items: [
      { name: 'Dagger', cost: 0 },
      { name: 'Axe', cost: 5 },
      { name: 'Gaff', cost: 7 },
    ],
  });
});

test('a missing file and a folder are refused', async () => {
  await expect(read('table', join(folder, 'none'))).rejects.toThrow(/There is no file/);
  await expect(read('table', folder)).rejects.toThrow(/is not a file/);
});

test('a file too large to load is refused by its size', async () => {
  const path = await file('huge.ros', '');
  await truncate(path, 2 ** 31 + 1);
  await expect(read('roster', path)).rejects.toThrow(/limit is 10 MB/);
});
