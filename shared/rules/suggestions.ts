import type { Holder } from '../campaign/holders.ts';
import { forcesOf, membersOf, type World } from '../campaign/state.ts';
import type { Id, Values } from '../terms.ts';
import { sameName } from '../words.ts';
import type { Field } from './schema.ts';

function everyone(world: World): Holder[] {
  return forcesOf(world).flatMap((force) => [force, ...membersOf(world, force)]);
}

function namesUnder(world: World, fields: Field[]): string[] {
  const typed = everyone(world).flatMap((holder) =>
    fields.flatMap(({ id, on }) => (on === holder.kind ? (holder.fields[id] ?? []) : [])),
  );
  return [...fields.flatMap(({ suggestions = [] }) => suggestions), ...typed.map(String)];
}

const tidy = (names: string[]): string[] => [...new Set(names)].filter(Boolean).sort();

/** What the club has typed before: item names, mark details, or the values of the fields on one topic. */
export function suggestionsFor(world: World, topic: Id): string[] {
  const { wares, rules } = world.campaign;
  if (topic === 'items') return tidy(wares.map(({ name }) => name));
  if (rules.marks?.some(({ id }) => id === topic)) {
    return tidy(
      everyone(world).flatMap(({ marks }) => marks.flatMap(({ kind, detail = '' }) => (kind === topic ? detail : []))),
    );
  }
  return tidy(namesUnder(world, rules.fields?.filter((field) => field.topic === topic) ?? []));
}

export function fieldSuggestions(world: World, field: Field): string[] {
  return field.topic ? suggestionsFor(world, field.topic) : tidy(namesUnder(world, [field]));
}

/** A name that has been typed before keeps its spelling, so that "calth" and "Calth" are one place. */
export const asKnown = (text: string, known: string[] = []): string =>
  known.find((name) => sameName(name, text)) ?? text;

/** The values, with each that has a topic in the club's spelling. */
export function inKnownSpelling(world: World, values: Values): Values {
  const spelt = (world.campaign.rules.fields ?? []).flatMap(({ id, topic }) => {
    const value = values[id];
    return topic && value && typeof value === 'string' ? [[id, asKnown(value, suggestionsFor(world, topic))]] : [];
  });
  return { ...values, ...Object.fromEntries(spelt) };
}
