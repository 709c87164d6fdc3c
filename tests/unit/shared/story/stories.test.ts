import { describe, expect, test } from 'vitest';
import { battle, byHand, deed } from '../../../../scripts/play/moves.ts';
import { dispatch, epitaph } from '../../../../scripts/play/story-moves.ts';
import { enemiesIn } from '../../../../shared/reports/enemies.ts';
import { htmlOf } from '../../../../shared/reports/writers/html.ts';
import { readHtml } from '../reports/readers.ts';
import { exchange, ruleEdit, shop, twoLaptops } from '../../support/laptops.ts';
import { tinyJpeg } from '../../support/pictures.ts';
import { ashes } from '../../support/table.ts';

const DAY = '2026-02-01';
const lost = (fell = {}, more = {}) => battle({ win: ['Wolves'], loss: ['Ravens'], fell, ...more });
const blank = { headline: '', text: '', photographs: [] };
const story = (battle, text, more = {}) => deed({ kind: 'story', ...blank, battle, text, ...more });
const page = async (table, request) => readHtml(htmlOf(await table.ask('report', { request })));
const entriesOf = async (table, search?) => (await table.ask('chronicle', { search, skip: 0, take: 20 })).entries;
const toldOf = ({ told }) => told.map(({ stories }) => stories[0].paragraphs);

describe('a story', () => {
  test('sits under its battle, is found by its words, and is in the report with its photograph', async () => {
    const table = await shop();
    const slot = await table.play(DAY, lost());
    const picture = await table.ask('addPicture', { jpeg: tinyJpeg() });
    const photographs = [{ picture, caption: 'The ford', width: 4, height: 3 }];
    await table.play(
      DAY,
      story(slot, 'We ran.\r\n\r\n  It rained.', { subject: table.named('Ravens').id, photographs }),
    );
    expect((await entriesOf(table, 'rained')).map((entry) => [entry.slot, toldOf(entry)])).toEqual([
      [slot, [['We ran.', 'It rained.']]],
    ]);
    const { text, elements } = await page(table, { kind: 'battle' });
    expect(text).toContain('As told by Ravens We ran. It rained. The ford');
    expect(elements.flatMap(({ attrs }) => attrs)).toContainEqual({
      name: 'src',
      value: `data:image/jpeg;base64,${tinyJpeg()}`,
    });
  });

  test('can be corrected and undone, and outlives a battle that is struck out', async () => {
    const table = await shop();
    const slot = await table.play(DAY, lost());
    const draft = await table.ask('reopen', { slot: await table.play(DAY, story(slot, 'We ran.')) });
    draft.request.deeds[0].text = 'We withdrew.';
    await table.seat.record(draft);
    expect(toldOf((await entriesOf(table))[0])).toEqual([['We withdrew.']]);
    await table.undo();
    await table.step('strike', { slot, reason: '' });
    expect((await entriesOf(table))[0].stories[0].paragraphs).toEqual(['We ran.']);
    expect(await table.ask('review')).toEqual([]);
  });

  test('from each of two laptops is kept, under the one battle that counts', async () => {
    const { a, b } = await twoLaptops();
    await a.play(DAY, story(await a.play(DAY, lost()), 'We ran.'));
    await b.play(DAY, story(await b.play(DAY, lost()), 'They ran.'));
    await exchange(a, b);
    const counted = (await entriesOf(a)).filter(({ isBattle, isDouble }) => isBattle && !isDouble);
    expect(counted.map((entry) => toldOf(entry).flat().sort())).toEqual([['They ran.', 'We ran.']]);
  });

  test('with no words and no photograph is refused', async () => {
    const table = await shop();
    const slot = await table.play(DAY, lost());
    await expect(table.play(DAY, story(slot, ' \n '))).rejects.toThrow('Write something, or add a photograph.');
  });
});

test('a digest has one evening’s battles and the standings that it left, whatever was played since', async () => {
  const table = await shop();
  await table.play(DAY, story(await table.play(DAY, lost({ Inga: [1] })), 'A black night.'));
  await table.play('2026-02-08', battle({ win: ['Ravens'], loss: ['Wolves'] }));
  await table.play('2026-02-08', dispatch('Winter', 'Bring snow.'));
  const first = (await page(table, { kind: 'digest', day: DAY })).text;
  expect(first).toMatch(/Club night of 1 Feb 2026.*Wolves beat Ravens.*Inga is dead\..*A black night\./);
  expect(first).toContain('1. Wolves Bob 1 1 0 0 3 2. Ravens Ann 1 0 0 1 0');
  expect(first).not.toMatch(/Ravens beat|Bring snow/);
  const second = (await page(table, { kind: 'digest' })).text;
  expect(second).toMatch(/Ravens beat Wolves.*Winter.*Bring snow\./);
  expect(second).not.toContain('A black night');
  await expect(page(table, { kind: 'digest', day: '2026-03-01' })).rejects.toThrow(
    'No battle was fought on 1 Mar 2026.',
  );
});

describe('the hall of the fallen', () => {
  test('remembers the dead with their epitaphs, and not those who were dismissed', async () => {
    const table = await ashes();
    await table.play(DAY, lost({}, { after: { Inga: [{ 'Enemies put out': 2 }] } }));
    await table.play('2026-02-08', lost({ Inga: [12] }));
    await table.play('2026-02-08', epitaph('Inga', ' Last to leave. '), byHand('Edda', 'setFate', 'Dismissed'));
    const { text } = await page(table, { kind: 'fallen' });
    expect(text).toMatch(
      /Inga Ravens Died in the battle against Wolves, 8 Feb 2026 “Last to leave\.” .*2 battles · 2 kills/,
    );
    expect(text).not.toContain('Edda');
  });

  test('takes no epitaph for the living, and lets go of one whose death is corrected', async () => {
    const table = await shop();
    await expect(table.play(DAY, epitaph('Ulf', 'Soon.'))).rejects.toThrow('Ulf is still on the roster.');
    const slot = await table.play(DAY, lost({ Ulf: [1] }));
    await table.play(DAY, epitaph('Ulf', 'Gone.'));
    await table.correct(slot, [6]);
    expect((await page(table, { kind: 'fallen' })).text).toContain('Nobody has fallen yet.');
    expect(await table.ask('review')).toMatchObject([{ title: 'An epitaph for Ulf' }]);
  });
});

test('a record of service counts kills, scars and enemies', async () => {
  const table = await ashes();
  await table.play(DAY, battle({ win: ['Ravens'], loss: ['Strangers'], after: { Ulf: [{ 'Enemies put out': 3 }] } }));
  await table.play('2026-02-08', lost({ Ulf: [22] }, { after: { Ulf: [{ 'Enemies put out': 1 }] } }));
  const career = await table.ask('timeline', { character: table.named('Ulf').id });
  expect(enemiesIn(career)).toMatchObject([
    { name: 'Wolves', battles: 1, won: 0, falls: 1, kills: 1 },
    { name: 'Strangers', battles: 1, won: 1, falls: 0, kills: 3 },
  ]);
  expect(career.flatMap(({ scars }) => scars)).toEqual([table.named('Ulf').marks[0].id]);
});

describe('kills', () => {
  const felling = (question, kills) => lost({}, { after: { Ulf: [{ [question]: kills }] } });
  const killsOf = async (table) =>
    (await table.ask('timeline', { character: table.named('Ulf').id })).flatMap(({ kills }) => kills || []);
  const rewritten = (table, from, to) =>
    deed(ruleEdit(table, (rules) => JSON.parse(JSON.stringify(rules).replaceAll(from, to))));

  test('from before and after their question is renamed all count', async () => {
    const table = await ashes();
    await table.play(DAY, felling('Enemies put out', 3));
    await table.play(DAY, rewritten(table, 'Enemies put out', 'Foes felled'));
    await table.play('2026-02-08', felling('Foes felled', 1));
    expect((await killsOf(table)).toSorted()).toEqual([1, 3]);
  });
});
