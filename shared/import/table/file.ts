import { decodeText } from '../../base/encodings.ts';
import { checkSize } from '../../base/files.ts';
import { isZip } from '../unzip.ts';
import { workbookSheets } from '../workbook.ts';

/** A table file's text. A workbook's sheets follow each other under their names, so each can be picked. */
export async function tableText(bytes: Uint8Array): Promise<string> {
  checkSize('table', bytes.length);
  if (!isZip(bytes)) return decodeText(bytes);
  const sheets = workbookSheets(bytes).filter(({ text }) => text);
  return sheets.map(({ name, text }) => (sheets.length > 1 ? `# ${name}\n${text}` : text)).join('\n\n');
}
