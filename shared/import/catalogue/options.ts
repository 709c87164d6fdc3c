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
import { textOf } from '../elements.ts';
import { characteristicsOf } from '../profiles.ts';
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

const isHeading = (entry: Entry): boolean =>
  entry.kind === 'group' ||
  (entry.cost === 0 &&
    entry.profiles.length === 0 &&
    (GEAR_HEADING.test(entry.name) || SKILL_HEADING.test(entry.name)));

function itemOf({ name, cost, profiles: [profile], inParent }: Entry, heading: string): CatalogueItem {
  const kind = profile ? textOf(profile, 'typeName', 'profileTypeName') : heading;
  const values = (profile ? characteristicsOf(profile) : []).filter(([, value]) => value);
  return {
    name: name.replace(FREE, ''),
    cost,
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
    .map(({ name, profiles }) => {
      const difficulty = Number(profiles.flatMap(characteristicsOf).find(([label]) => /^difficulty/i.test(label))?.[1]);
      return {
        name: name.replace(/^\d (- )?/, ''),
        ...(Number.isInteger(difficulty) && difficulty > 0 && { difficulty }),
      };
    });
  const inner = heading
    .children()
    .filter(isHeading)
    .flatMap((child) => skillListsIn(child, heading.name));
  return [...(name && skills.length > 0 ? [{ name, spells, skills }] : []), ...inner];
}

/** Sorts the entries under a type. The price chart, injuries and advances belong to the rules, and are passed over. */
export function optionsAmong(entries: Entry[], models: ReadonlySet<Entry>): Options {
  const found: Options = { items: [], skills: [], titles: [], kitCost: 0 };
  const seen = new Set<string>();
  function sort(entry: Entry, heading: string): void {
    const { name, inParent } = entry;
    const isRules = [MARKET, PLACEHOLDER, PROMOTED, STAT_CHANGE].some((pattern) => pattern.test(name));
    if (models.has(entry) || isRules || (HISTORY_HEADING.test(name) && !MUTATIONS.test(name))) return;
    if (EXPERIENCE.test(name)) found.experience = inParent.min;
    else if (TITLE.test(name)) found.titles.push(...(inParent.min ? [name] : []));
    else if (isHeading(entry) && SKILL_HEADING.test(name)) found.skills.push(...skillListsIn(entry));
    else if (isHeading(entry) || MUTATIONS.test(name)) for (const child of entry.children()) sort(child, name);
    else {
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
