export const MAX_CHARACTERS = 2000;
export const MAX_COLUMNS = 200;
export const MAX_NESTING = 30;
export const MAX_TABLE_ROWS = 1000;
export const MAX_TABLE_LINES = 5000;
