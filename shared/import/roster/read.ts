import { greatest } from 'd3-array';
import { decodeText } from '../../base/encodings.ts';
import { checkSize } from '../../base/files.ts';
import { refuse } from '../../base/refusal.ts';
import type { StatLabel } from '../stats.ts';
import { isZip, unzip } from '../unzip.ts';
import { workbookSheets, type NamedText } from '../workbook.ts';
import { isArmyFile } from './army-file.ts';
import { readArmyList } from './army-list.ts';
import type { ImportedRoster } from './roster.ts';
import { rosterFromSheet } from './sheet-roster.ts';
import { headingsIn, readSheet, type Sheet } from './sheet.ts';
import { isTextList, readTextList } from './text-list.ts';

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
  return sheets.length > 1 ? greatest(sheets, ({ text }) => (text ? headingsIn(text) : -1)) : sheets[0];
}

/** A spreadsheet's cells and guessed columns, for a preview to correct. An army list has none. */
export function rosterSheet(text: string, stats: readonly StatLabel[] = []): Sheet | undefined {
  return isArmyFile(text) || (isTextList(text) && headingsIn(text) < 3) ? undefined : readSheet(text, stats);
}

export const withoutEnding = (fileName: string): string => fileName.replace(/\.\w{1,4}$/, '');

/** `fileName` names a roster that has no name of its own. `withCommas` are the names that a comma does not split. */
export function readRosterText(text: string, fileName = '', withCommas = new Set<string>()): ImportedRoster {
  checkSize('roster', text.length);
  const name = withoutEnding(fileName);
  const sheet = rosterSheet(text);
  if (sheet) return rosterFromSheet(sheet, sheet.columns, name, withCommas);
  return isArmyFile(text) ? readArmyList(text, name) : readTextList(text, name, withCommas);
}

export async function readRoster(bytes: Uint8Array, fileName?: string): Promise<ImportedRoster> {
  const sheets = await rosterTexts(bytes);
  const { name = '', text = '' } = likeliestSheet(sheets) ?? {};
  const roster = readRosterText(text, fileName);
  const others = sheets.length > 1 ? [`The workbook has ${sheets.length} sheets, and only “${name}” was read.`] : [];
  const unread = sheets.flatMap(({ name, problem }) => (problem ? `“${name}” cannot be read. ${problem}` : []));
  return { ...roster, problems: [...others, ...unread, ...roster.problems] };
}
