import { folded } from '../../base/words.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { allSkills } from '../../model/listed.ts';
import { quoted } from '../plain-text.ts';

// A comma parts two items, but some names have one: "Hammer, Staff or Mace", "Rhino, Legion".

const MOST_PIECES = 6;
const CONTINUATION = /^(?:the|of|or|and|with|each)\b/i;

/** The names with a comma that the rules know, as they are compared. */
export function namesWithCommas(rules: RuleSet): Set<string> {
  const catalogued = (rules.catalogues ?? []).flatMap(({ itemTag, entries }) => (itemTag ? entries : []));
  const names = [...(rules.items ?? []), ...allSkills(rules)].flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  return new Set([...names, ...catalogued.map(({ name }) => name)].filter((name) => name.includes(',')).map(folded));
}

/** Puts together again each run of pieces that is one known name, the longest first. */
export function rejoined(pieces: string[], isKnown: (text: string) => boolean): string[] {
  const whole: string[] = [];
  for (let at = 0; at < pieces.length;) {
    const run = pieces.slice(at, at + MOST_PIECES);
    while (run.length > 1 && !isKnown(run.join(', '))) run.pop();
    whole.push(run.join(', '));
    at += run.length;
  }
  return whole;
}

/**
 * Points out each of a list's names that may be the end of the one before: it starts like the middle of a sentence,
 * or it is among the `endings` that follow a comma in the names of units.
 */
export function doubtsAbout(names: string[], endings: ReadonlySet<string>): string[] {
  const isSmall = (name: string): boolean => /^\p{Ll}/u.test(name);
  // In "Sword, shield, helmet" a small letter says nothing.
  const capitalises = names.slice(1).some((name) => /^\p{Lu}/u.test(name)) || / \p{Lu}/u.test(names[0] ?? '');
  return names.flatMap((name, at) => {
    const continues = CONTINUATION.test(name) || (capitalises && isSmall(name)) || endings.has(folded(name));
    return at > 0 && continues
      ? `${quoted(`${names[at - 1]}, ${name}`)} was read as two items. If it is one, put it in quotation marks.`
      : [];
  });
}
