import { expect, test } from 'vitest';
import { readRosterText } from '../../../../shared/import/roster/read.ts';

test('a list written by hand keeps its gold, and the equipment and spells on lines that are not indented', () => {
  const { characters, stash, problems } = readRosterText(`Warband: The Night Watch
Gold: 35 gc

Vampire (140 gc)
M6 WS4 BS4 S4 T4 W2 I5 A2 Ld8
Equipment: dagger, sword, light armour

Necromancer (38 gc)
Equipment: dagger, mace
Spells: Lifestealer`);
  expect(characters).toMatchObject([
    { name: 'Vampire', points: 140, items: ['dagger', 'sword', 'light armour'] },
    { name: 'Necromancer', points: 38, items: ['dagger', 'mace'], marks: [{ name: 'Lifestealer' }] },
  ]);
  expect(stash).toEqual([{ name: 'Gold', count: 35 }]);
  expect(problems).toContainEqual(expect.stringContaining('M6 WS4'));
});
