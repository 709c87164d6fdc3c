import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { testClub } from '../support/club.ts';
import { windowOn } from '../support/table.ts';

const GAMES = ['crusade-of-vengeance', 'mousillon', 'heroes-and-villains', 'mordheim'];
const sample = (name) => readFile(new URL(`../../samples/format-1/${name}.json`, import.meta.url), 'utf8');

test.each(GAMES)('the format 1 sample of %s opens whole, to the state that it was frozen with', async (game) => {
  const club = await testClub();
  const text = await sample(`${game}.muster`);
  const table = await windowOn(club, (await club.call('openFile', Buffer.from(text))).campaign);
  const opened = await table.ask('open');
  expect(opened).toMatchObject(JSON.parse(await sample(`${game}.state`)));
  expect(opened.campaign.rules.rulings.at(-1).question).toBe('A cocked die');
  expect(table.named('The Latecomers').record).toEqual({ win: 3, draw: 0, loss: 0 });
  expect(JSON.parse(await table.text()).journal).toEqual(JSON.parse(text).journal);

  await table.undo();
  await table.write('Years later');
  expect((await table.notes()).slice(-2)).toEqual(['To be taken back by a restore', 'Years later']);
});

test('between them, the samples have every cause and every kind of change of format 1', async () => {
  const files = await Promise.all(GAMES.map((game) => sample(`${game}.muster`)));
  const entries = files.flatMap((text) => JSON.parse(text).journal);
  const changes = entries.flatMap(({ content }) => content.parts).flatMap(({ changes }) => changes);
  const sorted = (words) => [...new Set(words)].sort().join(' ');
  expect(sorted(entries.map(({ cause }) => cause))).toBe('correct move record redo restore review strike undo');
  expect(sorted(changes.map(({ kind }) => kind))).toBe(
    'amend book campaign close counter enlist fate field gain mark open part period played results unmark',
  );
});
