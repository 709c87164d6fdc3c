const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

const FORMULA = /^[=+\-@]/;
const TRUTH = /^(?:true|false)$/i;
/** A spreadsheet shows these as they were typed. It would show a longer one as a power of ten. */
const PLAIN_NUMBER = /^(?:0|[1-9]\d{0,6})(?:\.\d{0,2}[1-9])?$/;
/** The letters that a number, date or time can hold. */
const NUMBER_WORD = new RegExp(`(?<=\\d)[et][+-]?(?=\\d)|(?<![a-z])(?:${MONTH}|[ap]m)(?![a-z])`, 'gi');
const FIGURES = /^[\d\s.,:/%()\p{Sc}-]+$/u;

/** Whether a spreadsheet would run the text as a formula, or turn it into something else: 007 into 7, 3-4 into a date. */
function isMisread(text: string): boolean {
  if (FORMULA.test(text) || TRUTH.test(text)) return true;
  return /\d/.test(text) && !PLAIN_NUMBER.test(text) && FIGURES.test(text.replace(NUMBER_WORD, ''));
}

/** Apostrophes that were typed are looked past, so that reading the cell back can tell them from an added one. */
const needsApostrophe = (text: string): boolean => isMisread(text.replace(/^'+/, '').trim());

/** A cell that a spreadsheet keeps as text. */
export const asSpreadsheetText = (text: string): string => (needsApostrophe(text) ? `'${text}` : text);

/** The text that `asSpreadsheetText` was given. */
export const fromSpreadsheetText = (cell: string): string =>
  cell.startsWith("'") && needsApostrophe(cell) ? cell.slice(1) : cell;
