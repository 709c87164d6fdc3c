export const MAX_CHARACTERS = 2000;
export const MAX_COLUMNS = 200;
export const MAX_NESTING = 30;
export const MAX_TABLE_ROWS = 1000;
export const MAX_TABLE_LINES = 5000;
export const MAX_SHEETS = 50;
/** What one entry of an army list may hold directly. */
export const MAX_SELECTIONS = 500;
export const MAX_LIST_LINE = 2000;
export const MAX_TYPES = 1000;
/** This leaves room in the rules for the items that they have already. */
export const MAX_ITEMS = 4000;
export const MAX_LINKED_FILES = 20;
/** Links can make a small catalogue unfold into millions of entries. */
export const MAX_CATALOGUE_VISITS = 5_000_000;
