import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, decode, encode, withDrafts } from '../../../../src-main/storage/campaign-format.ts';
import { ashes } from '../../support/table.ts';

async function withNotes(...notes: string[]) {
  const table = await ashes();
  for (const note of notes) await table.write(note);
  return decode(Buffer.from(await table.text())).file;
}

const fileOf = (encoded) => Buffer.concat(bytesOf(encoded));

test('a file that is saved step by step, with entries put in anywhere, equals one that is written afresh', async () => {
  const file = await withNotes('Ein Überfall', 'Two', 'Three', 'Four');
  const journals = fc.array(fc.subarray(file.journal), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(journals, (saves) => {
      const saved = saves.reduce((earlier, journal) => encode({ ...file, journal }, earlier), undefined);
      expect(fileOf(saved).toString()).toBe(fileOf(encode({ ...file, journal: saves.at(-1) })).toString());
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a copy of an open campaign reads as it would alone, and an entry that differs is still checked', async () => {
  const file = await withNotes('One', 'Two');
  const open = [encode({ ...file, journal: file.journal.slice(0, -1) })];
  expect(decode(fileOf(encode(file)), open).file).toEqual(file);
  const damaged = file.journal.with(1, { ...file.journal[1], revision: 'first' });
  expect(() => decode(fileOf(encode({ ...file, journal: damaged })), open)).toThrow('Entry 2 is damaged');
});

test('a backup gives back its unfinished work, and is refused if that is damaged', async () => {
  const file = await withNotes('One');
  const draft = { slot: 'unfinished', request: { deeds: [], note: 'Half a thought' }, inputs: {}, throws: [] };
  const backupWith = (drafts) => Buffer.concat(withDrafts(bytesOf(encode(file)), drafts));
  expect(decode(backupWith([draft])).file).toEqual({ ...file, drafts: [draft] });
  expect(() => decode(backupWith([{ ...draft, request: 7 }]))).toThrow('It is damaged at drafts');
});
