import { describe, expect, test } from 'vitest';
import { hire } from '../../../../../scripts/play/list-moves.ts';
import { act, battle, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { range, twoDice } from '../../../support/game.ts';
import {
  adjusted,
  advance,
  deeds,
  ducats,
  fight,
  given,
  mustered,
  promote,
  THEM,
  US,
  warband,
} from '../../../support/trenches.ts';

const withDeeds = (count, more = {}) => mustered().play(fight({ after: { Aldous: deeds(count) }, ...more }));

describe('promotions', () => {
  test('have one die, and one for each Deed, even a dead model’s, and one for a Show Off', () => {
    const game = mustered().play(given('Cyr', 'Show Off'));
    game.play(fight({ fell: { Falk: [1] }, after: { Aldous: deeds(2), Falk: deeds(1) } }));
    expect(game.matters(US)).toContain('Promotions, with 5 dice');
    expect(game.count(US, 'glory')).toBe(3);
  });

  test('give nobody a third die until all have two', () => {
    expect(withDeeds(2).obstacle(promote('Dov', 'Dov', 'Dov'))).toMatch(
      /Dov can have no more until everyone has 2 dice/,
    );
  });

  test('roll no more of a model’s dice after a 6', () => {
    expect(withDeeds(1).play(promote('Dov', 'Dov', 6)).rolls).toHaveLength(1);
  });

  test('stop at six elites, not counting Bad Company', () => {
    const dice = ['Dov', 'Edda', 'Falk', 'Gert', 6, 6, 6];
    expect(
      withDeeds(3)
        .play(promote(...dice))
        .get('Gert').role,
    ).toBe('troop');
    expect(
      withDeeds(3)
        .play(given('Cyr', 'Bad Company'))
        .play(promote(...dice, 6))
        .get('Gert').role,
    ).toBe('elite');
  });

  test('are not for the Wretched', () => expect(withDeeds(0).matters(THEM)).toEqual(['Exploration, after game 1']));

  test('give the XP of their own game, even when they are rolled after the next', () => {
    const game = mustered()
      .play(fight({ after: { Edda: deeds(1) }, benched: ['Dov'] }))
      .play(fight());
    game.play(promote('Edda', 'Dov', 6, 6));
    expect({ Edda: game.count('Edda', 'xp'), Dov: game.count('Dov', 'xp') }).toEqual({ Edda: 2, Dov: 0 });
  });
});

describe('experience', () => {
  test('is 1 for playing and 1 for any number of Deeds', () => {
    const game = withDeeds(3, { benched: ['Cyr'] });
    expect(['Aldous', 'Brede', 'Cyr'].map((name) => game.count(name, 'xp'))).toEqual([2, 1, 0]);
  });

  test('earns an advance at 2, 4, 7, 10, 14 and 18, and stops there', () => {
    const dueAt = (xp) =>
      mustered()
        .play(adjusted('Cyr', 'Experience', xp, () => 'no'))
        .advancesDue('Cyr');
    expect(range(2, 18).filter((xp) => dueAt(xp) > dueAt(xp - 1))).toEqual([2, 4, 7, 10, 14, 18]);
    expect(
      mustered()
        .play(adjusted('Cyr', 'Experience', 18, 'Yes'))
        .play(fight())
        .count('Cyr', 'xp'),
    ).toBe(18);
  });

  test('stops at 7 for a Communicant', () => {
    const game = mustered().play(
      warband('Pilgrims', 'Trench Pilgrims', 'Warrior Saint', [['War Prophet'], ['Communicant']]),
    );
    game.play(adjusted('Communicant', 'Experience', 7, 'Yes')).play(battle({ draw: ['Pilgrims', THEM] }));
    expect(game.count('Communicant', 'xp')).toBe(7);
  });

  test('is 1 more for the other elites with War Stories', () => {
    const game = mustered()
      .play(given('Aldous', 'War Stories'))
      .play(fight({ benched: ['Cyr'] }));
    expect(['Aldous', 'Brede', 'Cyr'].map((name) => game.count(name, 'xp'))).toEqual([1, 2, 1]);
  });
});

// prettier-ignore
const TABLES = {
  meleeStrength: 'Stand Firm, Parry, Close Quarters Combat, Relentless Charge, Melee Proficiency, Strength of Samson, Hard as Nails, Surgical Strike, Champion',
  ranged: 'Hunter, Gunslinger, Far Shot, Sharp Eyes, Ranged Proficiency, Sniper’s Nest, Point Blank, Hip Shot, Headshot',
  stealthSpeed: 'Sixth Sense, Assassinate, Shadow Walker, Athletic, Sprinter, Disengage, Incoming, Nimble, Dodge',
  wildcard: 'War-Luck, ’Tis But a Scratch, Bad Company, Scavenger, Skill & Expertise, Show Off, Friends in High Places, Glory Hound, War Stories',
};

describe('skills', () => {
  test.each(Object.entries(TABLES))('on the %s table are the page’s, from 3 to 11', (table, skills) => {
    const rolled = range(3, 11).flatMap((total) =>
      mustered()
        .play(rollOn('Cyr', table, twoDice(total)))
        .marks('Cyr'),
    );
    expect(rolled.join(', ')).toBe(skills);
  });

  test('come from two different tables', () => {
    expect(withDeeds(1).obstacle(advance('Aldous', 'Ranged', 'Ranged'))).toBe('Aldous: The two tables must differ.');
  });

  test('move up if nothing lower is open, skipping the Patron’s 2', () => {
    const game = mustered()
      .play(given('Cyr', 'Stand Firm'))
      .play(rollOn('Cyr', 'meleeStrength', 12));
    expect(game.marks('Cyr')).toEqual(['Stand Firm', 'Parry']);
  });

  test('of the Patron leave out one that the warband may have only once', () => {
    const game = mustered().play(given('Aldous', 'Melee Weapon Procurement'), given('Aldous', 'Sniper School'));
    expect(game.offers(rollOn('Cyr', 'ranged', 11))).toEqual([
      'Armour & Equipment Procurement',
      'Ranged Weapon Procurement',
      'Mendelist Chemicals',
      'Sniper School',
      'Special Assault Training',
    ]);
  });

  test('raise a stat, or bring a loan or another skill', () => {
    const game = mustered().play(
      given('Cyr', 'Ranged Proficiency'),
      given('Cyr', 'Unsecured Loan'),
      given('Brede', 'Walk with God', 'Lucky'),
    );
    expect({ ranged: game.stat('Cyr', 'ranged'), ducats: ducats(game) }).toEqual({ ranged: 2, ducats: 147 });
    expect(game.marks('Brede')).toEqual(['Walk with God', 'Lucky']);
  });

  test('pay glory and pennies only to a model who is on the field at the end', () => {
    const paid = (more) => {
      const game = mustered().play(given('Cyr', 'Glory Hound'), given('Cyr', 'Pennies from Heaven')).play(fight(more));
      return { glory: game.count(US, 'glory'), ducats: ducats(game) };
    };
    expect(paid({ after: { Cyr: [4] } })).toEqual({ glory: 1, ducats: 67 });
    expect(paid({ fell: { Cyr: [44] } })).toEqual({ glory: 0, ducats: 47 });
  });
});

test('a latecomer after two games recruits to 900, and shares 8 XP', () => {
  const game = mustered().play(fight()).play(fight());
  game.play(warband('Late', 'Iron Sultanate', 'Sublime Gate', [['Yüzbaşı']])).play(act('Late', 'joinLate'));
  game.play(hire('Late', ['Jabirean Alchemist'])).play(settle('Late', 'shareExperience', 'share', { 'XP, of 8': 3 }));
  expect({ ducats: ducats(game, 'Late'), threshold: game.field('Late', 'threshold') }).toEqual({
    ducats: 900 - 125,
    threshold: 900,
  });
  expect({ given: game.count('Jabirean Alchemist', 'xp'), left: game.count('Late', 'xpToShare') }).toEqual({
    given: 3,
    left: 5,
  });
});
