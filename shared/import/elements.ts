import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { isObject } from '../base/json.ts';
import { refuse } from '../base/refusal.ts';

/** An element of BattleScribe's XML, or an object of New Recruit's JSON, which mirrors it. */
export type Element = Record<string, unknown>;

/** XML wraps each list (`<costs><cost/></costs>`), and JSON has a plain array. */
export function listOf(element: Element, plural: string, singular: string): Element[] {
  const list = element[plural];
  const inner = isObject(list) ? list[singular] : list;
  return Array.isArray(inner) ? inner.filter(isObject) : isObject(inner) ? [inner] : [];
}

/** The first of these keys that holds any text, since each version of the format has its own. */
export function textOf(element: Element, ...keys: string[]): string {
  for (const key of keys) {
    const value = element[key];
    const text = value === undefined || typeof value === 'object' ? '' : String(value).trim();
    if (text) return text;
  }
  return '';
}

export function parseXml(text: string): unknown {
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) {
    refuse('This file has a DOCTYPE or XML entities, which an army builder never writes. Export it again.');
  }
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) refuse(`This file is damaged or cut short: its XML breaks at line ${verdict.err.line}.`);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    textNodeName: '$text',
    removeNSPrefix: true,
    parseTagValue: false,
    htmlEntities: true,
    // Nothing here uses each element's path, and writing them out is slow.
    jPath: false,
  });
  try {
    return parser.parse(text);
  } catch {
    return refuse('This XML is nested too deeply, or is too unusual, to come from an army builder.');
  }
}

/** Drops the "1) " that sorts a list, and the colon after a category. */
export function nameOf(element: Element): string {
  return textOf(element, 'name')
    .replace(/\s+/g, ' ')
    .replace(/^\d{1,2}[.)] |:$/g, '');
}
