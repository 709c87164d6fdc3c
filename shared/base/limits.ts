export const MAX_NAME = 200;
export const MAX_TITLE = 1000;
export const MAX_PROSE = 10_000;
/** The longest key of a die or an answer. */
export const MAX_PATH = 20_000;
export const MAX_NUMBER = 1_000_000_000;
/** For campaigns, rule sets and commands. */
export const MAX_JSON_NESTING = 100;
