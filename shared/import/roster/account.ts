import { sum } from 'd3-array';
import { quoted } from '../plain-text.ts';
import type { ImportedCharacter, ImportedRoster, ImportedUnit } from './roster.ts';

/** A figure is stats, money, experience or a total. An aside is left out on purpose, and what is unread is left out in doubt. */
export type LineKind = 'force' | 'character' | 'kit' | 'mark' | 'figure' | 'heading' | 'aside' | 'unread';

/** What was done with one line or row of a file. */
export interface AccountedLine<Kind = LineKind> {
  /** Where the user will find it, such as "Row 4". */
  where: string;
  text: string;
  kind: Kind;
  /** The same for all the lines that are written alike. An army builder's file has none, and cannot be corrected. */
  shape?: string;
  /** What came of it. */
  result: string;
  doubts: string[];
}

/** Every line that holds anything, once, beside the roster that they make. */
export interface Account {
  lines: AccountedLine[];
  roster: ImportedRoster;
  /** An army list's characters, by the unit that they came from. */
  units?: ImportedUnit[];
  /** Why it cannot be imported until some line is corrected. */
  refusal?: string;
}

/** What a reader is told, which outranks its own guesses. */
export interface Guide {
  /** The user's corrections, by the text of the line. */
  chosen?: ReadonlyMap<string, LineKind>;
  /** What the campaign's lists have under a name. */
  kindOf?(name: string): LineKind | undefined;
  /** The names that a comma does not split, as they are compared. */
  withCommas?: ReadonlySet<string>;
  /** In the order that a line of bare figures would have them. */
  statLabels?: string[];
}

/** The figures that a file gives for itself as a whole. */
export interface Stated {
  points?: number;
  models?: number;
}

export const notUnderstood = (where: string, text: string): string =>
  `${quoted(text)} was left out: ${where.toLowerCase()} was not understood.`;

export const doubtsOf = (lines: AccountedLine<unknown>[]): string[] => [
  ...new Set(lines.flatMap(({ doubts }) => doubts)),
];

/** Such as "3 × Netters, 75: Net". */
export function characterText({ count, name, points, items, marks = [] }: ImportedCharacter): string {
  const has = [...items, ...marks.map((mark) => mark.name)].join(', ');
  return `${count > 1 ? `${count} × ` : ''}${name}${points ? `, ${points}` : ''}${has && `: ${has}`}`;
}

export const totalsOf = (characters: ImportedCharacter[]): Required<Stated> => ({
  points: sum(characters, ({ points }) => points),
  models: sum(characters, ({ count }) => count),
});

export function totalDoubts(stated: Stated, found: Stated): string[] {
  return (['points', 'models'] as const).flatMap((figure) => {
    const [says, is] = [stated[figure], found[figure]];
    if (says === undefined || is === undefined || Math.abs(says - is) < 0.5) return [];
    return `The list says ${says} ${figure}, and its units come to ${Number(is.toFixed(2))}.`;
  });
}
