import type { MarkRule, Way } from '../../model/rule-set.ts';
import { gains } from '../phrases.ts';
import { allOf, idOf, inBook, is, ofBooks, type Book } from './terms.ts';
import { onAWeapon } from './weapons.ts';

interface Terms {
  /** What else must hold of its bearer. */
  needs?: string;
  /** It turns one of these into the relic. */
  becomes?: 'weapon' | 'melee weapon';
  stats?: MarkRule['stats'];
}
type Relic = string | [name: string, terms: Terms];

/** The least rank that may take each grade, and its Crusade points. */
const GRADES = {
  Artificer: { rank: 0, points: 1 },
  Antiquity: { rank: 3, points: 2 },
  Legendary: { rank: 4, points: 3 },
};
type Grade = keyof typeof GRADES;

const PSYKER = { needs: is('PSYKER') };
const NO_PSYKER = { needs: `!${is('PSYKER')}` };

// prettier-ignore
const LINES: [Book, Grade, Relic[]][] = [
  ['tyrannic', 'Artificer', ['Crimson Medallion of Bastior', 'Biosplint Gland', ['Artificer Weapon', { becomes: 'weapon' }], 'Master-crafted Armour']],
  ['tyrannic', 'Antiquity', ['Sigil of Sol', ['Cranium Obscura', NO_PSYKER], 'Shadesplinter Cloak', 'Lantern of Detestation', ['Shard of Dying Light', PSYKER], ['Archeotech Nano-med', { needs: is('INFANTRY') }]]],
  ['tyrannic', 'Legendary', ['Gheist Prism Field', 'Vertebrax of Vodun', 'Vortex Grenade', 'Null-field Disruptor']],
  ['pariah', 'Artificer', ['Blackstone Compass', 'Veil of Ancients', ['Treasure of the Technomandrites', { becomes: 'weapon' }], ['Armour of the Soulless Sentry', { stats: { T: 1, Sv: -1 } }]]],
  ['pariah', 'Antiquity', [['Noctilith Sigil', NO_PSYKER], 'Dolmen Key', 'Vantachren’s Mirror', 'Eye of Mars']],
  ['pariah', 'Legendary', ['Blade of the Dynast', ['Noctic Shield', { stats: { T: 1, W: 1 } }], 'Rod of the Omnissiah']],
  ['nachmund', 'Artificer', ['Strategic Laurels', 'Conversion Field', ['Gene-toxin Autofont', { becomes: 'melee weapon' }], 'Auto-medicae']],
  ['nachmund', 'Antiquity', [['Sigil of Psychic Amplification', PSYKER], 'Hammer of the Heavens', 'Maelstrom Clarion', 'Displacer Field']],
  ['nachmund', 'Legendary', [['Fate-forged Weapon', { becomes: 'melee weapon' }], 'Gloaming Mantle', 'Lyreth’s Mirror']],
];

function read(relic: Relic): Terms & { id: string; label: string } {
  const [label, terms] = typeof relic === 'string' ? [relic] : relic;
  return { id: idOf(label), label, ...terms };
}

export const RELIC_MARKS: MarkRule[] = LINES.flatMap(([book, grade, relics]) =>
  relics.map(read).map(({ id, label, stats }) => ({
    id,
    label,
    text: `${grade} relic.`,
    tags: ['honour'],
    amount: GRADES[grade].points,
    onlyWith: ofBooks(book),
    ...(stats && { stats }),
  })),
);

/** A force holds each relic once at most. */
export const RELIC_WAYS: Way[] = LINES.map(([book, grade, relics]) => {
  const options = relics.map(read).map(({ id, label, needs, becomes }) => ({
    value: id,
    label,
    when: allOf(`force.holds('${id}') == 0`, needs),
    steps: [becomes ? onAWeapon({ mark: id }, `Which ${becomes} becomes the relic?`) : gains(id)],
  }));
  const { rank } = GRADES[grade];
  const isAnyLeft = `(${options.map(({ when }) => when).join(' || ')})`;
  return {
    id: book + grade,
    label: `${grade} relic`,
    when: allOf(inBook(book), is('CHARACTER'), rank > 0 && `self.rankIn('xp') >= ${rank}`, isAnyLeft),
    steps: [{ do: 'ask', type: 'choice', bind: 'relic', label: 'Which relic?', options }],
  };
});
