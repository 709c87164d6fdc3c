import { isObject, readJsonText } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import { parseXml, type Element } from '../elements.ts';
import { plainText } from '../plain-text.ts';

const SNIFFED = 1000;
const INSTEAD = 'Export the list from BattleScribe or New Recruit, or fill in the spreadsheet template.';

export function isArmyFile(text: string): boolean {
  return /^(<[?!a-z]|\{|\/[/*]|\[\s*[{[\]])/i.test(plainText(text.slice(0, SNIFFED)).trimStart());
}

export function parseArmyFile(text: string): Element {
  const source = plainText(text).trim();
  if (/<(!doctype html|html|body|table|div)\b/i.test(source.slice(0, SNIFFED)))
    refuse('This is a web page. Open it, copy the list and paste it, or export the list as .rosz or JSON.');
  const isXml = source.startsWith('<');
  const root = isXml ? parseXml(source) : readJsonText(source);
  if (isObject(root)) {
    if (isObject(root.roster) && 'forces' in root.roster) return root.roster;
    if (Array.isArray(root.forces)) return root;
    if (root.catalogue ?? root.gameSystem)
      refuse('This is a game’s data file, not a roster. Open it under Lists, in the rules editor.');
    if ('journal' in root) refuse('This is a Muster Roll campaign. Open it from the list of campaigns.');
  }
  return refuse(
    `This ${isXml ? 'XML' : 'JSON'} file is from another app, and holds no roster that can be read. ${INSTEAD}`,
  );
}
