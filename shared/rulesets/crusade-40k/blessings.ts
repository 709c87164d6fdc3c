import type { Catalogue, MarkRule, Procedure } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { either, gains, note, set } from '../phrases.ts';
import { allOf, BOOKS, idOf, inBook, ofBooks, type Book } from './terms.ts';

export const ALLEGIANCES: Catalogue = {
  id: 'allegiances',
  name: 'Allegiances',
  text: 'Some blessings depend on it. A force that has not said is offered them all.',
  columns: [],
  entries: ['Imperium', 'Chaos', 'Necrons', 'Tyranids', 'Other'].map((name) => ({ name, values: {} })),
};

interface Terms {
  when?: string;
  steps?: Step[];
  /** Shown beside its name. */
  gives?: string;
}

const only = (allegiance: string): Terms => ({ when: `force.allegiance in ['', '${allegiance}']` });
const not = (...allegiances: string[]): Terms => ({ when: `!(force.allegiance in ['${allegiances.join("', '")}'])` });
const AGENDA = { gives: 'a third agenda' };
const XP = { gives: '+1 XP to each unit not destroyed' };
const ONCE_A_PHASE = { when: 'force.marks.augury == 0', steps: [gains('augury')], gives: 'once a phase' };

// prettier-ignore
const BLESSINGS: Record<Book, (string | [name: string, terms: Terms])[]> = {
  tyrannic: [
    'Prepared Positions', 'High Strategy', ['Secret Orders', AGENDA], ['What Doesn’t Kill You', XP], 'Critical Strike',
    'Outmanoeuvre', 'Dedication to the Cause', ['Mass Devouring', only('Tyranids')], ['Hellfire Shells', not('Tyranids')],
  ],
  pariah: [
    'Prepared Positions', 'High Strategy', ['Compartmentalised Plans', AGENDA], ['Defiance Undimmed', XP], 'Fortune Favoured',
    'Desperate Offensive', 'Linchpin Leadership', 'Blackstone Bounty', 'Defend the Dig Site', 'Psychic Shielding',
    ['Noctilith Augury', ONCE_A_PHASE], ['Empowered by Faith', only('Imperium')], ['Rightful Heirs', only('Necrons')],
    ['Unexpected Meddlers', not('Imperium', 'Necrons')],
  ],
  nachmund: [
    'High Strategy', ['Astropathic Communiqué', AGENDA], ['Scars of Experience', XP], 'Tactical Gains', 'Stalwarts', 'Teleportarium',
    ['Drop Zone Denial', only('Imperium')], ['Warp Assault', only('Chaos')], ['Clandestine Goals', not('Imperium', 'Chaos')],
    'Foxholes', 'Counteroffensive Wards', 'Rapid Reinforcements', 'Firestorm', 'Ground Observer', 'Dawn Assault',
  ],
};

export const AUGURY: MarkRule = {
  id: 'augury',
  label: 'Noctilith Augury used',
  lasts: { clock: 'periods', count: 1 },
  onlyWith: ofBooks('pariah'),
};

/** The force picked this blessing for the battle that is being recorded. */
export const wasBlessed = (name: string): string => `'${name}' in force.blessings`;

const linesOf = (book: Book): [string, Terms][] =>
  BLESSINGS[book].map((blessing) => (typeof blessing === 'string' ? [blessing, {}] : blessing));

const ALL_BOOKS = Object.keys(BOOKS) as Book[];

export const BLESSED_WITH_XP = ALL_BOOKS.flatMap(linesOf)
  .flatMap(([name, terms]) => (terms === XP ? wasBlessed(name) : []))
  .join(' || ');

const pickFrom = (book: Book): Step => ({
  do: 'ask',
  type: 'choice',
  bind: 'blessing',
  label: 'Blessing {size(force.blessings) + 1} of {blessings}',
  options: linesOf(book).map(([name, { when, steps = [], gives }]) => ({
    value: idOf(name),
    label: gives ? `${name} (${gives})` : name,
    when: allOf(`!(${wasBlessed(name)})`, when),
    steps: [set('blessings', `force.blessings + ['${name}']`), note(`Blessing: ${name}.`), ...steps],
  })),
});

export const PICK_BLESSINGS: Procedure = {
  id: 'blessings',
  name: 'Crusade blessings',
  for: 'force',
  on: 'beforeBattle',
  steps: [
    {
      do: 'let',
      bind: 'blessings',
      value: "[0, 1, 2, 4][min(passed(battle.armyGap('crusadePoints'), blessingGaps()), 3)]",
      called: 'the underdog’s blessings',
    },
    { do: 'repeat', times: 'blessings', steps: ALL_BOOKS.map((book) => either(inBook(book), [pickFrom(book)])) },
  ],
};
