import { readFile, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../shared/base/refusal.ts';
import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { check } from '../../../../src-main/cli/check.ts';
import { odds } from '../../../../src-main/cli/odds.ts';
import { decode } from '../../../../src-main/storage/campaign-format.ts';
import { testClub } from '../../support/club.ts';
import { ashes, scratchFolder } from '../../support/table.ts';

const RULES = JSON.stringify(builtInRules('crusade-of-vengeance'), null, 2);
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const lines = (edit) => (text) => edit(text.split('\n')).join('\n');

async function saved(name, content) {
  const path = join(await scratchFolder(), name);
  await writeFile(path, content);
  return path;
}

// The journal begins on the fourth line.
const DAMAGE: [string, (text: string) => string | Buffer, string][] = [
  ['empty', () => '', 'It is empty.'],
  ['blank', () => '\ufeff \r\n', 'It is empty.'],
  ['cut short', (text) => text.slice(0, -500), 'It is cut short'],
  ['zero-filled', (text) => Buffer.alloc(text.length), 'nothing but zeros'],
  ['partly zero-filled', (text) => Buffer.from(text).fill(0, 4096, 8192), 'replaced by zeros'],
  ['short of a comma', lines((all) => all.with(3, all[3].slice(0, -1))), 'damaged near line 5'],
  ['short of a quotation mark', (text) => text.replace('"cause":"record"', '"cause":record"'), 'damaged near line 4'],
  ['short of a line', lines((all) => all.toSpliced(4, 1)), 'an entry before "Add Wolves, and 2 more" is missing'],
  ['given a line twice', lines((all) => all.toSpliced(4, 0, all[4])), '"Add Ravens, and 2 more" is in it twice'],
  [
    'given a word for a number',
    (text) => text.replace('"revision":1', '"revision":"one"'),
    'Entry 1 is damaged at revision',
  ],
  ['given a bad place', (text) => text.replace(/"place":"\w+"/, '"place":"h1"'), 'Entry 1 is damaged at place'],
  ['given a bad time', (text) => text.replace(/"at":"\d{4}-[^"]+"/, '"at":"Tuesday"'), 'Entry 1 is damaged at step.at'],
  [
    'given a table with a gap',
    (text) => text.replace('"from":11,"to":15', '"from":11,"to":14'),
    'Its rules are damaged',
  ],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000', 'hex'), 'It is not a campaign file.'],
  ['other JSON', () => '{"name":"Ashes"}', 'It is not a campaign file.'],
  ['null', () => 'null', 'It is not a campaign file.'],
  ['too deep', () => `{"journal":${nested(1_000_000)}}`, 'the limit is 100 levels'],
];

test.each(DAMAGE)('a file that is %s is named so everywhere, left alone, and recovered', async (_, damage, verdict) => {
  const table = await ashes();
  const { club, file } = table;
  const other = await ashes(club);
  const bytes = Buffer.from(damage(await table.text()));
  await club.restart(() => writeFile(file, bytes));

  await expect(table.ask('open')).rejects.toThrow(verdict);
  await expect(check(file)).rejects.toThrow(verdict);
  await expect(club.call('openFile', bytes)).rejects.toThrow(verdict);
  const { damaged, missing } = await club.call('strays');
  expect(damaged).toMatchObject([{ problem: expect.stringContaining(verdict), backup: { summary: { forces: 2 } } }]);
  expect(missing).toEqual([]);
  await other.write('The other campaign carries on');

  const { state } = table.seat;
  await table.ask('recover');
  expect(await table.refresh()).toEqual(state);
  expect((await readFile(join(club.dataDir, 'bin', 'Ashes.muster.json'))).equals(bytes)).toBe(true);
});

test('a file from a newer version is refused untouched, and no backup takes its place', async () => {
  const table = await ashes();
  const newer = (await table.text()).replace('{"format":3', '{"format":4,"novelty":true');
  await table.club.restart(() => writeFile(table.file, newer));
  for (const command of ['open', 'recover']) await expect(table.ask(command)).rejects.toThrow('newer version');
  const { damaged, missing } = await table.club.call('strays');
  expect([damaged[0].backup, missing]).toEqual([undefined, []]);
  expect(await readFile(table.file, 'utf8')).toBe(newer);
});

test.each([
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['new indentation', (text) => JSON.stringify(JSON.parse(text), null, 4)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['lines in another order', lines((all) => all.with(3, all[4]).with(4, all[3]))],
])('a file with %s opens as the same campaign, and can be added to', async (_, resave) => {
  const table = await ashes();
  const text = await table.text();
  const { state } = table.seat;
  await table.club.restart(() => writeFile(table.file, resave(text)));
  expect(await table.refresh()).toEqual(state);
  expect((await table.club.call('openFile', Buffer.from(text))).relation).toBe('same');
  await table.write('Grüße');
  await table.club.restart();
  expect(await table.notes()).toEqual(['Grüße']);
});

test('a file cut at any byte is said to be cut short, and any changed byte gives a campaign or a refusal', async () => {
  const bytes = Buffer.from(await (await ashes()).text());
  const anywhere = fc.integer({ min: 1, max: bytes.length - 2 });
  const inJournal = fc.integer({ min: bytes.indexOf('"journal"'), max: bytes.length - 1 });
  fc.assert(
    fc.property(anywhere, inJournal, fc.nat(255), (cut, at, byte) => {
      expect(() => decode(bytes.subarray(0, cut))).toThrow('cut short');
      try {
        expect(decode(bytes.with(at, byte)).file.journal).toHaveLength(3);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('files past the size limits are refused unread', async () => {
  const path = await saved('Huge.muster.json', '{');
  await truncate(path, 256 * 2 ** 20 + 1);
  await expect(check(path)).rejects.toThrow('the limit is 256 MB');
  expect(await (await testClub()).openPath(path)).toMatchObject({ message: expect.stringContaining('256 MB') });
  await expect(odds(path, {})).rejects.toThrow('the limit is 8 MB');
});

test('a command that is nested too deeply is refused', async () => {
  const club = await testClub();
  await expect(club.call('create', { rules: JSON.parse(nested(1000)) })).rejects.toThrow('the limit is 100 levels');
});

test('whatever depth of rules is accepted gives a file that opens', async () => {
  const club = await testClub();
  const outcomes = new Set();
  for (let depth = 41; depth < 48; depth++) {
    let steps: object[] = [{ do: 'note', text: 'Deep' }];
    for (let level = 0; level < depth; level++) steps = [{ do: 'as', who: 'self', steps }];
    const table = await ashes(club);
    const { procedures } = table.seat.state.campaign.rules;
    const edit = { kind: 'campaign', rules: { procedures: [...procedures, { id: 'deep', steps }] } } as never;
    const recording = table.seat.record(table.seat.draft([edit]));
    outcomes.add(
      await recording.then(
        () => 'saved',
        ({ message }) => message,
      ),
    );
    expect(decode(Buffer.from(await table.text())).file.id).toBe(table.campaign);
  }
  expect([...outcomes]).toEqual(['saved', 'It is nested too deeply: the limit is 100 levels.']);
});

test('check describes a sound campaign and a sound rule set', async () => {
  const { file } = await ashes();
  expect(await check(file)).toMatch(
    /^A sound campaign: Ashes \(Mordheim.*\), with 2 forces and 0 battles\.\nLast entry: Add Wolves/,
  );
  expect(await check(await saved('rules.json', `\ufeff${RULES}`))).toMatch(/^A sound rule set: Crusade of Vengeance/);
});

test('a rules file and a campaign are not mistaken for each other', async () => {
  const table = await ashes();
  const text = await table.text();
  expect(() => readRulesFile(Buffer.from(text))).toThrow('It is a campaign, not a rules file.');
  await expect(table.club.call('openFile', Buffer.from(RULES))).rejects.toThrow('It is a rules file, not a campaign.');
});

test.each([
  ['', 'It is empty.'],
  [RULES.slice(0, 900), 'It is cut short'],
  [`{"tables":${nested(200)}}`, 'the limit is 100 levels'],
  [RULES.replace('"format": 3', '"format": 4'), 'newer version'],
  [RULES.replace('"period"', '"era"'), 'not well formed at period'],
])('check and odds give the same verdict on bad rules file %#', async (text, verdict) => {
  const path = await saved('rules.json', text);
  await expect(check(path)).rejects.toThrow(verdict);
  await expect(odds(path, {})).rejects.toThrow(verdict);
});
