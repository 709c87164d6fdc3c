import { describe, expect, test } from 'vitest';
import { buy } from '../../../../scripts/play/list-moves.ts';
import { act, battle, byHand, editForce, settle } from '../../../../scripts/play/moves.ts';
import { markdownOf } from '../../../../shared/reports/writers/markdown.ts';
import { run } from '../../../../shared/play/run.ts';
import { itemPhrase } from '../../../../shared/story/english.ts';
import { addedUp, totalsOf } from '../../../../shared/story/totals.ts';
import { example, readMarkdown } from '../reports/readers.ts';
import { GAMES, opened, sample } from '../../support/format-1.ts';
import { shop } from '../../support/laptops.ts';
import { ashes, windowOn } from '../../support/table.ts';

const DAY = '2026-02-01';
const lost = (fell = {}, more = {}) => battle({ win: ['Wolves'], loss: ['Ravens'], fell, ...more });

const sentencesIn = ({ news }) => [
  ...(news.result ? [`${news.result}.`] : []),
  ...news.byForce.flatMap(({ sentences }) => sentences.map(({ subject, rest }) => subject + rest)),
];
const latest = async (table, about?) =>
  sentencesIn((await table.ask('chronicle', { about, skip: 0, take: 1 })).entries[0]);
const read = async (table, request) => readMarkdown(markdownOf(await table.ask('report', { request }))).text;

describe('a battle', () => {
  test('leads with the result, and tells each force’s deaths before its injuries', async () => {
    const table = await ashes();
    await table.play(DAY, lost({ Ulf: [22], Inga: [12], Edda: [44] }, { after: { Bran: [{ 'Enemies put out': 2 }] } }));
    expect(await latest(table)).toEqual([
      'Wolves beat Ravens.',
      'Edda was taken out of action, but came to no lasting harm.',
      // One for surviving, one as the winning leader, and one for each enemy.
      'Bran felled 2 enemies and gained 4 experience.',
      'Edda gained 1 experience.',
      'Inga died.',
      'Ulf came away with Leg Wound (−1 M).',
      'Ulf gained 1 experience.',
    ]);
  });

  test('reads well under a club’s own rules, which supply no words', async () => {
    const table = await shop();
    await table.play(DAY, lost({ Ulf: [4], Inga: [1], Bran: [3] }));
    expect(await latest(table)).toEqual([
      'Wolves beat Ravens.',
      'Bran was dazed (−1 Wits until this round ends).',
      'Inga is dead.',
      'Ulf was captured.',
    ]);
  });

  test('gives one sentence to those who fared alike, and a character’s page only their own', async () => {
    const table = await shop();
    await table.play(DAY, battle({ draw: ['Ravens', 'Wolves'], fell: { Ulf: [6], Inga: [5] } }));
    const result = 'Ravens and Wolves fought to a draw.';
    expect(await latest(table)).toEqual([result, 'Ulf and Inga were casualties, but came to no lasting harm.']);
    expect(await latest(table, table.named('Inga').id)).toEqual([
      result,
      'Inga was a casualty, but came to no lasting harm.',
    ]);
  });

  test('is reported with what its forces did afterwards, and not with what followed their next', async () => {
    const table = await shop();
    const first = await table.play(DAY, lost({ Ulf: [4] }));
    await table.play(DAY, settle('Ulf', 'held', 'free'), act('Bran', 'buy'));
    await table.play('2026-02-08', lost());
    await table.play('2026-02-08', act('Inga', 'buy'));
    const text = await read(table, { kind: 'battle', battle: first });
    expect(text).toContain('Bran bought a sword (10 gold).');
    expect(text).toContain('Ulf was captured and was freed.');
    expect(text).not.toContain('Inga bought');
  });

  test('has a total for each counter of each force, before it is recorded', async () => {
    const table = await ashes();
    const { world, parts } = run(table.seat.state, table.draft(DAY, lost({ Inga: [12] })));
    const totals = (name) => totalsOf(world, parts, table.named(name).id);
    expect([totals('Wolves'), totals('Ravens')]).toEqual([['+3 experience'], ['+1 experience', '1 dead']]);
  });
});

test('a character’s gains of one counter are summed up as one', async () => {
  const { state } = (await ashes()).seat;
  const counted = (text, counter, by) => ({ text, change: { kind: 'counter', who: '', counter, by } });
  const sentences = [
    counted('+2 experience', 'xp', 2),
    { text: 'That includes 1 as the winning leader.' },
    counted('−1 member', 'members', -1),
    counted('+1 experience', 'xp', 1),
  ];
  expect(addedUp(state, sentences)).toEqual(['+3 experience', 'That includes 1 as the winning leader.', '−1 member']);
});

test('a duel is told with its outcome, and the club night’s post has the injury that came of it', async () => {
  const table = await ashes(undefined, 'mousillon');
  await table.play(DAY, lost({ Ulf: [64] }));
  await table.play(DAY, settle('Ulf', 'duel', 'lost', 22));
  expect(await latest(table)).toEqual(['Ulf lost the duel and came away with Leg Broken (−1 M).']);
  expect(await read(table, { kind: 'digest' })).toContain(
    'Ulf was left with a duel to fight, lost the duel and came away with Leg Broken (−1 M).',
  );
});

test('a purchase is told with its price, in the game’s own coin', async () => {
  const table = await ashes();
  await table.play(DAY, buy('Ulf', 'Axe'), buy('Ulf', 'Light armour'));
  expect(await latest(table)).toEqual(['Ulf bought an axe (5 gc) and light armour (20 gc).']);
});

test('amounts of one counter from several rules are told as one', async () => {
  const table = await shop();
  const gold = (to) => byHand('Ravens', 'setCounter', to);
  await table.play(DAY, gold(105), gold(110), gold(112));
  expect(await latest(table)).toEqual(['Ravens gained 12 gold.']);
});

test('the chronicle is searched by the words that it shows', async () => {
  const table = await ashes();
  const slot = await table.play(DAY, lost({ Inga: [12] }));
  const { entries } = await table.ask('chronicle', { search: 'Inga died', skip: 0, take: 9 });
  expect(entries.map((entry) => entry.slot)).toEqual([slot]);
});

test('what is done by hand is told by what changed', async () => {
  const table = await shop();
  await table.play(DAY, byHand('Ulf', 'addItem', 'Lucky charm'), editForce('Wolves', { name: 'Hounds' }));
  expect(await latest(table)).toEqual(['Ulf gained a lucky charm.', 'Hounds were renamed from Wolves.']);
});

test.each([
  ['Lucky charm', 'a lucky charm'],
  ['Elf bow', 'an elf bow'],
  ['Brace of pistols', 'a brace of pistols'],
  ['Throwing knives', 'throwing knives'],
  ['Heavy armour', 'heavy armour'],
  ['Unicorn horn', 'a unicorn horn'],
  ['Lamp shade', 'a lamp shade'],
  ['Cutlass', 'a cutlass'],
  ['Gladius Invictus', 'Gladius Invictus'],
  ['The black key', 'The black key'],
])('in a sentence, %s is "%s"', (name, phrase) => expect(itemPhrase(name)).toBe(phrase));

const sources = {
  example: async (game) => {
    const { club, seat } = await example(game);
    return windowOn(club, seat.campaign);
  },
  'frozen sample': async (game) => opened(await sample(`${game}.muster`)),
};

describe.each(Object.entries(sources))('the %s', (_, open) => {
  test.each(GAMES)('of %s shows no prompt in a report or a folded entry', async (game) => {
    const table = await open(game);
    const { entries } = await table.ask('chronicle', { skip: 0, take: 1000 });
    const answers = entries.flatMap(({ parts }) =>
      parts.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'answer')),
    );
    const prompts = new Set(answers.map(({ text }) => text.replace(/\?.*/, '?')));
    const battles = (await table.ask('moments')).flatMap(({ battle }) => battle ?? []);
    const requests = [
      ...['status', 'cards', 'fallen', 'pocket'].map((kind) => ({ kind })),
      { kind: 'status', since: 'start:1' },
      ...battles.map(({ slot }) => ({ kind: 'battle', battle: slot, with: ['rolls'] })),
      ...battles.map(({ day }) => ({ kind: 'digest', day })),
    ];
    const reports = await Promise.all(requests.map((request) => read(table, request)));
    const shown = [...reports, ...entries.flatMap((entry) => [entry.title, ...sentencesIn(entry)])].join('\n');
    expect([...prompts].filter((prompt) => shown.includes(prompt))).toEqual([]);
    expect(shown).not.toMatch(/\?|undefined|\bSomeone\b/);
    for (const entry of entries.filter(({ parts, stories }) => parts.length > 0 && stories.length === 0))
      expect(sentencesIn(entry), entry.title).not.toEqual([]);
  });
});
