import { expect, test } from 'vitest';
import { guideOf } from '../../../../shared/import/roster/guide.ts';
import { readRosterText } from '../../../../shared/import/roster/read.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';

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

test('a list written by hand can give a name before the type, and every price in bare brackets', () => {
  const text = `Kemal, Yüzbaşı (96): Jezzail (7), Sword (4), Standard armour (15)
Leyla (Jabirean Alchemist) (75): Halberd-gun (20)
Nuri - Janissary (70): Standard armour (15 ducats)
Osman, the Younger (25)`;
  expect(readRosterText(text, '', guideOf(builtInRules('trench-crusade'))).characters).toMatchObject([
    { name: 'Kemal', type: 'Yüzbaşı', points: 96, items: ['Jezzail', 'Sword', 'Standard armour'] },
    { name: 'Leyla', type: 'Jabirean Alchemist', items: ['Halberd-gun'] },
    { name: 'Nuri', type: 'Janissary', items: ['Standard armour'] },
    { name: 'Osman, the Younger' },
  ]);
});
