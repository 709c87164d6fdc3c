/** A generous guess at a letter's width as a share of its height, since text cannot be measured here. */
export const LETTER_WIDTH = 0.5;

function shortened(name: string, most: number): string {
  if (name.length <= most) return name;
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  if (letters.length <= most) return name;
  const kept = letters.slice(0, most - 1).join('');
  return `${kept.trim()}…`;
}

/** A name in rows of at most so many letters, broken between words. */
export function wrapped(name: string, most: number, mostRows: number): string[] {
  const rows: string[] = [];
  for (const word of name.split(' ')) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length === mostRows || (rows.length > 0 && longer.length <= most)) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows.map((row) => shortened(row, most));
}

/** The most that a row may take in any common font, as a share of its height. A phone's own font can be a wide one. */
export function widthOf(row: string): number {
  const widths = [...row].map((letter) =>
    /[mwMW@%…]|[^ -\u052f’]/u.test(letter) ? 1.05 : /\p{Lu}/u.test(letter) ? 0.8 : 0.64,
  );
  return widths.reduce((all, width) => all + width, 0);
}
