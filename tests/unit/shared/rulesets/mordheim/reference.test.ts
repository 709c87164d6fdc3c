import { expect, test } from 'vitest';
import { muster } from '../../../../../scripts/play/list-moves.ts';
import { byHand } from '../../../../../scripts/play/moves.ts';
import { distinctTerms, isBlank, reminderLine, termsIn } from '../../../../../shared/model/glossary.ts';
import { livingOf } from '../../../../../shared/model/state.ts';
import { termsFor } from '../../../../../shared/rules/terms.ts';
import { Game } from '../../../support/game.ts';
import { band, REFERENCE, rules } from '../../../support/warbands.ts';

const namesOf = (terms) => terms.flatMap((term) => (isBlank(term) ? [] : term.name)).sort();

/** The second line of a small warband, called Subject. */
function savesOf(list, [leader, ...others], ...moves) {
  const [type, items] = others[0] ?? leader;
  const lines = [...(others.length > 0 ? [leader] : []), [type, items, { name: 'Subject' }]];
  const game = Game.of(rules, muster('Band', 'Pat', list, [...lines, [FILLER[list], '', { models: 2 }]]));
  for (const move of moves) game.play(move);
  return { save: game.field('Subject', 'save'), saves: game.field('Subject', 'saves') };
}
const FILLER = { Reikland: 'Warrior', Dwarfs: 'Beardling', Bretonnians: 'Bowman', Beastmen: 'Ungor' };

test('a Youngblood in light armour saves on 6+, whatever the buckler and helmet', () => {
  const lines = [['Captain'], ['Youngblood', 'Light armour, Buckler, Helmet']];
  expect(savesOf('Reikland', lines)).toEqual({ save: '6+', saves: '' });
});

test('a Clansman with heavy armour, shield and halberd has 4+, 5+ in melee, and stays at M3', () => {
  const lines = [['Noble'], ['Clansman', 'Heavy armour, Shield, Halberd']];
  expect(savesOf('Dwarfs', lines)).toEqual({ save: '4+', saves: '4+ on foot at M3, 5+ in melee' });
});

test('a Questing Knight with heavy armour, shield and a barded warhorse has 2+ at M8, and 4+ on foot at M3', () => {
  const lines = [['Questing Knight', 'Heavy armour, Shield, Warhorse, Bretonnian barding']];
  expect(savesOf('Bretonnians', lines)).toEqual({ save: '2+', saves: '2+ mounted at M8; 4+ on foot at M3' });
});

test('a Bestigor with light armour, shield and Shaggy Hide has 4+', () => {
  const lines = [['Chieftain'], ['Bestigor', 'Light armour, Shield']];
  const hide = byHand('Subject', 'addMark', 'Skill', { Detail: 'Shaggy Hide' });
  expect(savesOf('Beastmen', lines, hide)).toEqual({ save: '4+', saves: '' });
});

test('the reference warband needs 17 entries, and only its Captain has a save', () => {
  const game = Game.of(rules, muster('Band', 'Pat', 'Reikland', REFERENCE));
  const warriors = livingOf(game.state, game.get('Band'));
  // prettier-ignore
  expect(namesOf(distinctTerms(warriors.flatMap((warrior) => termsFor(game.state, warrior))))).toEqual([
    'Axe', 'Bow', 'Concussion', 'Dagger', 'Double-handed weapon', 'Expert Swordsmen', 'Hand-to-hand', 'Helmet', 'Light armour',
    'Mace', 'Parry', 'Pistol', 'Prepare shot', 'Reikland Leader', 'Strike last', 'Sword', 'Two-handed',
  ]);
  expect(warriors.map(({ name }) => game.field(name, 'save')).filter(Boolean)).toEqual(['6+']);
});

test('a Vampire causes fear, and a Necromancer’s spell says what it does', () => {
  const game = band('Undead');
  const terms = (name) => namesOf(termsFor(game.state, game.get(name), false));
  expect(terms('Chief')).toEqual(['Fear', 'Immune to poison', 'Immune to psychology', 'Leader', 'No Pain']);
  expect(terms('Second')).toEqual(['Lifestealer', 'Wizard']);
});

test.each([
  ['Gromril axe', 'Range Melee · S User · Save −2'],
  ['Double-handed gromril axe', 'Range Melee · S User +2 · Save −1 · Two-handed, Strike last'],
  ['Ithilmar sword', 'Range Melee · S User · Parry, Ithilmar'],
  ['Brace of pistols', 'Range 6" · S 4 · Save −2 · Prepare shot, Hand-to-hand'],
  ['Heirloom brace of pistols', 'Range 6" · S 4 · Save −2 · Prepare shot, Hand-to-hand'],
])('%s reads “%s”', (name, line) => {
  expect(
    reminderLine(
      rules,
      rules.items.find((item) => item.name === name),
    ),
  ).toBe(line);
});

test('every skill, spell and item has a reminder, and every keyword is in the glossary', () => {
  const { skills, items, types, glossary } = termsIn(rules);
  expect([...skills, ...items, ...glossary].filter(isBlank).map(({ name }) => name)).toEqual([]);
  const used = [...skills, ...items, ...types, ...glossary].flatMap(({ keywords = [], see = [] }) => [
    ...keywords,
    ...see,
  ]);
  expect(used.filter((word) => !glossary.some(({ id }) => id === word))).toEqual([]);
});
