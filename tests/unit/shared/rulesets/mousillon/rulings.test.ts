import { expect, test } from 'vitest';
import { battle, byHand, editForce, recruit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { mattersAgainst, mattersOfForce } from '../../../../../shared/rules/matters.ts';
import { oddsOf } from '../../../../../shared/rules/odds.ts';
import { annaRolls, drew, mordheim, mousillon } from '../../../support/armies.ts';

const heldBy = (captor, start = mousillon) => start().play(battle({ draw: ['Reds', captor], fell: { Anna: [61] } }));
const free = (way, ...answers) => settle('Anna', 'captive', way, ...answers);
const gold = (game) => ['Reds', 'Blues'].map((name) => game.count(name, 'gold'));
const challenged = (settings?) => mousillon(settings).play(annaRolls(64));
const KIT = ['Sword', 'Rope'];

test('M9: the eye is rolled every time and recorded, and the same eye again does nothing', () => {
  const game = mousillon().play(annaRolls(31, 3)).play(annaRolls(31, 1));
  expect([game.marks('Anna'), game.condition('Anna')]).toEqual([['Blinded in One Eye: left'], { forGood: { BS: -1 } }]);
  expect(mousillon().play(annaRolls(31, 4)).marks('Anna')).toEqual(['Blinded in One Eye: right']);
});

test('M10: losing the other eye retires a hero, whose equipment goes to the stash', () => {
  const game = mousillon().play(annaRolls(31, 3)).play(annaRolls(31, 4));
  expect([game.get('Anna').gone, game.items('Anna'), game.items('Reds')]).toEqual(['Retired', [], KIT]);
});

test('an Old Battle Wound benches a hero on a 1, for that battle only, with nothing earned', () => {
  const game = mousillon()
    .play(annaRolls(32))
    .play(drew({ before: { Anna: [1] } }));
  expect([game.count('Anna', 'xp'), game.canPlay('Anna')]).toEqual([21, true]);
  expect(game.play(drew({ before: { Anna: [2] } })).count('Anna', 'xp')).toBe(22);
});

test('M11: two Old Battle Wounds take a D6 each, and either 1 benches the hero', () => {
  const game = mousillon()
    .play(annaRolls(32))
    .play(drew({ before: { Anna: [6] }, fell: { Anna: [32] } }));
  const fights = (...dice) =>
    game
      .copy()
      .play(drew({ before: { Anna: dice } }))
      .get('Anna').battles === 3;
  expect([fights(1, 6), fights(6, 1), fights(2, 2)]).toEqual([false, false, true]);
});

test('M12: stat losses stack down to 0, traits do not, and stupidity and frenzy coexist', () => {
  const game = mousillon();
  for (const dice of [[26], [26], [26], [26], [62], [62], [24, 1], [24, 6]]) game.play(annaRolls(...dice));
  expect(game.condition('Anna')).toEqual({ forGood: { T: -3 }, traits: ['Hardened', 'Stupidity', 'Frenzy'] });
});

test('M13: the only opponent is the captor, never an ally, and with several the app asks', () => {
  const falls = (loss, win) => battle({ loss, win, fell: { Anna: [61] } });
  expect(
    mousillon()
      .play(falls([['Reds', 'Greens']], ['Blues']))
      .matters('Anna'),
  ).toEqual(['Held by Blues']);
  expect(mousillon().offers(falls(['Reds'], [['Greens', 'Blues']]))).toEqual(['Greens', 'Blues']);
});

test('M13: outside a battle, the player names a captor or rolls again', () => {
  const rolled = (...answers) => rollOn('Anna', 'injuries', 61, ...answers);
  expect(mousillon().play(rolled('Roll again', 44)).condition('Anna')).toEqual({});
  expect(mousillon().play(rolled('Keep it', 'Greens')).matters('Anna')).toEqual(['Held by Greens']);
  expect(
    mousillon()
      .play(rolled('Keep it', 'Someone outside', 'The Duke'))
      .matters('Anna'),
  ).toEqual(['Held by The Duke']);
});

test('M14: captivity does not hold up the record, and shows on both warbands', () => {
  const game = heldBy('Blues');
  const evaluator = new Evaluator(game.state);
  for (const open of [mattersOfForce(evaluator, game.get('Reds')), mattersAgainst(evaluator, game.get('Blues'))])
    expect(open.map(({ matter }) => matter.label)).toContain('Held by Blues');
});

test('M14: a free release is always possible, and the Carnival of Chaos counts as Possessed', () => {
  const waysFor = (warbandType, start?) =>
    heldBy('Blues', start)
      .play(editForce('Blues', { fields: { warbandType } }))
      .ways('Anna')
      .join(' ');
  expect(waysFor('Reiklanders')).toBe('ransom exchange slavers release');
  expect(waysFor('undead')).toBe('ransom exchange slavers zombie skeleton release');
  expect(waysFor('Restless Undead', mordheim)).toBe('ransom exchange slavers zombie release');
  for (const type of ['Cult of the Possessed', 'Carnival of Chaos'])
    expect(waysFor(type)).toBe('ransom exchange slavers sacrifice release');
  const game = heldBy('Blues').play(free('release'));
  expect([game.canPlay('Anna'), game.items('Anna'), gold(game)]).toEqual([true, KIT, [500, 500]]);
  expect(heldBy('Blues').obstacle(free('sacrifice'))).toBe('Sacrificed is not open to Anna.');
});

test('a ransom moves the gold and frees the captive, equipment and all, in one step', () => {
  const game = heldBy('Blues').play(free('ransom', 40));
  expect([game.canPlay('Anna'), game.items('Anna'), gold(game)]).toEqual([true, KIT, [460, 540]]);
  expect(heldBy('Blues').obstacle(free('ransom', 501))).toBe(
    'Not enough gold crowns: Reds has 500, and this takes 501.',
  );
});

test('an exchange frees both captives with their equipment, and needs one whom the captive’s own warband holds', () => {
  const game = heldBy('Blues').play(battle({ draw: ['Greens', 'Blues'], fell: { Cato: [61] } }));
  expect(game.obstacle(free('exchange'))).toBe('Reds holds no captive of Blues to exchange.');
  game.play(drew({ fell: { Dara: [61] } })).play(free('exchange'));
  expect(['Anna', 'Dara', 'Cato'].map(game.canPlay)).toEqual([true, true, false]);
  expect(['Anna', 'Dara'].map(game.items)).toEqual([KIT, KIT]);
});

test.each([1, 2, 3, 4, 5, 6])('slavers pay five times a D6 of %i, and the captor keeps the equipment', (die) => {
  const game = heldBy('Blues').play(free('slavers', die));
  expect([game.get('Anna').gone, game.items('Blues'), gold(game)]).toEqual([
    'Sold to slavers',
    KIT,
    [500, 500 + 5 * die],
  ]);
});

test.each(['Zombie', 'Skeleton'])(
  'the Undead raise a captive as a %s, who gains no experience, and keep the equipment',
  (type) => {
    const game = heldBy('Blues').play(free(type.toLowerCase())).play(drew());
    expect([game.get('Anna').gone, game.items('Blues'), game.field('Blues', 'warriors')]).toEqual(['Dead', KIT, 6]);
    expect([game.get(`${type} of Anna`).type, game.count(`${type} of Anna`, 'xp')]).toEqual([type, 0]);
  },
);

test('a new zombie joins the captor’s zombies, if it has any', () => {
  const game = heldBy('Blues').play(
    recruit('Blues', 'Shamblers', { role: 'henchman', type: 'Zombies', counters: { members: '2' } }),
  );
  expect(game.play(free('zombie')).count('Shamblers', 'members')).toBe(3);
});

test('a sacrifice gives the captor the equipment, and its leader 1 experience', () => {
  const game = heldBy('Greens');
  const before = game.count('Egon', 'xp');
  game.play(free('sacrifice'));
  expect([game.get('Anna').gone, game.items('Greens'), game.count('Egon', 'xp') - before]).toEqual(['Dead', KIT, 1]);
});

test('M15: a lost duel is rolled until it is one of the 17 results from 11 to 35, and costs no equipment', () => {
  const { layout } = challenged().asks(settle('Anna', 'duel', 'lost'));
  expect([36 - layout.barred.length, oddsOf(layout)[0].chance]).toEqual([17, '3/17']);
  const game = challenged().play(settle('Anna', 'duel', 'lost', 36, 66, 23, 6, 14, 1));
  expect([game.condition('Anna'), game.items('Anna')]).toEqual([{ forGood: { S: -1 } }, KIT]);
});

test('M15: as a setting it is one roll, and 36 or more is unhurt', () => {
  const loses = (dice) => challenged({ lostDuel: 'once' }).play(settle('Anna', 'duel', 'lost', dice));
  expect([35, 36, 66].map((dice) => loses(dice).condition('Anna'))).toEqual([{ misses: 1 }, {}, {}]);
  expect(loses(36).items('Anna')).toEqual(KIT);
});

test('M16: the duel can wait, the hero is unavailable meanwhile, and the 2+ is the mounted knight’s', () => {
  const game = challenged().play(drew());
  expect(game.obstacle(drew({ pressed: ['Anna'] }))).toBe('Anna cannot play: Duel to fight.');
  const [mounted, onFoot] = game.state.campaign.rules.matters.find(({ id }) => id === 'duel').profiles;
  for (const { stats } of [mounted, onFoot])
    expect(stats).toEqual({ M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 3, Ld: 8 });
  expect(mounted.text).toMatch(/2\+ save/);
  expect(mounted.keywords).toEqual(['combat-charge', 'lancer', 'sword-master', 'armour-specialist']);
  expect(onFoot.text).toMatch(/^[^+]*agree it at the table/);
});

test('M17: a hero hates the attacker by name, or the leader for a henchman or nobody', () => {
  const hates = (attacker) =>
    mousillon()
      .play(annaRolls(56, 2, attacker))
      .marks('Anna')[0];
  expect(['Dara', 'Ghouls', 'Nobody'].map(hates)).toEqual(['Hatred: Dara', 'Hatred: Cato', 'Hatred: Cato']);
});

test('M17: a hero can hate someone who died in the same battle, or an outsider’s hero', () => {
  const fell = { Dara: [11], Anna: [56, 1, 'Dara'] };
  expect(
    mousillon()
      .play(battle({ draw: ['Blues', 'Reds'], fell }))
      .marks('Anna'),
  ).toEqual(['Hatred: Dara']);
  const hates = (...answers) =>
    mousillon()
      .play(battle({ draw: ['Reds', 'Visitors'], fell: { Anna: [56, ...answers] } }))
      .marks('Anna')[0];
  expect(hates(1, 'A hero', 'Sir Guy')).toBe('Hatred: Sir Guy');
  expect(hates(1, 'A henchman')).toBe('Hatred: the leader of Visitors');
  expect(hates(6, 'Orc')).toBe('Hatred: all Orc warbands');
});

test('M18: Robbed takes all that a hero carries, but not skills or the stash', () => {
  const game = mousillon()
    .play(byHand('Anna', 'addMark', 'Skill', { Detail: 'Dodge' }), byHand('Reds', 'addItem', 'Net'))
    .play(annaRolls(36));
  expect([game.items('Anna'), game.marks('Anna'), game.items('Reds')]).toEqual([[], ['Skill: Dodge'], ['Net']]);
});

test('M19: experience from a duel or a 65 is on top of the battle’s, and the dead gain none', () => {
  const game = mousillon()
    .play(drew({ fell: { Anna: [64], Bram: [65], Cato: [11] } }))
    .play(settle('Anna', 'duel', 'won'));
  expect(['Anna', 'Bram', 'Cato'].map((name) => game.count(name, 'xp'))).toEqual([23, 22, 20]);
  expect(gold(game)).toEqual([550, 500]);
});
