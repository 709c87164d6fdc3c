import { refuse } from '../../base/refusal.ts';
import { counted, series } from '../../base/words.ts';
import { costsText } from '../costs.ts';
import { glossaryOf } from '../glossary.ts';
import { MAX_ITEMS, MAX_TYPES } from '../limits.ts';
import { quoted, untagged } from '../plain-text.ts';
import { linkedFiles, linksOf, type DataFile } from './data-files.ts';
import { Entries } from './entries.ts';
import type { CatalogueList } from './list.ts';
import { typesIn, type Found } from './types.ts';

const MAX_NAMED = 8;

/** A sentence that ends by naming some things, or none if there are none. */
function about(lead: string, names: string[]): string[] {
  const distinct = [...new Set(names)].filter(Boolean);
  const rest = distinct.length - MAX_NAMED;
  const shown = [...distinct.slice(0, MAX_NAMED).map(quoted), ...(rest > 0 ? [counted(rest, 'other')] : [])];
  return shown.length > 0 ? [`${lead} ${series(shown)}.`] : [];
}

/** Reads the list in a catalogue. `atHand` holds the other files that it may use. */
export function readCatalogue(file: DataFile, atHand: readonly DataFile[]): CatalogueList {
  const { files, missing } = linkedFiles(file, atHand);
  const old = files.find(({ version }) => parseFloat(version) < 2);
  if (old)
    refuse(
      `${quoted(old.name)} is in the format of BattleScribe ${old.version}. Open it in BattleScribe’s data editor, version 2, and save it again.`,
    );
  const entries = new Entries(files);
  const lenders = files.filter((other) =>
    linksOf(file).some(({ id, lendsEntries }) => lendsEntries && id === other.id),
  );
  const offered = [...new Set([file, ...lenders])].flatMap((each) => entries.top(each));
  const found = offered.map((entry) => ({ entry, types: typesIn(entry) }));
  const types = [...new Map(found.flatMap(({ types }) => types).map((type) => [type.id || type.name, type])).values()];
  const lacks = missing.map(
    ({ description }) =>
      `${quoted(file.name)} uses ${description}, which is missing. Whatever comes from it is left out.`,
  );
  if (types.length === 0)
    refuse(
      [
        `${quoted(file.name)} has nothing with a stat line to recruit. Open the catalogue of a warband or an army.`,
        ...lacks,
      ].join(' '),
    );
  if (types.length > MAX_TYPES) refuse(`This catalogue has more than ${MAX_TYPES} types.`);
  if (new Set(types.flatMap(({ items }) => items.map(({ name }) => name))).size > MAX_ITEMS)
    refuse(`This catalogue has more than ${MAX_ITEMS} different items.`);

  function typesThat(lead: string, test: (type: Found) => unknown): string[] {
    const names = types.filter(test).map(({ name }) => name);
    return about(lead, names);
  }
  const statless = found.flatMap(({ entry, types }) =>
    types.length === 0 && (entry.kind !== 'upgrade' || entry.cost > 0) ? entry.name : [],
  );
  const otherwisePriced = types.flatMap(({ name, cost, otherCosts }) =>
    cost === 0 && otherCosts ? `${name}: ${costsText(otherCosts)}` : [],
  );
  const problems = [
    ...lacks,
    ...about('Left out, as their links lead nowhere:', missing.length > 0 ? [] : [...entries.broken]),
    ...about('Left out, as they have no stat line:', statless),
    ...typesThat('Given no limit, as theirs depends on the rest of the force:', ({ limitVaries }) => limitVaries),
    ...typesThat('Priced whole, at their smallest, with the stats of their commonest model:', ({ squad }) => squad),
    ...typesThat('Priced with the equipment that they must take:', ({ paysForKit }) => paysForKit),
    ...about(`The file gives no price in ${entries.currency} for`, otherwisePriced),
    ...typesThat('The file gives no price for', ({ cost, otherCosts }) => cost === 0 && !otherCosts),
  ];
  const glossary = glossaryOf(types.flatMap(({ definitions }) => definitions));
  return { id: file.id, name: untagged(file.name), currency: entries.currency, types, glossary, problems };
}
