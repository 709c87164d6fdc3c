import { expect, test } from 'vitest';
import { aftermath, buy, hire, muster, sell } from '../../../../scripts/play/list-moves.ts';
import { act, battle, byHand, recruit, rollOn, settle } from '../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { progressOf } from '../../../../shared/rules/lists/tracks.ts';
import { band, gold, skirmish } from '../../support/warbands.ts';

const fought = () =>
  band()
    .play(byHand('Band', 'setCounter', 'Wyrdstone', 3))
    .play(skirmish());
const explore = (...answers) => settle('Band', 'exploration', 'explore', ...answers);
const typed = (more, ...answers) => recruit('Band', 'Typed', { asHeStands: false, ...more }, ...answers);
const afterwards =
  (name, label, more = {}) =>
  (amount) =>
    skirmish({ ...more, after: { [name]: [{ [label]: amount }] } });
const chance = { scenario: 'Chance Encounter', before: { Band: [1] } };
const rivals = (list) => {
  const [leader, henchman] = {
    Undead: ['Vampire', 'Zombie'],
    Possessed: ['Magister', 'Brethren'],
    Reikland: ['Captain', 'Warrior'],
  }[list];
  return muster('Rivals', 'Sam', list, [
    [leader, '', { name: 'Boss', answers: [() => [1]] }],
    [henchman, '', { name: 'Mob', models: 2 }],
  ]);
};

const isTaken = (game, move) =>
  game.page(move).outcome.sections.every(({ shown }) => shown.every(({ problem }) => !problem));

// prettier-ignore
test.each([
  ['enemies put out', band, afterwards('Chief', 'Enemies'), 0],
  ['a warrior’s scenario experience', band, afterwards('Chief', 'Scenario XP'), 0],
  ['everyone’s scenario experience', band, afterwards('Band', 'Scenario XP'), 0],
  ['wyrdstone counters held', band, afterwards('Chief', 'Counters', { scenario: 'Wyrdstone Hunt' }), 0, 4],
  ['the shards that visitors carried', band, afterwards('Band', 'Shards that Visitors', chance), 1, 3],
  ['exploration dice with no hero left', band, afterwards('Band', 'Exploration dice', { benched: ['Chief', 'Second'] }), 0],
  ['extra exploration dice', fought, (amount) => explore({ Extra: amount }), 0],
  ['shards sold, of three', fought, (amount) => settle('Band', 'sale', 'sell', { Shards: amount }), 1, 3],
  ['members who go, of two', band, (amount) => act('Troops', 'dismiss', { 'How many': amount }), 1, 2],
  ['members who join', band, (amount) => act('Troops', 'reinforce', { 'How many': amount }), 1],
  ['gold for new members', band, (amount) => act('Troops', 'reinforce', { Gold: amount }), 0],
  ['gold for a recruit', band, (amount) => typed({}, { Gold: amount }), 0],
  ['a base rating', band, (amount) => typed({ role: 'hired-sword' }, amount), 0],
  ['a ransom', () => band().play(skirmish({ fell: { Second: [61] } })), (amount) => settle('Second', 'captive', 'ransom', amount), 0],
  ['upkeep', () => band().play(hire('Band', ['Pit Fighter'])).play(skirmish()), (amount) => settle('Pit Fighter', 'upkeep', 'pay', { 'The upkeep': amount }), 0],
].map(([what, start, move, least, most]) => ({ what, start, move, least, most })))(
  'no impossible number is taken for $what',
  ({ start, move, least, most }) => {
    const game = start();
    const amounts = [least - 1, least, ...(most ? [most, most + 1] : [])];
    expect(amounts.filter((amount) => isTaken(game, move(amount)))).toEqual(most ? [least, most] : [least]);
  },
);

test('exploration, the Augur and the Merchant’s House all throw six-sided dice', () => {
  const merchant = band().asks(byHand('Band', 'addMatter', 5), explore(44444));
  const prompts = [fought().asks(explore()), band('Sisters').asks(skirmish(), explore()), merchant];
  expect(prompts.flatMap(({ sides }) => sides)).toEqual([6, 6, 6, 6, 6, 6]);
});

test('L5: a rifle of 200 gold crowns sells for 100', () => {
  const game = band().play(byHand('Band', 'addItem', 'Hochland long rifle'));
  expect(gold(game.play(sell('Band', 'Hochland long rifle'))) - gold(band())).toBe(100);
});

test.each([
  ['Close combat', '2 close-combat weapons'],
  ['Missile', '2 different missile weapons'],
])('weapons that are on no list and are bought as "%s" count towards the %s', (kind, limit) => {
  const purchases = ['Whatsit', 'Doodah', 'Gizmo'].map((name) => buy('Chief', name, 1, kind));
  expect(band().obstacle(aftermath('Band', ...purchases))).toMatch(limit);
});

test('heroes are on one track, henchmen and hired swords on another, and Zombies on none', () => {
  const game = band('Undead').play(
    hire('Band', ['Ghoul'], ['Ogre', 'Sword, Axe']),
    recruit('Band', 'Thrall', { fields: { learns: false } }),
  );
  const boxes = (name) => progressOf(new Evaluator(game.state), game.get(name))?.boxes.length;
  expect(['Chief', 'Ghoul', 'Ogre Bodyguard', 'Troops', 'Thrall'].map(boxes)).toEqual([
    90,
    14,
    14,
    undefined,
    undefined,
  ]);
});

test('the rest of a group keep a 9 after a promotion, and a group of one leaves no second set of equipment', () => {
  const promoted = (name, ...rest) =>
    rollOn(name, 'henchmanAdvance', 55, 'Lad', 'Combat', 'Speed', 11, 'Dodge', ...rest);
  expect(band().play(promoted('Troops', 45)).stat('Troops', 'Ld')).toBe(8);
  const game = band()
    .play(hire('Band', ['Swordsman', 'Sword']))
    .play(promoted('Swordsman'));
  expect(['Lad', 'Swordsman', 'Band'].map(game.items)).toEqual([['Dagger', 'Sword'], [], []]);
});

test.each([
  ['Undead', ['zombie']],
  ['Possessed', ['sacrifice']],
  ['Reikland', []],
])('a warband from the list of %s can also do this with a captive: %j', (list, ways) => {
  const game = band()
    .play(rivals(list))
    .play(battle({ win: ['Rivals'], loss: ['Band'], fell: { Second: [61] } }));
  expect(game.ways('Second')).toEqual(['ransom', 'exchange', 'slavers', ...ways, 'release']);
});

test('a captive of the listed Undead becomes a Zombie with the list’s profile', () => {
  const game = band().play(muster('Rivals', 'Sam', 'Undead', [['Vampire'], ['Dreg'], ['Dreg']]));
  game
    .play(battle({ win: ['Rivals'], loss: ['Band'], fell: { Second: [61] } }))
    .play(settle('Second', 'captive', 'zombie'));
  expect(Object.values(game.get('Zombie').stats).join(' ')).toBe('4 2 0 3 3 1 1 1 5');
});

test('in a Chance Encounter of three, each warband must say how many heroes of each other it put out', () => {
  const game = band().play(rivals('Reikland'));
  const fight = battle({
    scenario: 'Chance Encounter',
    draw: ['Band', 'Rivals', 'Visitors'],
    before: { Band: [1], Rivals: [1] },
  });
  expect(game.asks(fight).label).toBe('Heroes of Rivals that it put out');
});

test('a warband with no hero left is not asked for a leader, and a mutation is not bought later', () => {
  expect(
    band()
      .play(skirmish({ fell: { Chief: [11], Second: [11] } }))
      .matters('Band'),
  ).toEqual([]);
  expect(band('Possessed').obstacle(buy('Second', 'Spines'))).toMatch('only with a new recruit');
});

test('two of one missile weapon that is on no list are one kind, however they are spelt', () => {
  const purchases = ['Whatsit', 'whatsit ', 'Gizmo'].map((name) =>
    buy('Chief', name, { Price: 1 }, { 'It is': 'Missile' }),
  );
  expect(band().obstacle(aftermath('Band', ...purchases))).toBeUndefined();
});

test('the chest of Hidden Treasure holds D3 shards and D3 gems', () => {
  const opened = (...dice) =>
    band().asks(
      battle({
        scenario: 'Hidden Treasure',
        win: ['Band'],
        loss: ['Visitors'],
        after: { Band: ['Nobody', 111, 1, 1, ...dice] },
      }),
    );
  expect([opened(5).sides, opened(1, 5).sides]).toEqual([[3], [3]]);
});
