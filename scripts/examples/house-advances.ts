import type { BookRow } from '../../shared/model/table.ts';
import { deed, note } from '../play/moves.ts';
import type { Move } from '../play/page.ts';

/** The real tables are in a book. These rows are our own, and each says so wherever it is shown. */
const house = (title: string): BookRow => ({ title: `House advance: ${title}` });
const raising = (title: string, stat: string): BookRow => ({ ...house(title), stat, by: 1 });
const upTo = (limit: number, title: string, stat: string): BookRow => ({ ...raising(title, stat), limit });

const ROWS: Record<string, BookRow[]> = {
  command: [
    house('re-roll one reserve roll'),
    house('re-roll to seize the initiative'),
    house('redeploy one unit'),
    house('one unit may outflank'),
    house('choose night or day'),
    house('enemy reserves −1'),
  ],
  melee: [
    raising('Duellist', 'WS'),
    raising('Flurry', 'A'),
    raising('Heavy Hand', 'S'),
    raising('First to Strike', 'I'),
    house('re-roll one miss in a challenge'),
    house('re-roll one save in melee'),
  ],
  morale: [
    house('never pinned'),
    house('re-roll one Morale check'),
    house('always regroups'),
    house('ignores Fear'),
    raising('Steady Voice', 'Ld'),
    house('causes Fear'),
  ],
  movement: [
    house('re-roll run distances'),
    house('ignores difficult ground'),
    house('re-roll one charge'),
    house('+1 inch to charges'),
    house('consolidates 6 inches'),
    house('may move before the first turn'),
  ],
  characteristic: [
    upTo(8, 'Swordplay', 'WS'),
    upTo(8, 'Marksmanship', 'BS'),
    upTo(6, 'Brawn', 'S'),
    upTo(5, 'Endurance', 'W'),
    upTo(7, 'Reflexes', 'I'),
    upTo(6, 'Ferocity', 'A'),
  ],
};

export const houseAdvances: Move[] = [
  ...Object.entries(ROWS).flatMap(([table, rows]) =>
    rows.map((row, index) => deed({ kind: 'book', table, total: index + 1, row })),
  ),
  note('These advances are Muster Roll’s own house rows, made up for this example. They are not the book’s.'),
];
