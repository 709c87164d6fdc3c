import { bareName, isStatValue, knownStat, matchStat, type StatLabel } from '../stats.ts';
import { costingIn } from './sums.ts';

export type ColumnMeaning =
  'name' | 'type' | 'role' | 'count' | 'points' | 'each' | 'stat' | 'items' | 'notes' | 'force' | 'extra' | 'ignore';

/** One column at most has each of these meanings; where several could, the earliest heading here wins. */
const SINGLE: [ColumnMeaning, string[]][] = [
  ['name', 'name names charactername heroname fightername warriorname modelname customname unitname'.split(' ')],
  ['type', 'type unittype fightertype modeltype class profile datasheet unit units model rank'.split(' ')],
  ['name', 'character characters hero heroes fighter warrior model'.split(' ')],
  ['role', 'role battlefieldrole category slot'.split(' ')],
  ['count', 'count qty quantity models numberofmodels groupsize unitsize size members number amount'.split(' ')],
  [
    'points',
    'totalpoints totalcost totalpts points pts total sum subtotal cost pointscost pointcost price value credits gc gold'.split(
      ' ',
    ),
  ],
  [
    'each',
    'each costeach goldeach gceach pointseach ptseach priceeach costpermodel pointspermodel ppm unitcost'.split(' '),
  ],
  ['force', 'force forcename warband warbandname army gang team'.split(' ')],
];
const ITEMS = /^(items?|equipment|(war)?gear|(melee|ranged|missile)?weapons?|armou?r|loadout|relics?)\d?$/;
const NOTES = /^(notes?|comments?|description|background|remarks)$/;
const COUNTERS = /^(xp|exp|lvl|id|no|age)$/;
const NUMBER_SIGN = /^(#+|no\.?|nr\.?|n°|x|num)$/i;
const WEAPON_HEADING = /^(range|rng|ap|damage|dmg)$/;
export const TICK = /^(x|y|yes|true|1|✓|✔)$/i;
export const NO_TICK = /^(n|no|false|0|-)?$/i;
export const ROLE_WORD =
  /^(hero(es)?|hench(m[ae]n)?( groups?)?|characters?|troops?|hq|elites?|leaders?|hired swords?):?$/i;

export function isSingle(meaning: ColumnMeaning): boolean {
  return SINGLE.some(([single]) => single === meaning);
}

/** "Cost (gc)" is a cost. */
function keyOf(heading: string): string {
  return bareName(heading.split(/(?<=.)[([]/, 1)[0] ?? '');
}

function isStatHeading(heading: string, stats: readonly StatLabel[]): boolean {
  return (knownStat(keyOf(heading)) ?? matchStat(heading, stats)) !== undefined;
}

/** How many different cells of a row read as column headings. */
export function headingCount(row: string[], stats: readonly StatLabel[]): number {
  const isHeading = (key: string): boolean =>
    SINGLE.some(([, keys]) => keys.includes(key)) || ITEMS.test(key) || NOTES.test(key) || isStatHeading(key, stats);
  return [...new Set(row.filter(Boolean).map(keyOf))].filter(isHeading).length;
}

/** Whether a row of headings is over weapons, which have a range and no Wounds, and not over fighters. */
export function headsWeapons(row: string[]): boolean {
  const keys = row.map(keyOf);
  return (
    keys.some((key) => WEAPON_HEADING.test(key)) && !keys.some((key) => /^(M|T|W|Ld|H)$/.test(knownStat(key) ?? ''))
  );
}

export function guessColumns(header: string[], rows: string[][], stats: readonly StatLabel[]): ColumnMeaning[] {
  const keys = header.map(keyOf);
  const values = header.map((_, column) => rows.flatMap((row) => row[column] || []));
  const numeric = values.map((cells) => cells.filter(isStatValue).length * 2 >= cells.length);
  const columns = header.map((heading, column): ColumnMeaning => {
    const key = keys[column] ?? '';
    const isStat = isStatHeading(heading, stats) && header.indexOf(heading) === column;
    if (isStat && (numeric[column] || !ITEMS.test(key))) return 'stat';
    if (ITEMS.test(key)) return 'items';
    if (NOTES.test(key)) return 'notes';
    return heading || values[column]?.length ? 'extra' : 'ignore';
  });
  const claim = (meaning: ColumnMeaning, column = -1): void => {
    if (column >= 0 && !columns.includes(meaning)) columns[column] = meaning;
  };
  const claimFree = (meaning: ColumnMeaning, test: (cells: string[], column: number) => boolean): void => {
    const free = values.findIndex((cells, at) => columns[at] === 'extra' && cells.length > 0 && test(cells, at));
    claim(meaning, free);
  };
  // What is under a heading outranks the heading: "Hero" may be over names, or over ticks.
  const isTicks = (cells: string[]): boolean => cells.every((cell) => TICK.test(cell) || NO_TICK.test(cell));
  const isRoles = (cells: string[]): boolean => cells.filter((cell) => ROLE_WORD.test(cell)).length * 2 >= cells.length;
  claim('role', keys.indexOf('role'));
  claimFree('role', (cells, column) => /^(rank|)$/.test(keys[column] ?? '') && isRoles(cells));
  claimFree('role', (cells, column) => /^(hero|hench|character)/.test(keys[column] ?? '') && isTicks(cells));
  for (const [meaning, headings] of SINGLE) {
    const free = headings.map((heading) => keys.indexOf(heading)).find((column) => columns[column] === 'extra');
    claim(meaning, free);
  }
  const firstStat = columns.indexOf('stat');
  const lastStat = columns.lastIndexOf('stat');
  // Over a stat block, the corner cell is often blank or holds the force's name.
  const isCorner = (meaning: ColumnMeaning, column: number): boolean =>
    meaning === 'extra' && column < firstStat && !numeric[column] && (!header[column] || !columns.includes('type'));
  claim('name', columns.findIndex(isCorner));
  const isIndex = (cells: string[]): boolean => cells.every((cell, at) => Number(cell) === at + 1);
  claimFree('count', (cells, column) => NUMBER_SIGN.test(header[column] ?? '') && !isIndex(cells));
  if (!columns.includes('name') && !columns.includes('type') && headingCount(header, stats) > 0) {
    const isWords = (meaning: ColumnMeaning, column: number): boolean =>
      (meaning === 'extra' || meaning === 'force') && !numeric[column];
    claim('name', columns.findIndex(isWords));
  }
  if (!columns.includes('points') && !columns.includes('each')) {
    const figures = columns.flatMap((meaning, column) =>
      /extra|count/.test(meaning) && numeric[column] ? column : [],
    );
    const costing = costingIn(rows, figures);
    for (const meaning of ['each', 'count', 'points'] as const) claim(meaning, costing?.[meaning]);
  }
  return columns.map((meaning, column) => {
    const key = keys[column] ?? '';
    const amongStats = firstStat < column && column < lastStat && numeric[column];
    return meaning === 'extra' && amongStats && /^\p{L}{1,3}$/u.test(key) && !COUNTERS.test(key) ? 'stat' : meaning;
  });
}
