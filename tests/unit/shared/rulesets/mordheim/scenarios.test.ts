import { expect, test } from 'vitest';
import { muster } from '../../../../../scripts/play/list-moves.ts';
import { battle, deed } from '../../../../../scripts/play/moves.ts';
import { figuresOf } from '../../../../../shared/editing/house-rules.ts';
import { editsBetween } from '../../../../../shared/model/rule-edits.ts';
import { SCENARIO_ROLL, scenarioRoll } from '../../../../../shared/play/scenario.ts';
import { range, twoDice } from '../../../support/game.ts';
import { band, gold, rules } from '../../../support/warbands.ts';

const rivals = muster('Rivals', 'Sam', 'Reikland', [
  ['Captain', '', { name: 'Boss' }],
  ['Champion', '', { name: 'Brute' }],
  ['Youngblood', '', { name: 'Boy' }],
]);
const start = band().play(rivals);
const fight = (scenario, more = {}) => battle({ scenario, win: ['Band'], loss: ['Rivals'], ...more });
const played = (scenario, more?) => start.copy().play(fight(scenario, more));

/** The experience of the winners beyond the usual 1 for surviving and 1 for leading. */
const extra = (game) =>
  ['Chief', 'Second', 'Troops'].map(
    (name) => game.count(name, 'xp') - start.count(name, 'xp') - (name === 'Chief' ? 2 : 1),
  );
const shards = (game) => ['Band', 'Rivals'].map((name) => game.count(name, 'shards'));

test('2D6 picks the scenario, and on a 2 or a 12 the player chooses', () => {
  const picked = (total) => scenarioRoll(rules, [...`${twoDice(total)}`].map(Number)).scenario?.name;
  expect(range(2, 12).map(picked)).toEqual([
    undefined,
    'Street Fight',
    'Hidden Treasure',
    'Wyrdstone Hunt',
    'Occupy',
    'Skirmish',
    'Breakthrough',
    'Surprise Attack',
    'Chance Encounter',
    'Defend the Find',
    undefined,
  ]);
});

test('the roll for the scenario is in the record', () => {
  const game = start.copy().play(({ draft }) => void (draft.inputs[SCENARIO_ROLL] = [3, 4]), fight('Skirmish'));
  expect(game.said).toContain('Scenario: 3, 4 = 7, Skirmish');
});

test.each([
  ['Skirmish', []],
  ['Surprise Attack', []],
  ['Occupy', []],
  ['Wyrdstone Hunt', ['Counters held']],
  ['Breakthrough', ['Broke through']],
  ['Defend the Find', ['Heroes in the building at the end']],
  ['A scenario of our own', ['Scenario XP', 'Scenario XP for every survivor']],
])('%s asks only %j, besides the enemies put out', (scenario, questions) => {
  const labels = start
    .page(fight(scenario))
    .outcome.sections.flatMap(({ shown }) => shown.flatMap((item) => item.label ?? []));
  expect([...new Set(labels)]).toEqual(['Enemies put out', ...questions]);
  expect([extra(played(scenario)), shards(played(scenario))]).toEqual([
    [0, 0, 0],
    [0, 0],
  ]);
});

test('a drawn Occupy has no winning leader', () => {
  const game = start.copy().play(battle({ scenario: 'Occupy', draw: ['Band', 'Rivals'] }));
  expect([game.count('Chief', 'xp'), game.count('Boss', 'xp')]).toEqual([21, 21]);
});

test('Street Fight gives 1 experience to the first hero to leave', () => {
  expect(extra(played('Street Fight', { after: { Band: ['Second'] } }))).toEqual([0, 1, 0]);
});

test('only one side of a Street Fight can have the first hero to leave, battle after battle', () => {
  const asked = (game, after) => game.page(fight('Street Fight', { after })).outcome.waiting.length;
  expect([asked(start, { Band: ['Second'] }), asked(start, { Band: ['Nobody'] })]).toEqual([0, 1]);
  const game = played('Street Fight', { after: { Band: ['Nobody'], Rivals: ['Brute'] } });
  expect(game.count('Brute', 'xp') - start.count('Brute', 'xp')).toBe(2);
  expect(asked(game, {})).toBe(2);
});

test('Hidden Treasure gives 2 experience to the finder, and the chest to the winner', () => {
  const chest = (...dice) => played('Hidden Treasure', { after: { Band: ['Chief', 235, ...dice] } });
  const rich = chest(3, 4, 5, 2, 5, 3);
  expect([extra(rich), gold(rich) - gold(start), shards(rich), rich.items('Band')]).toEqual([
    [2, 0, 0],
    10,
    [2, 0],
    ['Sword', 'Light armour', 'Gem', 'Gem', 'Gem'],
  ]);
  const poor = chest(2, 3, 4, 4);
  expect([shards(poor), poor.items('Band'), gold(poor, 'Rivals')]).toEqual([[0, 0], [], gold(start, 'Rivals')]);
});

test('Wyrdstone Hunt gives a shard and 1 experience for each counter, to a henchman’s group too', () => {
  const game = played('Wyrdstone Hunt', {
    after: { Chief: [{ Counters: 2 }], Troops: [{ Counters: 1 }], Boy: [{ Counters: 1 }] },
  });
  expect([extra(game), shards(game)]).toEqual([
    [2, 0, 1],
    [3, 1],
  ]);
});

test('Breakthrough gives 1 experience to a hero or a group, however many of it break through', () => {
  expect(extra(played('Breakthrough', { after: { Second: [{ Broke: 1 }], Troops: [{ Broke: 2 }] } }))).toEqual([
    0, 1, 1,
  ]);
});

test.each([
  [2, 3, {}, [2, 3]],
  // One of the Band falls, and all three Rivals, of whom one dies. The Rivals carried only two.
  [3, 2, { Second: [44], Boss: [44], Brute: [11], Boy: [44] }, [3 - 1 + 2, 0 + 1]],
  [1, 1, { Chief: [44], Second: [44] }, [0, 1 + 1]],
])('in a Chance Encounter with %i and %i shards, where %j fall, the sides end with %j', (ours, theirs, fell, ends) => {
  expect(shards(played('Chance Encounter', { before: { Band: [ours], Rivals: [theirs] }, fell }))).toEqual(ends);
});

test('a Chance Encounter with visitors asks what they carried and how many of their heroes fell', () => {
  const game = played('Chance Encounter', { loss: ['Visitors'], before: { Band: [1] }, after: { Band: [2, 3] } });
  expect(shards(game)[0]).toBe(1 + 2);
});

test('Defend the Find gives a shard for each hero in the building, three at most', () => {
  expect(shards(played('Defend the Find', { after: { Band: [{ Heroes: 4 }], Rivals: [{ Heroes: 1 }] } }))).toEqual([
    3, 1,
  ]);
});

test('the House rules page can make the chest worth 5 experience', () => {
  const chest = figuresOf(rules, rules).find(({ label }) => label === 'For finding the Hidden Treasure');
  const game = start.copy().play(deed({ kind: 'campaign', ruleEdits: editsBetween(rules, chest.changedTo(5)) }));
  expect(extra(game.play(fight('Hidden Treasure', { after: { Band: ['Chief', 235, 2, 3, 4, 4] } })))).toEqual([
    5, 0, 0,
  ]);
});
