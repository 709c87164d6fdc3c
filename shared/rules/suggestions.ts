import type { Id, Values } from '../base/schemas.ts';
import { folded } from '../base/words.ts';
import type { Holder } from '../model/holders.ts';
import type { Field } from '../model/rule-set.ts';
import { forcesOf, holderOf, type World } from '../model/state.ts';

/** Some names, and those that `gather` finds on any force or character. A replay asks often, so it makes no lists. */
function gathered(world: World, given: string[], gather: (holder: Holder, names: Set<string>) => void): string[] {
  const names = new Set(given);
  for (const force of forcesOf(world)) {
    gather(force, names);
    for (const id of force.members) gather(holderOf(world, id), names);
  }
  names.delete('');
  return [...names].sort();
}

function valuesOf(world: World, fields: Field[]): string[] {
  const places = world.campaign.places.flatMap(({ name, removed }) => (removed ? [] : name));
  const given = fields.flatMap(({ suggestions = [], place }) => [...suggestions, ...(place ? places : [])]);
  const gather = (holder: Holder, names: Set<string>): void => {
    for (const { id, on } of fields)
      if (on === holder.kind) for (const value of [holder.fields[id] ?? []].flat()) names.add(String(value));
  };
  return gathered(world, given, gather);
}

function detailsOf(world: World, markKind: Id): string[] {
  const gather = ({ marks }: Holder, names: Set<string>): void => {
    for (const { kind, detail } of marks) if (kind === markKind && detail) names.add(detail);
  };
  return gathered(world, [], gather);
}

/** What the lists hold or the club has typed before: item names, mark details, or the values of the fields on one topic. */
export function suggestionsFor(world: World, topic: Id): string[] {
  const { wares, rules } = world.campaign;
  if (topic === 'items') {
    const carried = rules.items?.filter(({ mark }) => !mark) ?? [];
    return [...new Set([...wares, ...carried].map(({ name }) => name))].sort();
  }
  if (rules.marks?.some(({ id }) => id === topic)) return detailsOf(world, topic);
  return valuesOf(world, rules.fields?.filter((field) => field.topic === topic) ?? []);
}

export function fieldSuggestions(world: World, field: Field): string[] {
  return field.topic ? suggestionsFor(world, field.topic) : valuesOf(world, [field]);
}

/** A name that has been typed before keeps its spelling, so that "calth" and "Calth" are one place. */
export function asKnown(text: string, known: string[] = []): string {
  if (known.includes(text)) return text;
  const key = folded(text);
  return known.find((name) => folded(name) === key) ?? text;
}

/** The values, with each that has a topic in the club's spelling. */
export function inKnownSpelling(world: World, values: Values): Values {
  const spelt = (world.campaign.rules.fields ?? []).flatMap(({ id, topic }) => {
    const value = values[id];
    return topic && value && typeof value === 'string' ? [[id, asKnown(value, suggestionsFor(world, topic))]] : [];
  });
  return { ...values, ...Object.fromEntries(spelt) };
}
