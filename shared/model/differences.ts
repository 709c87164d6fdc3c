import { capitalised, difference } from '../base/words.ts';
import { countersFor, counterValue, fieldsFor, isComputed, storedValue } from './attributes.ts';
import { fieldText } from './catalogues.ts';
import { markText, roleLabel, shownStats } from './condition.ts';
import type { Holder } from './holders.ts';
import { nightFacts } from './night-facts.ts';
import { patchBetween } from './patch.ts';
import type { Place } from './place.ts';
import { boonsOf, holderName } from './places.ts';
import { scoringText } from './results.ts';
import { editSentences } from './rule-edit-text.ts';
import { editsBetween } from './rule-edits.ts';
import { settingsOf, type Campaign, type State, type World } from './state.ts';

/** How one holder, or the campaign itself, differs between two states. */
export interface Difference {
  name: string;
  was: string[];
  now: string[];
}

function adornmentsOf(holder: Holder): string[] {
  if (holder.kind === 'player') return [];
  const { colour, picture } = holder.emblem ?? {};
  const facts = [
    colour && 'Has its own colour',
    picture && `Has a ${holder.kind === 'force' ? 'banner' : 'portrait'}`,
    holder.kind === 'character' && holder.epitaph && `Epitaph: ${holder.epitaph}`,
  ];
  return facts.flatMap((fact) => fact || []);
}

function factsOf(state: World, holder: Holder): string[] {
  const { rules } = state.campaign;
  const shown = <Rule extends { hidden?: boolean }>(list: Rule[]): Rule[] => list.filter(({ hidden }) => !hidden);
  const own =
    holder.kind === 'character'
      ? [
          holder.gone ?? 'On the roster',
          `Role: ${roleLabel(rules, holder.role)}`,
          `Type: ${holder.type || 'none'}`,
          `Cost ${holder.cost}`,
          ...shownStats(rules, holder).map(({ stat, text }) => `${stat.label} ${text}`),
        ]
      : [
          holder.withdrawn ? 'Withdrawn' : 'In the campaign',
          `Won ${holder.record.win}, drawn ${holder.record.draw}, lost ${holder.record.loss}`,
          `Team: ${holder.team || 'none'}`,
          ...(holder.kind === 'force' ? [`Played by ${state.holders.get(holder.player)?.name}`] : []),
        ];
  return [
    `Called ${holder.name}`,
    ...own,
    `Background: ${holder.notes || 'none'}`,
    ...adornmentsOf(holder),
    ...shown(countersFor(rules, holder)).map((counter) => `${counter.label} ${counterValue(holder, counter)}`),
    ...shown(fieldsFor(rules, holder))
      .filter((field) => !isComputed(field))
      .map((field) => `${field.label}: ${fieldText(rules, field, storedValue(holder.fields, field))}`),
    ...holder.marks.map((mark) => markText(rules, mark)),
    ...holder.items.map(({ name }) => name),
    ...holder.matters.map(({ label }) => label),
  ];
}

function campaignFacts(campaign: Campaign): string[] {
  const { name, periods, finished, scoring, rules, book, map } = campaign;
  const chosen = settingsOf(campaign);
  return [
    `Called ${name}`,
    `In ${periods.at(-1)}`,
    finished ? 'Finished' : 'Under way',
    capitalised(scoringText(scoring)),
    map.regions ? 'The map has regions' : 'The map has no regions',
    map.picture ? `The map has a picture of ${map.picture.width} by ${map.picture.height}` : 'The map has no picture',
    ...(rules.settings ?? []).map(
      ({ id, label, options }) => `${label}: ${options.find(({ value }) => value === chosen[id])?.label}`,
    ),
    ...rules.tables.flatMap(({ id, name }) =>
      Object.entries(book[id] ?? {}).map(([total, { title }]) => `${name} ${total} is ${title}`),
    ),
  ];
}

function placeFacts(state: State, place: Place): string[] {
  const { name, holder, worth, tags, notes, links, pin } = place;
  const { rules, places } = state.campaign;
  return [
    `Called ${name}`,
    `Held by ${holderName(state, holder)}`,
    `Worth ${worth}`,
    `Tags: ${tags.join(', ') || 'none'}`,
    `Notes: ${notes || 'none'}`,
    ...boonsOf(rules, place).map((boon) => `Boon: ${boon.name}`),
    ...places.filter(({ id }) => links.includes(id)).map((other) => `Linked to ${other.name}`),
    pin ? `Pinned ${pin.x / 10}% across and ${pin.y / 10}% down` : 'Not on the map',
  ];
}

function compared(name: string, was: string[], now: string[]): Difference {
  return { name, was: difference(was, now), now: difference(now, was) };
}

/** Two versions of one holder, both told in the words of one campaign. */
export const differenceInHolder = (world: World, was: Holder, now: Holder): Difference =>
  compared(now.name, factsOf(world, was), factsOf(world, now));

const presence = (thing?: Holder | Place): string => (thing ? 'In the campaign' : 'Not in the campaign');

function comparedPlaces(before: State, after: State): Difference[] {
  const find = ({ campaign }: State, id: string): Place | undefined =>
    campaign.places.find((place) => place.id === id && !place.removed);
  const ids = new Set([...before.campaign.places, ...after.campaign.places].map(({ id }) => id));
  return [...ids].map((id) => {
    const was = find(before, id);
    const now = find(after, id);
    if (!was || !now) return compared((was ?? now)?.name ?? '', [presence(was)], [presence(now)]);
    return compared(now.name, placeFacts(before, was), placeFacts(after, now));
  });
}

export function differencesBetween(before: State, after: State): Difference[] {
  const { put, dropped } = patchBetween(before, after);
  const holders = [...put.map(({ id }) => id), ...dropped].map((id): Difference => {
    const was = before.holders.get(id);
    const now = after.holders.get(id);
    if (!was || !now) return compared((was ?? now)?.name ?? '', [presence(was)], [presence(now)]);
    return compared(now.name, factsOf(before, was), factsOf(after, now));
  });
  const own = compared('The campaign', campaignFacts(before.campaign), campaignFacts(after.campaign));
  const nights = compared('Games and points', nightFacts(before), nightFacts(after));
  const { rules } = before.campaign;
  own.now.push(...editSentences(rules, editsBetween(rules, after.campaign.rules)));
  return [own, nights, ...comparedPlaces(before, after), ...holders].filter(
    ({ was, now }) => was.length + now.length > 0,
  );
}
