import {
  EXPERIENCE,
  FREE,
  GEAR_HEADING,
  HISTORY_HEADING,
  PLACEHOLDER,
  PROMOTED,
  SKILL_HEADING,
  STAT_CHANGE,
  TITLE,
} from '../headings.ts';
import { hasCosts } from '../costs.ts';
import type { Definition } from '../glossary.ts';
import { isNamesake } from '../names.ts';
import { characteristicsOf, kindOf } from '../profiles.ts';
import type { Entry } from './entries.ts';
import type { CatalogueItem, CatalogueSkills } from './list.ts';

/** What can be picked under a type. */
export interface Options {
  items: CatalogueItem[];
  skills: CatalogueSkills[];
  titles: string[];
  experience?: number;
  /** The price of whatever it must take. */
  kitCost: number;
  definitions: Definition[];
}

const MAX_KIT_COPIES = 4;
const MARKET = /trading post|market/i;
const MUTATIONS = /mutation/i;
const SPELLS = /magic|spell|prayer|ritual/i;
const KINDS: [RegExp, string[]][] = [
  [/ranged|missile/i, ['weapon', 'missile']],
  [/h-?t-?h|hand.to.hand|melee|close combat/i, ['weapon', 'close-combat']],
  [/weapon/i, ['weapon']],
  [/armou?r/i, ['armour']],
];

const isBare = ({ cost, otherCosts, profiles }: Entry): boolean =>
  cost === 0 && !hasCosts(otherCosts) && profiles.length === 0;

const isHeading = (entry: Entry): boolean =>
  entry.kind === 'group' || (isBare(entry) && (GEAR_HEADING.test(entry.name) || SKILL_HEADING.test(entry.name)));

/** A folder for a character's record holds skills or experience. What lies loose beside them is a state, not an item. */
const isRecord = (entry: Entry): boolean =>
  isBare(entry) &&
  !isHeading(entry) &&
  entry.children().some(({ name }) => SKILL_HEADING.test(name) || EXPERIENCE.test(name));

/** An entry's own wording, as against that of the rules that it mentions. */
function wordingOf(entry: Entry): { text?: string } {
  const text = entry.definitions().find((each) => each.text && isNamesake(each, entry))?.text;
  return text ? { text } : {};
}

function itemOf(entry: Entry, heading: string): CatalogueItem {
  const { name, cost, otherCosts, inParent } = entry;
  const profile = entry.profiles.find((each) => characteristicsOf(each).length > 1) ?? entry.profiles[0];
  const kind = profile ? kindOf(profile) : heading;
  const values = (profile ? characteristicsOf(profile) : []).filter(([, value]) => value);
  return {
    name: name.replace(FREE, ''),
    cost,
    ...(hasCosts(otherCosts) && { otherCosts }),
    ...wordingOf(entry),
    tags: KINDS.find(([pattern]) => pattern.test(kind))?.[1] ?? ['gear'],
    ...(values.length > 0 && { profile: values.map(([label, value]) => ({ label, value })) }),
    ...(MUTATIONS.test(heading) && { mark: {} }),
    isKit: Boolean(inParent.min) || (FREE.test(name) && cost === 0),
  };
}

/** "Combat Skills" is the list Combat, and "Special Skills (Elves)" is Elves. What lies loose under "Skills" is on no list. */
function skillListsIn(heading: Entry, above = ''): CatalogueSkills[] {
  const spells = SPELLS.test(`${above} ${heading.name}`);
  const name = (/\((.+)\)/.exec(heading.name)?.[1] ?? heading.name).replace(/ ?\bskill?s$/i, '');
  const skills = heading
    .children()
    .filter((child) => !isHeading(child))
    .map((skill) => {
      const { name, profiles } = skill;
      const difficulty = Number(profiles.flatMap(characteristicsOf).find(([label]) => /^difficulty/i.test(label))?.[1]);
      return {
        name: name.replace(/^\d (- )?/, ''),
        ...wordingOf(skill),
        ...(Number.isInteger(difficulty) && difficulty > 0 && { difficulty }),
      };
    });
  const inner = heading
    .children()
    .filter(isHeading)
    .flatMap((child) => skillListsIn(child, heading.name));
  return [...(name && skills.length > 0 ? [{ name, spells, skills }] : []), ...inner];
}

const definitionsUnder = (entry: Entry): Definition[] =>
  isHeading(entry) ? entry.children().flatMap(definitionsUnder) : entry.definitions();

/** Sorts the entries under a type. The price chart, injuries and advances belong to the rules, and are passed over. */
export function optionsAmong(entries: Entry[], models: ReadonlySet<Entry>): Options {
  const found: Options = { items: [], skills: [], titles: [], kitCost: 0, definitions: [] };
  const seen = new Set<string>();
  function sort(entry: Entry, heading: string, inRecord = false): void {
    const { name, inParent } = entry;
    const isRules = [MARKET, PLACEHOLDER, PROMOTED, STAT_CHANGE].some((pattern) => pattern.test(name));
    if (models.has(entry) || isRules || (HISTORY_HEADING.test(name) && !MUTATIONS.test(name))) return;
    if (EXPERIENCE.test(name)) found.experience = inParent.min;
    else if (TITLE.test(name)) found.titles.push(...(inParent.min ? [name] : []));
    else if (isHeading(entry) && SKILL_HEADING.test(name)) {
      found.skills.push(...skillListsIn(entry));
      found.definitions.push(...definitionsUnder(entry));
    } else if (isHeading(entry) || MUTATIONS.test(name)) for (const child of entry.children()) sort(child, name);
    else if (isRecord(entry)) for (const child of entry.children()) sort(child, name, true);
    else if (!inRecord || !isBare(entry)) {
      found.definitions.push(...entry.definitions());
      const item = itemOf(entry, heading);
      const key = `${item.isKit} ${item.name}`;
      found.kitCost += item.cost * (inParent.min ?? 0);
      if (!seen.has(key))
        found.items.push(...Array<CatalogueItem>(Math.min(MAX_KIT_COPIES, inParent.min || 1)).fill(item));
      seen.add(key);
    }
  }
  for (const entry of entries) sort(entry, '');
  return found;
}
