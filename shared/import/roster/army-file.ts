import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { refuse } from '../../base/refusal.ts';
import { plainText } from '../plain-text.ts';

const SNIFFED = 1000;

/** An element of BattleScribe's XML, or an object of New Recruit's JSON, which mirrors it. */
export type Element = Record<string, unknown>;

function isElement(value: unknown): value is Element {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** XML wraps each list (`<costs><cost/></costs>`), and JSON has a plain array. */
export function listOf(element: Element, plural: string, singular: string): Element[] {
  const list = element[plural];
  return [isElement(list) ? list[singular] : list].flat().filter(isElement);
}

/** The first of these keys that holds any text, since each version of the format has its own. */
export function textOf(element: Element, ...keys: string[]): string {
  const values = keys.map((key) => element[key]).filter((value) => value != null && typeof value !== 'object');
  return values.map((value) => String(value).trim()).find(Boolean) ?? '';
}

function parseXml(text: string): unknown {
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) {
    refuse('This file has a DOCTYPE or XML entities, which a roster never has. Export it as .ros, .rosz or JSON.');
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
  });
  try {
    return parser.parse(text);
  } catch {
    return refuse('This XML is nested too deeply, or is too unusual, to be a roster.');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('This file is damaged or cut short: it is not valid JSON.');
  }
}

export function isArmyFile(text: string): boolean {
  return /^(<[?!a-z]|\{|\/[/*]|\[\s*[{[\]])/i.test(plainText(text.slice(0, SNIFFED)).trimStart());
}

export function parseArmyFile(text: string): Element {
  const source = plainText(text).trim();
  const root = source.startsWith('<') ? parseXml(source) : parseJson(source);
  if (isElement(root) && isElement(root.roster)) return root.roster;
  if (isElement(root) && Array.isArray(root.forces)) return root;
  if (isElement(root) && (root.catalogue ?? root.gameSystem)) {
    refuse('This is a game’s data file, not a roster. Build a list with it, and import that.');
  }
  return refuse('This file holds no roster. Export the list from BattleScribe or New Recruit as .ros, .rosz or JSON.');
}
