/** "+1", or "−1" with a true minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "A", "A and B", "A, B and C". */
export function series(names: readonly string[], joiner = 'and'): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} ${joiner} ${names.at(-1)}`;
}

/** "Sword, Axe, Bow". */
export const nameList = (things: readonly { name: string }[]): string => things.map(({ name }) => name).join(', ');

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A label in the middle of a sentence. "XP" and "Trade Points" keep their capitals. */
export function uncapitalised(label: string): string {
  return /^\p{Lu}(?!\S* \p{Lu})\p{Ll}/u.test(label) ? label.charAt(0).toLowerCase() + label.slice(1) : label;
}

/** "hateLeader" as "hate leader". */
export const spaced = (id: string): string => id.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase();

/** `first`, or else the first of `numbered(2)`, `numbered(3)` and so on that is not taken. */
export function firstFree(
  first: string,
  numbered: (copy: number) => string,
  isTaken: (name: string) => boolean,
): string {
  let name = first;
  for (let copy = 2; isTaken(name); copy++) name = numbered(copy);
  return name;
}

/** Text as it is compared and searched: people type a name with any case, spacing or apostrophe. */
export function folded(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

export function sameName(a: string, b: string): boolean {
  return a === b || folded(a) === folded(b);
}

/** What `a` has and `b` lacks, counting repeats. */
export function difference<Thing>(
  a: readonly Thing[],
  b: readonly Thing[],
  keyOf: (thing: Thing) => string = String,
): Thing[] {
  const spare = new Map<string, number>();
  for (const key of b.map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return a.filter((thing) => {
    const count = spare.get(keyOf(thing)) ?? 0;
    spare.set(keyOf(thing), count - 1);
    return count < 1;
  });
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** "3 Oct 2026", from a day or a moment. */
export function dayText(iso: string): string {
  const date = new Date(iso.includes('T') ? iso : `${iso}T12:00`);
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

/** The day of a moment in the laptop's own time zone, as a date field holds it. */
export function localDay(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
