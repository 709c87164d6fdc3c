import { series, uncapitalised } from '../base/words.ts';

// Grammar: these choose the form that a name or label takes in a sentence, and never what the sentence says.

/** A label that can follow "was": "Shaken", "Badly Wounded", "Sold to the Pits". "Smashed Leg" cannot. */
const PARTICIPLE =
  /^(\w+ly )?((?!hatred)\w+[^e]ed|\w+[kv]en|dead|sold|held|lost|slain|written|missing)( (in|by|to|off|for|of|with|out)\b.*)?$/i;

export const isParticiple = (label: string): boolean => PARTICIPLE.test(label);

/** A label that is a deed by itself, and takes no "was". */
export const isOwnDoing = (label: string): boolean => /^(escaped|fled|recovered|survived)\b/i.test(label);

const VOWEL_SOUND = /^(?!uni[cft]|us[ae]|eu|one\b)[aeiou]|^(hour|hono|heir)/i;

export const withArticle = (noun: string): string => `${VOWEL_SOUND.test(noun) ? 'an' : 'a'} ${noun}`;

const UNCOUNTED = /([^su]s|armou?r|mail|plate|barding|powder|water|\bale|wine|venom|poison|ammunition)$/i;

/** "a lucky charm", "light armour", "a brace of pistols". A name with a second capital is a proper one, and stays. */
export function itemPhrase(name: string): string {
  if (/\s\p{Lu}/u.test(name) || /^(an?|the|\d+) /i.test(name)) return name;
  const noun = uncapitalised(name);
  const [head = noun] = noun.split(/ of | and | \(/);
  return UNCOUNTED.test(head) ? noun : withArticle(noun);
}

export const withStop = (text: string): string => (/[.?!…]”?$/.test(text) ? text : `${text}.`);

export const looksPlural = (name: string): boolean => name.endsWith('s');

/** A rule set's own words are written for one: "was dismissed", "removed as a casualty". */
export const forSeveral = (words: string): string =>
  words.replace(/^was /, 'were ').replace(/\ba casualty$/, 'casualties');

/** "dismissed", of "was dismissed". */
export const asHeading = (words: string): string => words.replace(/^was /, '');

/** A unit such as "advances earned" brings its own verb. */
export const verbOf = (unit: string): string | undefined => /\S (\w+ed)$/.exec(unit)?.[1];

/** A clause that holds a list of its own is set off by a comma. */
export function runOn(clauses: string[]): string {
  const isInvolved = clauses.slice(0, -1).some((clause) => /, | and /.test(clause));
  return isInvolved ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}` : series(clauses);
}
