import { checkSize, decodeText } from '../../base/files.ts';
import type { StatLabel } from '../stats.ts';
import { isArmyFile } from './army-file.ts';
import { readArmyList } from './army-list.ts';
import type { ImportedRoster } from './roster.ts';
import { rosterFromSheet } from './sheet-roster.ts';
import { readSheet, type Sheet } from './sheet.ts';
import { isZip, unzipRoster } from './unzip.ts';

/** A roster file's text. The contents decide the format, since files get renamed. */
export function rosterText(bytes: Uint8Array): string {
  checkSize('roster', bytes.length);
  return decodeText(isZip(bytes) ? unzipRoster(bytes) : bytes);
}

/** A spreadsheet's cells and guessed columns, for a preview to correct. An army list has none. */
export function rosterSheet(text: string, stats: readonly StatLabel[] = []): Sheet | undefined {
  return isArmyFile(text) ? undefined : readSheet(text, stats);
}

/** `fileName` names a roster that has no name of its own. */
export function readRosterText(text: string, fileName = ''): ImportedRoster {
  checkSize('roster', text.length);
  const name = fileName.replace(/\.\w{1,4}$/, '');
  const sheet = rosterSheet(text);
  return sheet ? rosterFromSheet(sheet, sheet.columns, name) : readArmyList(text, name);
}

export function readRoster(bytes: Uint8Array, fileName?: string): ImportedRoster {
  return readRosterText(rosterText(bytes), fileName);
}
