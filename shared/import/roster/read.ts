import { greatest } from 'd3-array';
import { decodeText } from '../../base/encodings.ts';
import { checkSize } from '../../base/files.ts';
import { refuse } from '../../base/refusal.ts';
import type { StatLabel } from '../stats.ts';
import { isZip, unzip } from '../unzip.ts';
import { workbookSheets, type NamedText } from '../workbook.ts';
import type { Account, Guide } from './account.ts';
import { isArmyFile } from './army-file.ts';
import { accountOfArmyFile } from './army-list.ts';
import type { ImportedRoster } from './roster.ts';
import { accountOfSheet } from './sheet-roster.ts';
import { headingsIn, isCells, readSheet, type Sheet } from './sheet.ts';
import { accountOfText, hasPrices } from './text-list.ts';
import { hasStatBlock } from './text-stats.ts';

/** A roster file's text, or that of each sheet of a workbook. The contents decide the format, since files get renamed. */
export async function rosterTexts(bytes: Uint8Array): Promise<NamedText[]> {
  checkSize('roster', bytes.length);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    refuse('This is an old or locked Office file. Save it as .xlsx or CSV, with no password.');
  if (!isZip(bytes)) return [{ name: '', text: decodeText(bytes) }];
  const [roster, another] = unzip(bytes, /\.(ros|cat|gst)$/i, 'roster').values();
  if (another) refuse('This zip file holds several rosters. Unpack it and import them one at a time.');
  return roster ? [{ name: '', text: decodeText(roster) }] : workbookSheets(bytes);
}

/** The sheet of a workbook that looks most like a roster. */
export function likeliestSheet(sheets: NamedText[]): NamedText | undefined {
  return sheets.length > 1
    ? greatest(sheets, ({ text }) => (text ? Math.max(...Object.values(headingsIn(text))) : -1))
    : sheets[0];
}

/** A spreadsheet's cells and guessed columns, for a preview to correct. An army list has none. */
export function rosterSheet(text: string, stats: readonly StatLabel[] = [], guide: Guide = {}): Sheet | undefined {
  if (isArmyFile(text) || hasStatBlock(text)) return undefined;
  const isSheet = hasPrices(text) ? headingsIn(text).across >= 3 : isCells(text);
  return isSheet ? readSheet(text, stats, guide) : undefined;
}

const withoutEnding = (fileName: string): string => fileName.replace(/\.\w{1,4}$/, '');

/** What becomes of each line. `fileName` names a roster that has no name of its own. */
export function accountOf(
  text: string,
  fileName = '',
  guide: Guide = {},
  sheet = rosterSheet(text, [], guide),
): Account {
  checkSize('roster', text.length);
  const name = withoutEnding(fileName);
  if (sheet) return accountOfSheet(sheet, name, guide);
  return isArmyFile(text) ? accountOfArmyFile(text, name) : accountOfText(text, name, guide);
}

export function readRosterText(text: string, fileName = '', guide: Guide = {}): ImportedRoster {
  const { roster, refusal } = accountOf(text, fileName, guide);
  return refusal ? refuse(refusal) : roster;
}

export async function readRoster(bytes: Uint8Array, fileName?: string): Promise<ImportedRoster> {
  const sheets = await rosterTexts(bytes);
  const { name = '', text = '' } = likeliestSheet(sheets) ?? {};
  const roster = readRosterText(text, fileName);
  const others = sheets.length > 1 ? [`The workbook has ${sheets.length} sheets, and only “${name}” was read.`] : [];
  const unread = sheets.flatMap(({ name, problem }) => (problem ? `“${name}” cannot be read. ${problem}` : []));
  return { ...roster, problems: [...others, ...unread, ...roster.problems] };
}
