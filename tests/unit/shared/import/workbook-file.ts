import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cell(value, address) {
  if (value === '') return `<c r="${address}" s="0"/>`;
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** The parts of an .xlsx file. A sheet is its rows, or the XML for them. */
export function workbookParts(sheets) {
  const names = Object.keys(sheets);
  const rowsOf = (rows) =>
    typeof rows === 'string'
      ? rows
      : rows
          .map(
            (row, y) =>
              `<row r="${y + 1}">${row.map((value, x) => cell(value, String.fromCharCode(65 + x) + (y + 1))).join('')}</row>`,
          )
          .join('');
  return {
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${RELATION}/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="r${at}" Type="${RELATION}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet xmlns="${MAIN}"><dimension ref="A1:XFD1048576"/><sheetData>${rowsOf(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries<string>(parts).map(([path, xml]) => [path, strToU8(xml)])));
export const workbook = (sheets) => zipped(workbookParts(sheets));
