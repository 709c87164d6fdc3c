import { expect, test } from 'vitest';
import { recruit } from '../../../../scripts/play/moves.ts';
import { Game } from '../../support/game.ts';
import { importing } from '../../support/routes.ts';
import { band, rules } from '../../support/warbands.ts';

const PLATE = 'Att’la’s Plate Mail';
const imported = (name, stats, items) =>
  Game.of(
    rules,
    importing(
      { characters: [{ name, type: name, count: 1, points: 0, stats, items }] },
      { faction: 'possessed', isUnderWay: true },
    ),
  );

test('a veteran who is typed with W 2 and armour that gives +1 W has W 2', () => {
  const typed = { type: 'Champion', role: 'hero', stats: '4 4 3 3 3 2 3 1 7', items: PLATE, asHeStands: true };
  expect(
    band()
      .play(recruit('Band', 'Otto', typed))
      .stat('Otto', 'W'),
  ).toBe(2);
});

test.each([
  ['holds its armour’s +1 W already', 'Magister', { W: '2' }, PLATE, 'W', 2],
  ['gives no stats has the type’s W 1 and the armour’s +1', 'Magister', {}, PLATE, 'W', 2],
  ['holds a mutation’s +1 M already', 'Mutant', { M: '5' }, 'Cloven Hoofs', 'M', 5],
  ['gives no stats has the type’s M 4 and the mutation’s +1', 'Mutant', {}, 'Cloven Hoofs', 'M', 5],
])('a file that %s', (_, name, stats, item, stat, shown) => {
  expect(imported(name, stats, [item]).stat(name, stat)).toBe(shown);
});

test('a spell that a file lists is the spell that dice would give, with its difficulty', () => {
  const { marks } = imported('Magister', {}, ['Eye of God']).get('Magister');
  expect(marks).toMatchObject([{ label: 'Spell', detail: 'Eye of God (difficulty 7)', listed: 'eye-of-god' }]);
});
