import { id, name } from '../base/schemas.ts';
import { capitalised } from '../base/words.ts';
import { z } from '../base/zod.ts';
import { colour } from './emblem.ts';
import { doc, maybe } from './notation.ts';

const words = z.strictObject({
  force: maybe(name, 'Its word for a force, in lower case, such as "warband"'),
  forces: maybe(name, 'The plural, if it takes more than an "s"'),
  character: maybe(name, 'Its word for one line of a roster, in lower case, such as "unit"'),
  stash: maybe(name, 'Its word for a force’s spare equipment, in lower case, such as "arsenal"'),
  casualty: maybe(name, 'What a casualty was, such as "taken out of action"'),
  fates: maybe(z.record(id, name), 'How a report tells each fate, by its id: "died", "was dismissed"'),
  departed: maybe(z.array(id), 'The fates that do not put a character in the hall of the fallen'),
  units: maybe(z.record(id, name), 'What follows an amount of a counter, by its id, such as "gc"'),
  killCounter: maybe(id, 'The counter that a character’s kills are added to'),
});

const LETTERINGS = ['book', 'capitals', 'plain'] as const;
const SHAPES = ['shield', 'banner', 'pennant', 'badge'] as const;

const look = z.strictObject({
  colour: doc(colour, 'Of the side bar and of headings on paper. It is darkened until text can be read with it'),
  trim: maybe(colour, 'Of the rules and edges that set it off'),
  lettering: maybe(z.enum(LETTERINGS), 'Of titles. `book`, if left out'),
  shape: maybe(z.enum(SHAPES), 'Of a force’s monogram. `shield`, if left out'),
});

/** The sections of a rule set that change how a campaign reads and looks, and never how it plays. */
export const flavourSections = {
  words: maybe(words, 'The game’s own words, for screens and reports'),
  look: maybe(look, 'The game’s colours and lettering'),
};

export type Words = z.infer<typeof words>;
export type Look = z.infer<typeof look>;
export type Shape = (typeof SHAPES)[number];

export interface Flavour {
  words?: Words;
  look?: Look;
}

/** "warband". */
export const forceWord = ({ words }: Flavour): string => words?.force ?? 'force';
export const forcesWord = (rules: Flavour): string => rules.words?.forces ?? `${forceWord(rules)}s`;

export const characterWord = ({ words }: Flavour): string => words?.character ?? 'character';

export const stashWord = ({ words }: Flavour): string => words?.stash ?? 'stash';
export const stashTitle = (rules: Flavour): string => capitalised(stashWord(rules));

/** "Add a unit". */
export const addCharacterWords = (rules: Flavour): string => `Add a ${characterWord(rules)}`;

/** "Warband sheet". */
export const sheetTitle = (rules: Flavour): string => `${capitalised(forceWord(rules))} sheet`;

/** It follows "was": "taken out of action". */
export const casualtyWords = ({ words }: Flavour): string => words?.casualty ?? 'a casualty';

const USUAL_LOOK: Required<Look> = { colour: '#7c2418', trim: '#a9834f', lettering: 'book', shape: 'shield' };

export const lookOf = ({ look }: Flavour): Required<Look> => ({ ...USUAL_LOOK, ...look });
