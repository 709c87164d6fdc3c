import type { Answer } from '../../../shared/journal/entry.ts';
import type { Question, ShownLine } from '../../../shared/journal/questions.ts';

type Row = Question['rows'][number];

/** For each row, by the id of its first line: the line that counts for it, or `EACH` if each of its lines counts. */
export type Choices = Record<string, string>;

export const EACH = '';

export const copyName = (side: number): string => `Copy ${side + 1}`;

export const choiceFor = (row: Row, choices: Choices): string =>
  choices[row[0].id] ?? (row.length > 1 ? row[0].id : EACH);

export const textOf = ({ summary }: ShownLine): string => summary.join('; ');

/** A line that stands alone can be taken for one that stands alone in an earlier copy, such as a name spelt otherwise. */
export function optionsFor(row: Row, { rows }: Question): { value: string; label: string }[] {
  const [first, ...others] = row;
  if (others.length === 0) {
    const alone = rows.flatMap((other) => (other.length === 1 && other[0].side < first.side ? other : []));
    return [
      { value: EACH, label: 'Once' },
      ...alone.map((line) => ({ value: line.id, label: `The same as ${textOf(line)}` })),
    ];
  }
  const differing = others.filter((line) => textOf(line) !== textOf(first));
  const once = [first, ...differing].map(({ id, side }) => ({
    value: id,
    label: differing.length > 0 ? `Once, as copy ${side + 1} has it` : 'Once',
  }));
  return [...once, { value: EACH, label: row.length === 2 ? 'Twice' : `${row.length} times` }];
}

export function answerFrom({ rows }: Question, choices: Choices): Answer {
  const repeats = rows.flatMap((row) => {
    const counts = choiceFor(row, choices);
    return counts === EACH ? [] : row.filter(({ id }) => id !== counts).map(({ id }) => [id, counts]);
  });
  return { lines: rows.flat().map(({ id }) => id), repeats: Object.fromEntries(repeats) };
}
