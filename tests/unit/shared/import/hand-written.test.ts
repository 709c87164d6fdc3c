import { expect, test } from 'vitest';
import { guideOf } from '../../../../shared/import/roster/guide.ts';
import { accountOf, readRosterText } from '../../../../shared/import/roster/read.ts';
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
  expect(characters.map(({ stats }) => stats.Ld)).toEqual(['8', undefined]);
  expect(problems).toEqual([]);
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

const MORDHEIM = guideOf(builtInRules('mordheim'));
const VAMPIRE = { M: '6', WS: '4', BS: '4', S: '4', T: '4', W: '2', I: '5', A: '2', Ld: '8' };

test('a list with no prices gives the types that the lists have, and says what it took for its title', () => {
  const text = 'Night Watch\nVampire\nSword, dagger\nNecromancer: mace\nHenchmen\n3 Zombies';
  expect(readRosterText(text, '', MORDHEIM)).toMatchObject({
    name: 'Night Watch',
    characters: [
      { name: 'Vampire', items: ['Sword', 'dagger'] },
      { name: 'Necromancer', items: ['mace'] },
      { name: 'Zombies', count: 3 },
    ],
    problems: [expect.stringContaining('no stats'), 'Line 1 was taken for the name of the list.'],
  });
});

test('of a list with no prices and no known types, the user is asked which lines are characters', () => {
  const lines = ['Ulf: sword, dagger', 'Eir: bow', 'Odo: axe'];
  const asked = accountOf(lines.join('\n'));
  expect(asked.refusal).toMatch(/say which lines are characters/);
  expect(asked.lines.map(({ text }) => text)).toEqual(lines);
  const chosen = new Map(lines.map((line) => [line, 'character']));
  expect(readRosterText(lines.join('\n'), '', { chosen }).characters).toMatchObject([
    { name: 'Ulf', items: ['sword', 'dagger'] },
    { name: 'Eir' },
    { name: 'Odo' },
  ]);
});

test.each([
  ['M6 WS4 BS4 S4 T4 W2 I5 A2 Ld8', []],
  ['  - Stats: M 6, WS 4, BS 4, S 4, T 4, W 2, I 5, A 2, Ld 8', []],
  ['M WS BS S T W I A Ld\n6  4  4 4 4 2 5 2 8', []],
  ['M\tWS\tBS\tS\tT\tW\tI\tA\tLd\n6\t4\t4\t4\t4\t2\t5\t2\t8', []],
  ['  M6 WS4 BS4 S4 T4 W2 I5 A2 Ld8 XP20', []],
  ['6 4 4 4 4 2 5 2 8', ['Stats with no labels were read as M WS BS S T W I A Ld.']],
  ['6/4/4/4/4/2/5/2/8', ['Stats with no labels were read as M WS BS S T W I A Ld.']],
])('%j under a name is that character’s stats', (written, problems) => {
  const roster = readRosterText(`Vampire\n${written}\nEquipment: sword`, '', MORDHEIM);
  expect(roster).toMatchObject({ characters: [{ name: 'Vampire', stats: VAMPIRE, items: ['sword'] }], problems });
});

test.each([
  ['too few for their labels', 'M WS BS S T\n6 4 4 4'],
  ['a second line of them', 'M6 WS4 BS4 S4\nM8 WS0 BS0 S3'],
])('stats that are %s are pointed out', (_, written) => {
  expect(readRosterText(`Vampire (110 gc)\n${written}`).problems).toContainEqual(expect.stringContaining('line 3'));
});

test('an unknown name over stats is a character, and the reader says that it guessed', () => {
  expect(readRosterText('Ulf\nM4 WS4 BS3 S3')).toMatchObject({
    characters: [{ name: 'Ulf', stats: { M: '4', WS: '4', BS: '3', S: '3' } }],
    problems: ['Line 1 was taken for a character, as stats follow it.'],
  });
});

test.each(['Night Watch\n', 'Night Watch\n\n', 'Night Watch\nHeroes\n', 'NIGHT WATCH\nHEROES\n'])(
  '%j over the first character gives the list’s title',
  (top) => expect(readRosterText(`${top}Vampire (110 gc)`).name).toMatch(/^night watch$/i),
);

test('a terminal’s colour codes round a line change nothing', () => {
  expect(readRosterText('\u001b[32mUlf - 60 gc: Sword\u001b[0m')).toEqual(readRosterText('Ulf - 60 gc: Sword'));
});

test('stats after a name’s colon are no item', () => {
  expect(readRosterText('Vampire: M6 WS4 BS4 S4 T4 W2 I5 A2 Ld8, sword', '', MORDHEIM).characters).toMatchObject([
    { stats: VAMPIRE, items: ['sword'] },
  ]);
});

test('a first line that could be a title or a type is pointed out', () => {
  const { problems } = readRosterText('Witch Hunters\n\nWitch Hunter Captain: sword', '', MORDHEIM);
  expect(problems).toContain('Line 1 may be the name of the list.');
});
