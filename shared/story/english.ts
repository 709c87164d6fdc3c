/** A label that can follow "was": "Shaken", "Badly Wounded", "Sold to the Pits". "Smashed Leg" cannot. */
const PARTICIPLE =
  /^(\w+ly )?((?!hatred)\w+[^e]ed|\w+[kv]en|dead|sold|held|lost|slain|written|missing)( (in|by|to|off|for|of|with|out)\b.*)?$/i;

export const isParticiple = (label: string): boolean => PARTICIPLE.test(label);

/** A label that is a deed by itself, and takes no "was". */
export const isOwnDoing = (label: string): boolean => /^(escaped|fled|recovered|survived)\b/i.test(label);

/** A label in the middle of a sentence. "XP" keeps its capitals. */
export function uncapitalised(label: string): string {
  return /^\p{Lu}\p{Ll}/u.test(label) ? label.charAt(0).toLowerCase() + label.slice(1) : label;
}

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

const UNCOUNTED =
  /([^su]s|armou?r|mail|plate|barding|powder|water|ale|wine|venom|poison|garlic|lotus|shade|ammunition)$/i;

/** "a lucky charm", "light armour", "a brace of pistols". A name with a second capital is a proper one, and stays. */
export function itemPhrase(name: string): string {
  if (/\s\p{Lu}/u.test(name) || /^(an?|the|\d+) /i.test(name)) return name;
  const noun = uncapitalised(name);
  const [head = noun] = noun.split(/ of | and | \(/);
  return UNCOUNTED.test(head) ? noun : withArticle(noun);
}

export const withStop = (text: string): string => (/[.?!…]”?$/.test(text) ? text : `${text}.`);
