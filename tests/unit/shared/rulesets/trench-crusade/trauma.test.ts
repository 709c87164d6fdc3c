import { describe, expect, test } from 'vitest';
import { aftermath, buy, goAhead, hire } from '../../../../../scripts/play/list-moves.ts';
import { act, battle, settle } from '../../../../../scripts/play/moves.ts';
import { D6, TWO_DICE } from '../../../support/game.ts';
import {
  adjusted,
  ducats,
  falls,
  fight,
  given,
  mustered,
  promote,
  THEM,
  US,
  warband,
} from '../../../support/trenches.ts';

// prettier-ignore
const SCARRING = {
  13: 'Severe Nerve Damage', 15: 'Lost an Eye', 16: 'Chest Wound', 21: 'Insomniac', 22: 'Head Wound', 23: 'Shell-shocked', 24: 'Dark Memory: Legion',
  25: 'Paranoid', 26: 'Lost Arm', 31: 'Leg Wound', 32: 'Expensive Treatment', 33: 'Possessed', 34: 'Muscle Damage', 35: 'Minor Wound',
};

const injuries = (game, name = 'Cyr') => ({ marks: game.marks(name), scars: game.count(name, 'scars') });
const hurt = (...rolls) => rolls.reduce((game, roll) => game.play(falls('Cyr', roll)), mustered());

test.each(Object.entries(SCARRING))('an elite who rolls %s has %s and a Battle Scar', (roll, mark) => {
  expect(injuries(hurt(Number(roll)))).toEqual({ marks: [mark], scars: 1 });
});

test('an elite who rolls from 41 to 63 recovers fully', () => {
  for (const roll of TWO_DICE.filter((roll) => roll >= 41 && roll <= 63))
    expect(injuries(hurt(roll))).toEqual({ marks: [], scars: 0 });
});

test('a troop dies on 1 or 2', () => {
  expect(D6.filter((die) => mustered().play(falls('Gert', die)).get('Gert').gone)).toEqual([1, 2]);
});

test('the dead lose their kit, and so does a captive who is not ransomed', () => {
  for (const answers of [[11], [12, 'Executed']]) {
    const game = mustered().play(falls('Cyr', ...answers));
    expect(game.get('Cyr')).toMatchObject({ gone: 'Dead', items: [] });
    expect(game.items(US)).toEqual([]);
  }
});

test('a ransom cannot be more than the strongbox holds', () => {
  expect(mustered().obstacle(falls('Cyr', 12, 'Ransomed', 48))).toMatch(/47/);
});

test('a Hand Wound is to a random hand, and is rolled again the next time', () => {
  const game = mustered()
    .play(falls('Cyr', 14, 4))
    .play(falls('Cyr', 14, 44));
  expect(injuries(game)).toEqual({ marks: ['Hand Wound: right'], scars: 1 });
});

test('the third scar makes a model Unfit for Duty, with no XP from that game, and their kit goes to the arsenal', () => {
  const game = hurt(13, 16, 21);
  expect({ gone: game.get('Cyr').gone, xp: game.count('Cyr', 'xp') }).toEqual({ gone: 'Unfit for Duty', xp: 2 });
  expect(game.items(US)).toEqual(['Shotgun', 'Standard armour']);
});

test('War-Luck bears one more scar', () => {
  const game = hurt(13, 16).play(given('Cyr', 'War-Luck')).play(falls('Cyr', 21));
  expect(game.get('Cyr').gone).toBeUndefined();
  expect(game.play(falls('Cyr', 25)).get('Cyr').gone).toBe('Unfit for Duty');
});

test('a second lost eye removes the model', () => expect(hurt(15, 15).get('Cyr').gone).toBe('Unfit for Duty'));

test('an injury that is added by hand gives its scar too', () => {
  expect(injuries(mustered().play(given('Cyr', 'Leg Wound')))).toEqual(injuries(hurt(31)));
});

test('a Head Wound stops XP at once, until a promotion die rolls a 6, and the scar stays', () => {
  const game = hurt(22);
  expect(game.count('Cyr', 'xp')).toBe(0);
  game.play(promote('Cyr', 6));
  expect({ ...injuries(game), xp: game.count('Cyr', 'xp') }).toEqual({ marks: [], scars: 1, xp: 1 });
});

test('a Minor Wound misses one game, and can then recur', () => {
  const game = hurt(35);
  expect(game.canPlay('Cyr')).toBe(false);
  expect(injuries(game.play(fight()).play(falls('Cyr', 35)))).toEqual({ marks: ['Minor Wound'], scars: 2 });
});

test('Expensive Treatment costs 10 for each game played, and nothing on the bench', () => {
  expect(ducats(hurt(32).play(fight()))).toBe(37);
  expect(ducats(hurt(32).play(fight({ benched: ['Cyr'] })))).toBe(47);
});

test('Muscle Damage loses the kit that is Heavy, and a robbery loses it all', () => {
  expect(
    mustered()
      .play(falls('Cyr', 34, { Shotgun: true }))
      .items('Cyr'),
  ).toEqual(['Standard armour']);
  expect(hurt(36).items('Cyr')).toEqual([]);
});

test('Hardened and a Prominent Scar give no Battle Scar, and do nothing a second time', () => {
  expect(injuries(hurt(64, 64, 66, 66))).toEqual({ marks: ['Hardened', 'Prominent Scar: Legion'], scars: 0 });
});

test('Bitter Lessons add D3 XP to the game’s own', () => {
  expect(
    mustered()
      .play(falls('Cyr', 65, 3))
      .count('Cyr', 'xp'),
  ).toBe(4);
});

test('’Tis But a Scratch may re-roll a death', () => {
  const game = mustered()
    .play(given('Cyr', '’Tis But a Scratch'))
    .play(falls('Cyr', 11, 'Re-roll', 44));
  expect(game.get('Cyr').gone).toBeUndefined();
});

test('under an Eternal Debt the Wretched survive with no roll', () => {
  const game = mustered().play(given('Priest', 'Eternal Debt')).play(falls('Wretch'));
  expect(game.get('Wretch').gone).toBeUndefined();
});

test('a model may retire with two scars, leaving their kit, but not with one', () => {
  expect(hurt(13, 16).play(act('Cyr', 'retire')).items(US)).toEqual(['Shotgun', 'Standard armour']);
  expect(hurt(13).obstacle(act('Cyr', 'retire'))).toMatch(/not open to Cyr/);
});

describe('Glory Items that heal', () => {
  const owning = (item) =>
    mustered()
      .play(adjusted(US, 'Glory', 20), adjusted(US, 'Ducats', 100), given(US, 'Found: Black Network Contact'))
      .play(aftermath(US, buy(US, item), goAhead));

  test('the resurrection engine gives one Full Recovery', () => {
    const game = owning('Resurrection engine').play(falls('Cyr', 11, 'Use the resurrection engine'));
    expect({ gone: game.get('Cyr').gone, arsenal: game.items(US) }).toEqual({ gone: undefined, arsenal: [] });
  });

  test('a field hospital with a Medic removes a scar on 7, does nothing on 6 and adds one on 2', () => {
    const ward = owning('Field hospital')
      .play(hire(US, ['Combat Medic']))
      .play(fight({ fell: { Cyr: [13] }, benched: ['Dov'] }));
    const scars = [34, 33, 11].map((dice) =>
      ward
        .copy()
        .play(settle(US, 'hospital', 'treat', dice))
        .count('Cyr', 'scars'),
    );
    expect(scars).toEqual([0, 1, 2]);
  });
});

describe('a dead Trench Pilgrim', () => {
  const dead = () =>
    mustered()
      .play(
        warband('Pilgrims', 'Trench Pilgrims', 'Warrior Saint', [
          ['War Prophet'],
          ['Trench Pilgrim', 'Musket', { name: 'Pia' }],
        ]),
      )
      .play(battle({ draw: ['Pilgrims', THEM], fell: { Pia: [1] } }));

  test('returns for 45 with their kit and +1 Melee, and only once', () => {
    const game = dead().play(settle('Pia', 'martyr', 'raise'));
    expect({ ducats: ducats(game, 'Pilgrims'), kit: game.items('Pia'), melee: game.stat('Pia', 'melee') }).toEqual({
      ducats: 540,
      kit: ['Musket'],
      melee: 1,
    });
    expect(game.play(battle({ draw: ['Pilgrims', THEM], fell: { Pia: [1] } })).get('Pia').gone).toBe('Dead');
  });

  test('is not among the warband’s models, or in its cost, until they return', () => {
    const totals = (game) => ({ cost: game.field('Pilgrims', 'rosterCost'), models: game.field('Pilgrims', 'roster') });
    expect(totals(dead())).toEqual({ cost: 80, models: 1 });
    expect(totals(dead().play(settle('Pia', 'martyr', 'raise')))).toEqual({ cost: 80 + 45 + 5, models: 2 });
  });

  test('is dead for good once the next game is played', () => {
    expect(
      dead()
        .play(battle({ draw: ['Pilgrims', THEM] }))
        .get('Pia'),
    ).toMatchObject({ gone: 'Dead', items: [] });
  });
});
