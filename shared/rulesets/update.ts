import { valueHash } from '../base/hash.ts';
import type { BasedOn } from '../model/based-on.ts';
import {
  addressesIn,
  addressOf,
  editsBetween,
  rulesIn,
  valueAt,
  withEdits,
  type RuleAddress,
  type RuleEdit,
  type RulesUpdate,
} from '../model/rule-edits.ts';
import type { RuleSet, Setting, Table } from '../model/rule-set.ts';
import { checkRules } from '../rules/checker.ts';
import { REMINDING, withOwnReminders, type Explained } from './own-reminders.ts';
import { baseHash, baseOf, NOTES, REVISION } from './revisions.ts';
import { loadGame, shelved } from './shelf.ts';

/** The new version of a rule, with the book rows and the choice of default that the club's version carries. */
function withClubChoices(ours: RuleSet, latest: RuleSet, address: RuleAddress): unknown {
  const old = valueAt(ours, address);
  const now = valueAt(latest, address);
  if (old && now && address.section === 'tables') {
    const { book } = now as Table;
    const rows = (old as Table).book?.rows;
    return book && rows ? { ...now, book: { ...book, rows } } : now;
  }
  if (!old || !now || address.section !== 'settings') return now;
  const isDefault = ({ value }: Setting['options'][0]): number => Number(value === (old as Setting).options[0].value);
  return { ...now, options: (now as Setting).options.toSorted((a, b) => isDefault(b) - isDefault(a)) };
}

/** Puts each new rule after the one that it follows in the built-in game, and leaves the club's order alone. */
function orderForNew(ours: RuleSet, latest: RuleSet, edits: RuleEdit[]): RuleEdit[] {
  const edited = withEdits(ours, edits);
  return [...new Set(edits.flatMap(({ section, id }) => (id ? section : [])))].flatMap((section) => {
    const wanted = new Set(rulesIn(edited, section).map(({ id }) => id));
    const order = rulesIn(ours, section).flatMap(({ id }) => (wanted.has(id) ? id : []));
    let position = 0;
    for (const { id } of rulesIn(latest, section).filter(({ id }) => wanted.has(id))) {
      if (!order.includes(id)) order.splice(position, 0, id);
      position = order.indexOf(id) + 1;
    }
    return editsBetween(edited, withEdits(edited, [{ section, order }]));
  });
}

/**
 * The club's own rules may use one that the game has dropped, and the game's new rules one that the club has removed.
 * Such a rule is kept, or comes back.
 */
function withWhatIsNeeded(ours: RuleSet, latest: RuleSet, edits: RuleEdit[]): RuleEdit[] {
  const faultsAfter = (tried: RuleEdit[]): number => checkRules(withEdits(ours, tried)).length;
  if (faultsAfter(edits) === 0) return edits;
  const removals = edits.filter(({ now }) => now === undefined);
  const edited = new Set(edits.map(addressOf));
  const returns = addressesIn(latest)
    .filter((address) => address.id && !edited.has(addressOf(address)) && valueAt(ours, address) === undefined)
    .map((address) => ({ ...address, was: 0, now: valueAt(latest, address) }));
  let chosen = [...edits.filter((edit) => !removals.includes(edit)), ...returns];
  const fewest = faultsAfter(chosen);
  for (const edit of [...returns, ...removals]) {
    const tried = chosen.includes(edit) ? chosen.filter((other) => other !== edit) : [...chosen, edit];
    if (faultsAfter(tried) <= fewest) chosen = tried;
  }
  return chosen;
}

/** A three-way merge, rule by rule, of the club's rules and the latest with the revision that both grew from. */
export function editsToUpdate(ours: RuleSet, base: BasedOn, latest: RuleSet): RuleEdit[] {
  const addresses = new Map([...addressesIn(latest), ...addressesIn(ours)].map((one) => [addressOf(one), one]));
  addresses.delete('basedOn');
  const edits = [...addresses].flatMap(([key, address]): RuleEdit[] => {
    const then = base.hashes[key] ?? 0;
    const club = baseHash(ours, address);
    if ([then, club].includes(baseHash(latest, address))) return [];
    const now = withClubChoices(ours, latest, address);
    const old = valueAt(ours, address);
    const isReworded = club !== then && old && now && REMINDING.includes(address.section);
    const both = isReworded && withOwnReminders(old as Explained, now as Explained, then);
    if (both) return valueHash(both) === valueHash(old) ? [] : [{ ...address, was: valueHash(old), now: both }];
    // The edit is made to the base's version, so it clashes wherever the club has another.
    const was = club === then ? valueHash(old) : then;
    return [{ ...address, was, ...(now !== undefined && { now }) }];
  });
  if (edits.length === 0) return [];
  const needed = withWhatIsNeeded(ours, latest, edits);
  return [...needed, ...orderForNew(ours, latest, needed), { section: 'basedOn', now: latest.basedOn }];
}

/** Undefined if the rules are the club's own, or lack none of the app's fixes. */
export async function updateFor(rules: RuleSet): Promise<RulesUpdate | undefined> {
  if (!shelved(rules.id)) return undefined;
  const base = baseOf(rules);
  if (base.revision >= REVISION) return undefined;
  const edits = editsToUpdate(rules, base, await loadGame(rules.id));
  const notes = NOTES.filter(({ revision, games }) => revision > base.revision && (games?.includes(rules.id) ?? true));
  return edits.length > 0 ? { notes: notes.map(({ text }) => text), edits } : undefined;
}
