import { describe, expect, test } from 'vitest';
import { battle, byHand, edit, recruit, rollOn, settle } from '../../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { annaRolls, drew, HUMAN, mordheim, won } from '../../../support/armies.ts';
import { D6, range, rowOf, sumOf, TWO_DICE, twoDice } from '../../../support/game.ts';

const STATS = ['M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld'];
const stillDue = () => 'no';
const setXp = (who, xp) => byHand(who, 'setCounter', 'Experience', xp, stillDue);
const advance = (who, ...answers) => settle(who, 'advance', 'roll', ...answers);
const hero = (total, ...answers) => rollOn('Anna', 'heroAdvance', twoDice(total), ...answers);
const xp = (game, ...names) => names.map((name) => game.count(name, 'xp'));
const gained = (game, who) => game.condition(who).forGood;
const hiredSword = (type, more = {}) =>
  recruit('Reds', 'Sellsword', { role: 'hired-sword', type, stats: HUMAN, ...more });

describe('experience', () => {
  test('goes to all who fought and live, out of action or not, with 1 more for the winning leader', () => {
    const game = mordheim()
      .play(hiredSword('Halfling Scout'))
      .play(won({ fell: { Anna: [44], Lads: [1] }, benched: ['Dara'] }));
    expect(xp(game, 'Anna', 'Bram', 'Lads', 'Sellsword', 'Cato', 'Dara')).toEqual([22, 21, 1, 1, 21, 20]);
  });

  test('is 1 for each enemy that a hero put out, and whatever the scenario gives one or all', () => {
    const after = { Bram: [{ 'Enemies put out': 3 }], Lads: [{ 'Scenario XP': 2 }], Blues: [{ 'Scenario XP': 1 }] };
    const game = mordheim().play(drew({ after, fell: { Dara: [11] } }));
    expect(xp(game, 'Anna', 'Bram', 'Lads', 'Cato', 'Dara', 'Ghouls')).toEqual([21, 24, 3, 22, 20, 2]);
    expect(() => mordheim().page(drew({ after: { Lads: [{ 'Enemies put out': 1 }] } }))).toThrow('nothing asks');
  });

  test('never comes to a warrior who does not learn', () => {
    const game = mordheim().play(edit('Ghouls', { fields: { learns: false } }));
    expect(xp(game.play(drew({ after: { Blues: [{ 'Scenario XP': 1 }] } })), 'Ghouls')).toEqual([0]);
  });

  // The Reds are rated 65: two heroes at 5 + 20, and three henchmen at 5.
  const against = (...ratings) => {
    const outsiders = Object.fromEntries(ratings.map((rating) => [`Rated ${rating}`, { rating: `${rating}` }]));
    return battle({ draw: ['Reds', ...Object.keys(outsiders)], outsiders });
  };

  test.each([
    [-60, 0],
    [0, 0],
    [50, 0],
    [51, 1],
    [75, 1],
    [76, 2],
    [100, 2],
    [101, 3],
    [150, 3],
    [151, 4],
    [300, 4],
    [301, 5],
    [900, 5],
  ])('for a rating gap of %i is %i more for each survivor', (gap, extra) =>
    expect(xp(mordheim().play(against(65 + gap)), 'Anna', 'Lads')).toEqual([21 + extra, 1 + extra]),
  );

  test('for an underdog is measured against the strongest opponent', () => {
    expect(xp(mordheim().play(against(116, 141, 70)), 'Lads')).toEqual([3]);
  });

  test('for an underdog goes by the ratings before the battle', () => {
    const game = mordheim().play(setXp('Cato', 71));
    expect(xp(game.play(drew({ fell: { Cato: [11], Anna: [11] } })), 'Lads', 'Ghouls')).toEqual([2, 1]);
  });
});

describe('an advance', () => {
  test.each([
    ['hero', [2, 4, 6, 8, 11, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 57, 63, 69, 76, 83, 90]],
    ['henchman', [2, 5, 9, 14]],
    ['hired-sword', [2, 5, 9, 14]],
  ])('falls due for a %s at each threshold and nowhere else', (role, thresholds) => {
    const game = mordheim().play(recruit('Reds', 'Novice', { role, type: 'Ogre' }));
    const due = range(1, 100).map((total) => game.copy().play(setXp('Novice', total)).advancesDue('Novice'));
    expect(range(1, 100).filter((total) => due[total - 1] > (due[total - 2] ?? 0))).toEqual(thresholds);
    expect(due.at(-1)).toBe(thresholds.length);
  });

  test('is not given for the experience that a hero is hired with, and one battle can bring several', () => {
    const game = mordheim().play(recruit('Reds', 'Veteran', { counters: { xp: '7' }, asHeStands: false }));
    expect(game.advancesDue('Veteran')).toBe(0);
    expect(game.play(drew({ after: { Veteran: [{ 'Enemies put out': 3 }] } })).advancesDue('Veteran')).toBe(2);
  });

  test('is rolled on the heroes’ table by a hired sword', () => {
    expect(mordheim().play(hiredSword('Warlock'), setXp('Sellsword', 2)).asks(advance('Sellsword')).label).toBe(
      'Hero Advance',
    );
  });

  const HERO = [
    [5, 'skill'],
    [6, 'die', 'S', 'A'],
    [7, 'choice', 'WS', 'BS'],
    [8, 'die', 'I', 'Ld'],
    [9, 'die', 'W', 'T'],
    [12, 'skill'],
  ];

  test.each(TWO_DICE)('of %i for a hero', (dice) => {
    const [how, first, second] = rowOf(HERO, sumOf(dice));
    const after = (answer) =>
      mordheim()
        .play(setXp('Anna', 24), advance('Anna', dice, answer))
        .condition('Anna');
    if (how === 'skill') expect(after('Dodge')).toEqual({ traits: ['Skill: Dodge'] });
    if (how === 'die')
      for (const die of D6) expect(after(die)).toEqual({ forGood: { [die <= 3 ? first : second]: 1 } });
    if (how === 'choice') for (const stat of [first, second]) expect(after(stat)).toEqual({ forGood: { [stat]: 1 } });
  });

  const HENCHMAN = [[4, 'I'], [5, 'S'], [7, 'WS', 'BS'], [8, 'A'], [9, 'Ld'], [12]];

  test.each(TWO_DICE)('of %i for a group', (dice) => {
    const stats = rowOf(HENCHMAN, sumOf(dice));
    const game = mordheim().play(setXp('Lads', 2));
    if (stats.length === 0) expect(game.asks(advance('Lads', dice)).label).toBe('What is the new hero called?');
    for (const stat of stats)
      expect(gained(game.copy().play(advance('Lads', dice, ...(stats.length > 1 ? [stat] : []))), 'Lads')).toEqual({
        [stat]: 1,
      });
  });

  test('takes the other stat of the pair if one is at its maximum, and any stat if both are', () => {
    const game = mordheim().play(edit('Anna', { stats: { S: '4', WS: '6', W: '3', T: '4' } }));
    expect(gained(game.copy().play(hero(6), hero(7)), 'Anna')).toEqual({ A: 1, BS: 1 });
    expect(game.offers(hero(9))).toEqual(['BS', 'I', 'A', 'Ld']);
  });

  test('can win back a point that an injury took from a stat at its maximum', () => {
    const game = mordheim()
      .play(edit('Anna', { stats: { T: '4', W: '3' } }))
      .play(annaRolls(26));
    expect(game.play(hero(9)).stat('Anna', 'T')).toBe(4);
  });

  test('raises each of a group’s stats once, and is rolled again for one that has risen or is at its maximum', () => {
    const game = mordheim().play(setXp('Lads', 14), edit('Lads', { stats: { S: '4' } }));
    game.play(advance('Lads', 11), advance('Lads', 11, 14, 33, 'WS'), advance('Lads', 33), advance('Lads', 33, 44));
    expect(gained(game, 'Lads')).toEqual({ I: 1, WS: 1, BS: 1, A: 1 });
  });

  test.each([
    ['Human', '4 6 6 4 4 3 6 4 9'],
    ['Elf', '5 7 7 4 4 3 9 4 10'],
    ['Dwarf', '3 7 6 4 5 3 5 4 10'],
    ['Ogre', '6 6 5 5 5 5 6 5 9'],
    ['Halfling', '4 5 7 3 3 3 9 4 10'],
    ['Beastman', '5 7 6 4 5 4 6 4 9'],
    ['Possessed', '6 8 0 6 6 4 7 5 10'],
    ['Vampire', '6 8 6 7 6 4 9 4 10'],
    ['Skaven', '6 6 6 4 4 3 7 4 7'],
    ['Ghoul', '5 5 2 4 5 3 5 5 7'],
    ['Orc', '4 6 6 4 5 3 5 4 9'],
    ['Goblin', '4 5 6 4 4 3 6 4 7'],
  ])('stops at the %s maximums, %s', (race, line) => {
    const maximums = Object.fromEntries(line.split(' ').map((value, column) => [STATS[column], value]));
    const advanced = (stats) => mordheim().play(edit('Anna', { stats, fields: { race } }), hero(7));
    expect(advanced(maximums).said).toContain('Every stat is at its maximum.');
    for (const stat of STATS.filter((stat) => maximums[stat] > 0))
      expect(gained(advanced({ ...maximums, [stat]: `${maximums[stat] - 1}` }), 'Anna')).toEqual({ [stat]: 1 });
  });
});

describe('The Lad’s Got Talent', () => {
  test('makes a hero with the group’s type, experience, increases and equipment, and the rest roll again', () => {
    const game = mordheim().play(setXp('Lads', 5), advance('Lads', 14));
    game.play(advance('Lads', 66, 'Piet', 11, 'Dodge', 55, 44));
    expect(game.get('Piet')).toMatchObject({ role: 'hero', type: 'Warriors', counters: { xp: 5 } });
    expect(game.condition('Piet')).toEqual({ forGood: { S: 1 }, traits: ['Skill: Dodge'] });
    expect([game.items('Piet'), game.items('Lads'), game.count('Lads', 'members')]).toEqual([['Spear'], ['Spear'], 2]);
    expect([gained(game, 'Lads'), game.advancesDue('Piet'), game.advancesDue('Lads')]).toEqual([{ S: 1, A: 1 }, 0, 0]);
    expect(game.play(setXp('Piet', 6)).advancesDue('Piet')).toBe(1);
  });

  test('ends a group of one', () => {
    const game = mordheim().play(
      byHand('Lads', 'setCounter', 'Members', 1),
      setXp('Lads', 2),
      advance('Lads', 66, 'Piet', 11, 'Dodge'),
    );
    expect([game.get('Lads').gone, game.field('Reds', 'warriors'), game.items('Reds')]).toEqual(['Promoted', 3, []]);
  });

  test('is rolled again when the warband has six heroes', () => {
    const game = mordheim().play(
      setXp('Lads', 2),
      ...['Three', 'Four', 'Five'].map((name) => recruit('Reds', name, {})),
    );
    expect(game.asks(advance('Lads')).layout.barred).toEqual([]);
    expect(game.play(recruit('Reds', 'Six', {})).asks(advance('Lads')).layout.barred).toEqual([10, 11, 12]);
  });
});

describe('the rating', () => {
  test('is 5 a warrior or 20 if large, plus experience for each member, absent or not, with its working', () => {
    const game = mordheim()
      .play(edit('Bram', { fields: { large: true } }))
      .play(annaRolls(35, 1));
    const field = game.state.campaign.rules.fields.find(({ id }) => id === 'rating');
    const working = [
      { label: 'Anna', amount: 26, working: '1 × (5 + 21 experience)' },
      { label: 'Bram', amount: 41, working: '1 × (20 + 21 experience)' },
      { label: 'Lads', amount: 18, working: '3 × (5 + 1 experience)' },
    ];
    expect([game.field('Reds', 'rating'), new Evaluator(game.state).working(game.get('Reds'), field)]).toEqual([
      85,
      working,
    ]);
  });

  test.each([
    ['Halfling Scout', 5],
    ['Elf Ranger', 12],
    ['Troll Slayer', 12],
    ['Warlock', 16],
    ['Freelancer', 21],
    ['Pit Fighter', 22],
    ['ogre', 25],
  ])('counts a hired %s as %i plus experience', (type, base) =>
    expect(
      mordheim()
        .play(hiredSword(type, { counters: { xp: '3' } }))
        .field('Reds', 'rating'),
    ).toBe(65 + base + 3),
  );

  test('of a hired sword whom the rules do not list is asked for', () => {
    expect(mordheim().asks(hiredSword('Bard')).label).toBe('The base rating');
  });
});
