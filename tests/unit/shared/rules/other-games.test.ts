import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { byHand, edit, editForce, rollOn } from '../../../../scripts/play/moves.ts';
import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
import { shownStats } from '../../../../shared/model/condition.ts';
import { annaRolls, drew, mustered } from '../../support/armies.ts';
import { D6, range, rowOf, TWO_DICE } from '../../support/game.ts';

const gameOf = (file, stats) =>
  mustered(readRulesFile(readFileSync(`tests/fixtures/rules/${file}.json`)), { stats, items: 'Knife' });
const shown = (game, id) => shownStats(game.state.campaign.rules, game.get('Anna')).find(({ stat }) => stat.id === id);
const DEAD = { gone: 'Dead' };
const MISSES = { misses: 1 };
const worse = (forGood) => ({ forGood, misses: 1 });

describe('Necromunda', () => {
  const necromunda = gameOf('necromunda', '5" 4+ 4+ 3 3 1 4+ 1 7+ 7+ 7+ 7+');
  const LASTING = [
    worse({ Int: 1, Wil: 1 }),
    worse({ BS: 1 }),
    worse({ WS: 1 }),
    worse({ M: -1 }),
    worse({ S: -1 }),
    worse({ T: -1 }),
  ];
  const TABLE = [
    [26, {}],
    [45, MISSES],
    [46, worse({ Cl: 1, Ld: 1 })],
    ...LASTING.map((effect, index) => [51 + index, effect]),
  ];

  test('rows 12 to 56 have their effects', () => {
    for (const dice of TWO_DICE.filter((dice) => dice >= 12 && dice <= 56))
      expect(necromunda().play(annaRolls(dice)).condition('Anna')).toEqual(rowOf(TABLE, dice)[0]);
  });

  test('an 11 gives D3 experience and recovery, which does not stack', () => {
    const game = necromunda().play(annaRolls(11, 3), rollOn('Anna', 'injuries', 31));
    expect([game.count('Anna', 'xp'), game.canPlay('Anna'), game.play(drew()).canPlay('Anna')]).toEqual([
      3,
      false,
      true,
    ]);
  });

  test('worse is higher for a stat written "4+", and each stat stops at its limit', () => {
    const game = necromunda().play(edit('Anna', { stats: { Cl: '12+' } }));
    for (const dice of [52, 52, 52, 46, 55, 55, 55]) game.play(rollOn('Anna', 'injuries', dice));
    expect(shown(game, 'BS')).toMatchObject({ text: '6+', trend: 'worse' });
    expect(['Cl', 'S', 'M'].map((id) => shown(game, id).text)).toEqual(['12+', '1', '5"']);
  });

  test.each(range(61, 65))('on %i the price is rolled before deciding, and the untreated die', (dice) => {
    expect(necromunda().asks(annaRolls(dice, 34)).label).toBe('Treatment costs 70 credits');
    expect(
      necromunda()
        .play(annaRolls(dice, 34, 'Let him die'))
        .condition('Anna'),
    ).toEqual(DEAD);
    expect(necromunda().play(annaRolls(dice, 66)).condition('Anna')).toEqual(DEAD);
  });

  test('treatment is paid for, and kills, leaves row 50 + D6, or mends the patient', () => {
    const treated = (...dice) => necromunda().play(annaRolls(61, 34, 'Pay', ...dice));
    expect([treated(1).condition('Anna'), treated(6).condition('Anna'), treated(1).count('Reds', 'credits')]).toEqual([
      DEAD,
      MISSES,
      30,
    ]);
    for (const first of range(2, 5)) expect(D6.map((die) => treated(first, die).condition('Anna'))).toEqual(LASTING);
  });

  test('a 66 kills, and the attacker gains 1 experience', () => {
    const game = necromunda().play(annaRolls(66, 'Dara'));
    expect([game.condition('Anna'), game.count('Dara', 'xp')]).toEqual([DEAD, 1]);
  });
});

describe('Frostgrave', () => {
  const frostgrave = gameOf('frostgrave', '6 2 14');
  const as = (role) => frostgrave().play(edit('Anna', { role }));
  const after = (game) => [game.condition('Anna'), game.items('Anna').length];

  test('soldiers have a table of their own', () => {
    for (const die of range(1, 20))
      expect(after(as('soldier').play(annaRolls(die)))).toEqual(
        rowOf(
          [
            [4, DEAD, 0],
            [8, MISSES, 1],
            [20, {}, 1],
          ],
          die,
        ),
      );
  });

  test('a wizard may add 1 after seeing the die, and an apprentice may not', () => {
    for (const die of [1, 2, ...range(7, 20)])
      expect(after(frostgrave().play(annaRolls(die)))).toEqual(
        rowOf(
          [
            [2, DEAD, 0],
            [8, {}, 0],
            [20, {}, 1],
          ],
          die,
        ),
      );
    expect(after(frostgrave().play(annaRolls(8, { 'Add 1': true })))).toEqual([{}, 1]);
    expect(as('apprentice').asks(annaRolls()).modifiers).toEqual([]);
  });

  test.each([5, 6])('on a %i the casualty misses a game or pays 150', (die) => {
    expect(frostgrave().play(annaRolls(die, 'He misses')).condition('Anna')).toEqual(MISSES);
    const paid = frostgrave().play(annaRolls(die, 'He pays'));
    expect([paid.condition('Anna'), paid.count('Reds', 'gold')]).toEqual([{}, 50]);
  });

  test('a permanent injury can be taken twice, a third is rolled again, and a second 20 brings retirement', () => {
    const game = frostgrave()
      .play(annaRolls(3, 3))
      .play(annaRolls(4, 6))
      .play(annaRolls(3, 4, 20));
    expect(game.condition('Anna')).toEqual({ forGood: { Move: -4 }, traits: ['Lost eye'] });
    expect(game.play(annaRolls(3, 20)).get('Anna').gone).toBe('Retired');
  });

  test('a 17 means paying 30 before each game, or starting that game at −3 Health', () => {
    const game = frostgrave()
      .play(annaRolls(3, 17))
      .play(drew({ before: { Anna: ['Pay'] } }));
    expect(game.count('Reds', 'gold')).toBe(170);
    expect(game.play(drew({ before: { Anna: ['Bear it'] } })).said).toContain('Aching (−3 Health in their next game)');
    expect(game.stat('Anna', 'Health')).toBe(14);
  });
});

describe('Blood Bowl', () => {
  const bloodBowl = gameOf('blood-bowl', '6 3 3+ 4+ 9+');
  const TABLE = [
    [6, {}],
    [9, MISSES],
    [12, { ...MISSES, traits: ['Niggling Injury'] }],
    [14, worse({ MA: -1 }), 3],
    [16, DEAD],
  ];

  test('every D16 has its effect', () => {
    for (const die of range(1, 16)) {
      const [effect, ...more] = rowOf(TABLE, die);
      expect(
        bloodBowl()
          .play(annaRolls(die, ...more))
          .condition('Anna'),
      ).toEqual(effect);
    }
  });

  test('some stats worsen upward and some downward, and one that is lacking stays lacking', () => {
    expect(shown(bloodBowl().play(annaRolls(13, 5)), 'AG')).toMatchObject({ text: '4+', trend: 'worse' });
    expect(shown(bloodBowl().play(annaRolls(13, 1)), 'AV')).toMatchObject({ text: '8+', trend: 'worse' });
    expect(
      shown(
        bloodBowl()
          .play(edit('Anna', { stats: { PA: '–' } }))
          .play(annaRolls(13, 4)),
        'PA',
      ).text,
    ).toBe('-');
  });

  test('each Niggling Injury adds 1 to the roll', () => {
    const niggle = byHand('Anna', 'addMark', 'Niggling Injury');
    expect(bloodBowl().play(niggle, niggle).play(annaRolls(13)).rolls).toMatchObject([{ total: 15, result: 'Dead' }]);
  });

  test('an apothecary allows a second roll, and the coach keeps either', () => {
    const keeps = (which) =>
      bloodBowl()
        .play(editForce('Reds', { fields: { apothecary: true } }))
        .play(annaRolls(16, { 'Use the': true }, 7, which));
    expect(['The first', 'The second'].map((which) => keeps(which).condition('Anna'))).toEqual([DEAD, MISSES]);
  });

  test('the older D68 takes a D6 for the tens and a D8 for the units', () => {
    expect(bloodBowl().play(rollOn('Anna', 'older', 48)).rolls).toMatchObject([{ total: 48, result: 'Misses a game' }]);
    expect(bloodBowl().obstacle(rollOn('Anna', 'older', 84))).toBe('Anna: A D6 has no 8.');
  });
});
