import type { MarkRule, Table } from '../../model/rule-set.ts';
import { rowsOfMarks } from './scars.ts';
import { allOf, BOOKS, idOf, inBook, is, ofBooks, type Book } from './terms.ts';

/** A name, or a name with what it changes on the card. */
type Trait = string | [name: string, card: Pick<MarkRule, 'stats' | 'text'>];
type Line = [book: Book, name: string, fits: string, traits: Trait[]];

const ONE_MODEL = 'For one model.';
const BIG = `(${is('MONSTER')} || ${is('VEHICLE')})`;
const LEADER = `${is('CHARACTER')} && !${BIG}`;

// prettier-ignore
const LINES: Line[] = [
  ['tyrannic', 'Character', LEADER,
    ['Born Hunter', 'Bio-acid Burns', 'Natural Leader', 'Deadly Combatant', 'Shadow Stalker', 'Death Incarnate']],
  ['tyrannic', 'Vehicle', `${is('VEHICLE')} && !${is('WALKER')}`,
    ['Blessed Hull', 'Focused Gunners', 'Reinforced Superstructure', 'Elite Crew', ['Archeotech Power Cell', { stats: { M: 2 } }], 'Auto-repair Nodes']],
  ['tyrannic', 'Infantry', is('INFANTRY'),
    ['Battle-scarred Resistance', 'Vanguard Espionage', ['Obdurate Obedience', { stats: { OC: 1 } }], 'Resolute Veterans', 'Only the Swift Survive', 'Headhunters']],
  ['tyrannic', 'Mounted', is('MOUNTED'),
    [['Hunter’s Celerity', { stats: { M: 2 } }], 'High-speed Gunnery', 'Predatory Urge', 'Mounted Guerrillas', 'Encircling Raptors', 'Tireless Raiders']],

  ['pariah', 'Character', LEADER,
    ['Lead from the Front', 'Horror-hardened', ['Arch Acquisitor', { stats: { OC: 3 }, text: ONE_MODEL }], 'Claim Stalker', ['Heroic Constitution', { stats: { W: 1 }, text: ONE_MODEL }], 'Duellist']],
  ['pariah', 'Monster or Vehicle', BIG,
    ['Hardened Defences', ['Totemic Presence', { stats: { OC: 2 }, text: ONE_MODEL }], 'Tank Hunter', 'Stubborn Explorator', 'Heavily Armoured', 'Reaper']],
  ['pariah', 'Infantry', `${is('INFANTRY')} && !${is('CHARACTER')}`,
    ['Battle-scarred Resistance', 'Wraith of Ruin', 'United by Adversity', 'Raiders', 'Purgators', 'Terror Assault']],
  ['pariah', 'Mounted', `${is('MOUNTED')} && !${is('CHARACTER')}`,
    [['Riders of Ruin', { stats: { M: 2 } }], 'Thundering Onslaught', 'Saddleborne Assassins', 'Linebreakers', 'Crushing Charge', 'Blur of Speed']],

  ['nachmund', 'Monster or Vehicle', BIG,
    ['Reinforced Armour', ['Monstrous Momentum', { stats: { M: 2 } }], ['Behemoth', { stats: { W: 2 } }], 'Unrelenting', 'Titan Slayer', ['Talismanic', { text: '+2 XP whenever it is Marked for Greatness.' }]]],
  ['nachmund', 'Infantry', is('INFANTRY'),
    ['Grim Survivors', 'Drop Zone Defenders', ['Strikemasters', { text: '1 RP for each battle in which it is used. Type that under Other RP.' }], 'Tempered in Battle', 'Fleet of Foot', 'Territorial']],
  ['nachmund', 'Mounted', is('MOUNTED'), ['Cavalry Outriders', 'Evasive', 'Shock Cavalry']],
  ['nachmund', 'Jump Pack', is('JUMP PACK'), ['Sleek Interceptors', 'Fiery Descent', 'Take to the Skies']],
  ['nachmund', 'Beast', is('BEAST'), ['Hunting Beasts', 'Pouncing Predators', ['Enhanced Endurance', { stats: { T: 1 } }]]],
  ['nachmund', 'Any unit', '', ['Drop Zone Veterans', 'Stealthy Arrival', 'Precision Insertion']],
];

function markOf(trait: Trait): MarkRule {
  const [label, card] = typeof trait === 'string' ? [trait] : trait;
  const books = LINES.flatMap(([book, , , traits]) => (traits.includes(trait) ? book : []));
  return { id: idOf(label), label, tags: ['honour', 'doubled'], amount: 1, onlyWith: ofBooks(...books), ...card };
}

/** Two books share a trait, which is one mark. */
export const TRAIT_MARKS: MarkRule[] = [
  ...new Map(LINES.flatMap(([, , , traits]) => traits.map(markOf)).map((mark) => [mark.id, mark])).values(),
];

/** `offered` holds while the unit fits the table, and lacks one of its traits. */
export const TRAIT_TABLES = LINES.map(([book, name, fits, traits]): { table: Table; name: string; offered: string } => {
  const marks = traits.map(markOf);
  const held = marks.map(({ id }) => `self.marks.${id}`).join(' + ');
  return {
    name,
    offered: allOf(inBook(book), fits, `${held} < ${marks.length}`),
    table: {
      id: idOf(`${book} ${name}`),
      name: `${name} traits (${BOOKS[book]})`,
      dice: 'D6',
      choosable: 'mayChoose()',
      onlyWith: ofBooks(book),
      rows: rowsOfMarks(marks),
    },
  };
});
