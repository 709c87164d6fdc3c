import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { battle, recruit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { annaRolls, drew, HUMAN, mousillon } from '../../../support/armies.ts';
import { D6, TWO_DICE } from '../../../support/game.ts';

// Plague Effects, as two dice.
const DEAD = 11;
const INFECTIOUS = 13;
const WEAKENED = 14;
const RECOVERING = 33;
const FIGHT_ON = 44;
const RECOVERS = 45;
const HARDENED = 55;
const IMMUNITY = 66;

const immune = (who = 'Anna') => mousillon().play(drew({ fell: { [who]: [66] } }));
const feverish = () => mousillon().play(annaRolls(14, FIGHT_ON));
const playsOn = (...answers) =>
  drew({ before: { Anna: ['Fights on'] }, fell: answers.length > 0 ? { Anna: answers } : {} });

test('a hero reaches Plague Effects 1 time in 8, and dies of the D66 and the plague 25 times in 264', () => {
  // Egon's warband has nobody else, so Egon cannot be reinfected.
  const page = (dice) => mousillon().page(battle({ draw: ['Greens', 'Reds'], fell: { Egon: dice } }));
  function chances(dice) {
    const { outcome } = page(dice);
    const [next] = outcome.waiting;
    if (next?.label === 'Plague Effects') return { plague: new Fraction(1), death: new Fraction(0) };
    if (next?.kind !== 'dice')
      return { plague: new Fraction(0), death: new Fraction(page(dice).named('Egon').gone ? 1 : 0) };
    return average(dice, next.sides.length === 2 ? TWO_DICE : D6);
  }
  function average(dice, throws) {
    const all = throws.map((thrown) => chances([...dice, thrown]));
    const mean = (key) => all.reduce((sum, one) => sum.add(one[key]), new Fraction(0)).div(all.length);
    return { plague: mean('plague'), death: mean('death') };
  }
  const injury = chances([]);
  const effects = average([14], TWO_DICE);
  const dyingOfPlague = effects.death.div(new Fraction(1).sub(effects.plague));
  expect(injury.plague.toFraction()).toBe('1/8');
  expect(injury.death.add(injury.plague.mul(dyingOfPlague)).toFraction()).toBe('25/264');
});

test.each([23, 25, 34])('M3: a 6 after %i brings the plague in place of the injury', (dice) => {
  expect(
    mousillon()
      .play(annaRolls(dice, 6, RECOVERS))
      .condition('Anna'),
  ).toEqual({});
});

test('an immune hero who rolls 14 to 21 recovers fully', () => {
  for (const dice of [14, 15, 16, 21])
    expect(immune().play(annaRolls(dice)).condition('Anna')).toEqual({ traits: ['Immunity'] });
});

test.each([
  [23, { misses: 1 }],
  [25, { misses: 1 }],
  [34, { forGood: { WS: -1 } }],
])('M4: after %i an immune hero still rolls the D6, and only a 6 is a Full Recovery', (dice, injury) => {
  expect(immune().play(annaRolls(dice, 5)).condition('Anna')).toEqual({ traits: ['Immunity'], ...injury });
  expect(immune().play(annaRolls(dice, 6)).condition('Anna')).toEqual({ traits: ['Immunity'] });
});

test('M5: immunity covers a lost duel', () => {
  expect(
    immune()
      .play(annaRolls(64))
      .play(settle('Anna', 'duel', 'lost', 15))
      .condition('Anna'),
  ).toEqual({ traits: ['Immunity'] });
});

test('M5: immunity cancels a plague roll that is still waiting', () => {
  // Anna infects Bram twice. The first roll brings immunity, so there is no second.
  const game = mousillon().play(annaRolls(14, INFECTIOUS, INFECTIOUS, RECOVERS, IMMUNITY));
  expect(game.condition('Bram')).toEqual({ traits: ['Immunity'] });
});

test('M5: immunity cancels a pending Fight On, and heals nothing else', () => {
  const game = mousillon().play(
    rollOn('Anna', 'plague', WEAKENED, 1),
    rollOn('Anna', 'plague', RECOVERING),
    rollOn('Anna', 'plague', FIGHT_ON),
  );
  expect(game.play(rollOn('Anna', 'plague', IMMUNITY)).condition('Anna')).toEqual({
    forGood: { S: -1 },
    misses: 1,
    traits: ['Immunity'],
  });
});

test('M6: Infectious picks among the warband’s other living, free heroes, fielded or not, immune or not', () => {
  const game = immune('Bram').play(
    ...['Benched', 'Captive', 'Corpse'].map((name) => recruit('Reds', name, { stats: HUMAN })),
  );
  game.play(drew({ fell: { Captive: [61], Corpse: [11] } }));
  const infects = (...answers) => drew({ benched: ['Benched'], fell: { Anna: [14, INFECTIOUS, ...answers] } });
  expect(game.offers(infects())).toEqual(['Bram', 'Benched']);
  expect(game.asks(infects()).lots).toHaveLength(2);
  expect(
    game
      .copy()
      .play(infects('Benched', RECOVERS, RECOVERING))
      .canPlay('Benched'),
  ).toBe(false);
  expect(game.play(infects('Bram', RECOVERS)).condition('Bram')).toEqual({ traits: ['Immunity'] });
});

test('M6: with nobody else, the carrier just rolls again', () => {
  const game = mousillon().play(battle({ draw: ['Greens', 'Reds'], fell: { Egon: [14, INFECTIOUS, HARDENED] } }));
  expect(game.marks('Egon')).toEqual(['Hardened']);
});

test('M7: the carrier’s new roll comes before the victim’s, and the chain can come back round', () => {
  const game = mousillon().play(annaRolls(14, INFECTIOUS, HARDENED, INFECTIOUS, RECOVERING, WEAKENED, 6));
  expect(game.condition('Anna')).toEqual({ traits: ['Hardened'], forGood: { T: -1 } });
  expect(game.condition('Bram')).toEqual({ misses: 1 });
});

test('M7: a carrier who dies still infects, and a victim who dies makes no injury roll', () => {
  const game = mousillon().play(drew({ fell: { Anna: [14, INFECTIOUS, DEAD, DEAD], Bram: [] } }));
  expect(['Anna', 'Bram'].map((name) => game.get(name).gone)).toEqual(['Dead', 'Dead']);
});

test('a chain of thirty infections can be recorded', () => {
  const game = mousillon().play(
    battle({ draw: ['Greens', 'Reds'], fell: { Egon: [14, ...Array(30).fill(INFECTIOUS), RECOVERS] } }),
  );
  expect(game.rolls).toHaveLength(32);
});

test('M8: Fight On is asked before the next battle, and sitting it out is a cure', () => {
  expect(feverish().offers(drew())).toEqual(['Fights on', 'Sits it out and is cured']);
  const game = feverish().play(drew({ before: { Anna: ['Sits it out'] } }));
  expect([game.condition('Anna'), game.count('Anna', 'xp'), game.get('Anna').battles]).toEqual([{}, 21, 1]);
  expect(
    feverish()
      .play(drew({ benched: ['Anna'] }))
      .condition('Anna'),
  ).toEqual({});
});

test('M8: a hero who collapses rolls on Plague Effects alone, and can have to fight on again', () => {
  const game = feverish().play(playsOn('Collapsed', FIGHT_ON));
  expect([game.rolls.map(({ table }) => table), game.marks('Anna')]).toEqual([['Plague Effects'], ['Fight On']]);
});

test('M8: a felled hero rolls the D66 alone, and the game cures one who does not collapse', () => {
  expect(feverish().play(playsOn('Felled by an enemy', 22)).condition('Anna')).toEqual({ forGood: { M: -1 } });
  expect(feverish().play(playsOn()).condition('Anna')).toEqual({});
});

test('M8: a hero who catches Fight On from a comrade in this battle is not asked whether they collapsed', () => {
  const game = mousillon().play(drew({ fell: { Anna: [14, INFECTIOUS, RECOVERS, FIGHT_ON], Bram: [44] } }));
  expect(game.marks('Bram')).toEqual(['Fight On']);
});
