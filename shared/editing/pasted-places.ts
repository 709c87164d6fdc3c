import { group } from 'd3-array';
import { idFrom } from '../base/hash.ts';
import { MAX_NAME } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { readName, readNumber, readText, splitList, type Reading } from '../base/typed.ts';
import { folded, sameName } from '../base/words.ts';
import type { PlaceRow } from '../import/places.ts';
import { quoted } from '../import/plain-text.ts';
import { holdersAmong } from '../model/place-holders.ts';
import { MAX_PLACES, newPlace, type Boon, type Place, type PlaceHolder } from '../model/place.ts';
import { holderName, placeFields, placesOf } from '../model/places.ts';
import { editsBetween } from '../model/rule-edits.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { forcesInPlay, playerOf, type World } from '../model/state.ts';
import type { Step } from '../model/step.ts';
import type { Deed, Intent } from '../play/deeds/index.ts';
import { addingPlaces } from '../play/place-forms.ts';
import { writeEffect } from './effects.ts';
import { freshId } from '../rules/fresh-id.ts';
import { Provisions } from './provisions.ts';
import { readQuantity } from './quantity.ts';

/** When pasted income can be paid. */
export const INCOME_MOMENTS = ['afterBattle', 'periodEnd'] as const;
export type IncomeMoment = (typeof INCOME_MOMENTS)[number];

export interface PastedPlaces {
  places: Place[];
  /** With the boons that the rows name and the rules lacked. */
  rules: RuleSet;
  hasIncome: boolean;
  /** The names that the campaign has already. */
  skipped: string[];
  deeds: Deed[];
}

const NOTHING = /^(|[-–—]|n\/a|none|nobody|no one|unclaimed|unheld|neutral)$/i;
const itemsIn = (items: string[]): string[] => items.map((item) => item.trim()).filter((item) => !NOTHING.test(item));

/** A force, a team, or a player who has one force. */
function readHolder(world: World, typed: string): Reading<PlaceHolder | undefined> {
  if (NOTHING.test(typed)) return { value: undefined };
  const named = holdersAmong(world).find(({ holder }) => sameName(holderName(world, holder), typed));
  if (named) return { value: named.holder };
  const [force, another] = forcesInPlay(world).filter(({ player }) => sameName(playerOf(world, player).name, typed));
  if (force && !another) return { value: { force: force.id } };
  return { problem: force ? `${typed} has several forces. Name one.` : `No force or team is called ${quoted(typed)}.` };
}

/** The steps of "D6×10 gold", if the rules give a force or a player such a counter. */
function incomeFrom(rules: RuleSet, text: string): Step[] | undefined {
  const [, amount = '', label = ''] = /^\+?([\dD×x*+\- ]*\d) ?(\p{L}[\p{L} ]*)\.?$/iu.exec(text) ?? [];
  const { value: quantity } = readQuantity(amount);
  const provisions = new Provisions(rules);
  const id = quantity && provisions.ensureCounter(label, 'force');
  const counter = rules.counters?.find((counter) => counter.id === id && counter.on !== 'character');
  return quantity && counter ? writeEffect(provisions.counting(counter.id, quantity)) : undefined;
}

function newBoon(rules: RuleSet, text: string, paidAt: IncomeMoment, others: Boon[]): Boon {
  const id = freshId(text.slice(0, 30), others);
  if (text.length > MAX_NAME) return { id, name: `${text.slice(0, 40)}…`, text };
  const steps = incomeFrom(rules, text);
  return { id, name: text, ...(steps && { [paidAt]: steps }) };
}

function readLinks(typed: string, byName: Map<string, Place[]>): Reading<Id[]> {
  const called = (name: string): Place[] => byName.get(folded(name)) ?? [];
  const names = called(typed).length > 0 ? [typed] : itemsIn(splitList(typed));
  const unclear = names.find((name) => called(name).length !== 1);
  if (unclear === undefined) return { value: names.flatMap(called).map(({ id }) => id) };
  const why = called(unclear).length > 0 ? 'several places have that name' : 'no place has that name';
  return { problem: `It is linked to ${quoted(unclear)}, but ${why}.` };
}

function inRow<Value>({ row }: PlaceRow, { value, problem }: Reading<Value>): Value {
  return problem === undefined ? value : refuse(`Row ${row}: ${problem}`);
}

/** What pasted rows would add. A name that the campaign has already is left out, so pasting twice adds nothing. */
export function pastedPlaces(world: World, all: PlaceRow[], slot: Id, paidAt: IncomeMoment): PastedPlaces {
  const { rules } = world.campaign;
  const present = placesOf(world);
  const repeated = all.filter((row) => present.some(({ name }) => sameName(name, row.name)));
  const rows = all.filter((row) => !repeated.includes(row));
  const room = MAX_PLACES - present.length;
  if (rows.length > room) refuse(`That is ${rows.length} places, and the campaign has room for ${room} more.`);
  const boons = [...(rules.boons ?? [])];

  function boonCalled(text: string): Id {
    const known = boons.find((boon) => sameName(boon.name, text) || boon.text === text);
    const boon = known ?? newBoon(rules, text, paidAt, boons);
    if (!known) boons.push(boon);
    return boon.id;
  }

  const unlinked = rows.map((row, index): Place => {
    const name = inRow(row, readName(row.name));
    if (placeFields(rules).length > 0 && rows.slice(0, index).some((other) => sameName(other.name, name)))
      inRow(row, { problem: `${quoted(name)} is there twice, and in this game each place needs its own name.` });
    return {
      ...newPlace(idFrom(slot, index), name),
      holder: inRow(row, readHolder(world, row.holder)),
      worth: inRow(row, readNumber(NOTHING.test(row.worth) ? '0' : row.worth.replace(/[.,]0{1,2}$/, ''), 'Its worth')),
      tags: itemsIn(splitList(row.tags)).map((tag) => inRow(row, readText(tag, 'A tag', MAX_NAME))),
      notes: inRow(row, readText(row.notes, 'Its notes')),
      boons: [...new Set(itemsIn(inRow(row, readText(row.boons, 'Its boons')).split(/[;\n]/)).map(boonCalled))],
    };
  });
  const byName = group([...present, ...unlinked], ({ name }) => folded(name));
  const places = unlinked.map((place, index) => {
    const row = rows[index] as PlaceRow;
    return { ...place, links: inRow(row, readLinks(row.links, byName)) };
  });

  const added = boons.slice(rules.boons?.length);
  const edited = added.length > 0 ? { ...rules, boons } : rules;
  const editing: Intent[] = added.length > 0 ? [{ kind: 'campaign', ruleEdits: editsBetween(rules, edited) }] : [];
  return {
    places,
    rules: edited,
    hasIncome: added.some((boon) => boon[paidAt]),
    skipped: [...new Set(repeated.map(({ name }) => name))],
    deeds: [...addingPlaces(places), ...editing].map((intent, index) => ({ ...intent, key: `${index}` })),
  };
}
