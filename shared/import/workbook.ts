import { strFromU8 } from 'fflate';
import { checkSize } from '../base/files.ts';
import { attempt, refuse } from '../base/refusal.ts';
import { MAX_SHEETS } from './limits.ts';
import { unzip } from './unzip.ts';
import { worksheetText, type Shared } from './worksheet.ts';
import { tagsIn, type Tag } from './xml-tags.ts';

/** Text to read, and what its file calls it. */
export interface NamedText {
  name: string;
  text: string;
  /** Why a sheet could not be read, in which case it has no text. */
  problem?: string;
}

const PARTS =
  /^xl\/(_rels\/workbook\.xml\.rels|(workbook|sharedStrings|styles)\.xml)$|^content\.xml$|^word\/document\.xml$/;
const SHEET_PATH = /worksheets\/[\w -]+\.xml$/;
/** The built-in number formats that show a day. */
const DATE_FORMATS = ['14', '15', '16', '17', '22'];

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  let isPronunciation = false;
  for (const tag of tagsIn(xml)) {
    if (tag.name === 'si') strings.push('');
    else if (tag.name.endsWith('rPh')) isPronunciation = tag.name === 'rPh';
    else if (tag.name === 't' && !isPronunciation) strings.push(`${strings.pop() ?? ''}${tag.text()}`);
  }
  return strings;
}

function dateStylesIn(xml: string): boolean[] {
  const formats = new Set(DATE_FORMATS);
  const isDate: boolean[] = [];
  const showsDay = (code: string): boolean => /[dy]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
  for (const { name, attribute } of tagsIn(xml)) {
    if (name === 'numFmt' && showsDay(attribute('formatCode'))) formats.add(attribute('numFmtId'));
    // The styles before these are named ones, which no cell refers to.
    else if (name === 'cellXfs') isDate.length = 0;
    else if (name === 'xf') isDate.push(formats.has(attribute('numFmtId')));
  }
  return isDate;
}

function tagsCalled(wanted: string, xml: string, most: number): Tag[] {
  const tags: Tag[] = [];
  for (const tag of tagsIn(xml))
    if (tag.name === wanted && tags.push(tag) > most) refuse(`This workbook has more than ${MAX_SHEETS} sheets.`);
  return tags;
}

/** The sheets of an .xlsx file that show any cells. One that is too large has a problem, and spoils no other. */
export function workbookSheets(zip: Uint8Array): NamedText[] {
  const parts = unzip(zip, PARTS, 'workbook');
  if (parts.has('content.xml'))
    refuse('This is an OpenDocument file. Save it as .xlsx or CSV, or copy its cells and paste them.');
  if (parts.has('word/document.xml')) refuse('This is a Word document. Open it, copy what you want and paste it.');
  if (!parts.has('xl/workbook.xml')) refuse('This zip file holds no roster (.ros), and is not a workbook (.xlsx).');
  const xmlOf = (name: string): string => strFromU8(parts.get(`xl/${name}`) ?? new Uint8Array());
  const book = xmlOf('workbook.xml');
  const tabs = tagsCalled('sheet', book, MAX_SHEETS).filter((tab) => !/hidden/i.test(tab.attribute('state')));
  const links = tagsCalled('Relationship', xmlOf('_rels/workbook.xml.rels'), MAX_SHEETS * 10);
  // A chart has a tab of its own, and no cells.
  const sheets = tabs.flatMap((tab) => {
    const link = links.find((link) => link.attribute('Id') === tab.attribute('id'));
    const [path] = SHEET_PATH.exec(link?.attribute('Target') ?? '') ?? [];
    return path ? { name: tab.attribute('name'), path: `xl/${path}` } : [];
  });
  const files = unzip(zip, { test: (path) => sheets.some((sheet) => sheet.path === path) }, 'workbook');
  if (tabs.length === 0 || links.length === 0 || files.size < sheets.length)
    refuse('This workbook is damaged. Open it and save it again, or copy its cells and paste them.');

  const shared: Shared = {
    strings: stringsIn(xmlOf('sharedStrings.xml')),
    isDate: dateStylesIn(xmlOf('styles.xml')),
    epoch: /date1904=["'](1|true)/.test(book) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  let size = 0;
  const texts = sheets.flatMap(({ name, path }) => {
    const xml = strFromU8(files.get(path) ?? new Uint8Array());
    const { value: text = '', problem } = attempt(() => worksheetText(xml, shared));
    checkSize('workbook', (size += text.length));
    return problem ? { name, text, problem } : text ? { name, text } : [];
  });
  return texts.some(({ text }) => text) ? texts : refuse(texts[0]?.problem ?? 'This workbook is empty.');
}
