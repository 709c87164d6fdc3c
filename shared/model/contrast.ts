import { capitalised, difference } from '../base/words.ts';
import { countersFor, counterValue, fieldsFor, isComputed, storedValue } from './attributes.ts';
import { fieldText } from './catalogues.ts';
import { markText, roleLabel, shownStats } from './condition.ts';
import type { Holder } from './holders.ts';
import { patchBetween } from './patch.ts';
import { scoringText } from './results.ts';
import { editSentences } from './rule-edit-text.ts';
import { editsBetween } from './rule-edits.ts';
import { playerOf, settingsOf, type Campaign, type State } from './state.ts';

/** How one holder, or the campaign itself, differs between two states. */
export interface Contrast {
  name: string;
  was: string[];
  now: string[];
}

function factsOf(state: State, holder: Holder): string[] {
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
          ...(holder.kind === 'force' ? [`Played by ${playerOf(state, holder.player).name}`] : []),
        ];
  return [
    `Called ${holder.name}`,
    ...own,
    `Background: ${holder.notes || 'none'}`,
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
  const { name, periods, finished, scoring, rules, book } = campaign;
  const chosen = settingsOf(campaign);
  return [
    `Called ${name}`,
    `In ${periods.at(-1)}`,
    finished ? 'Finished' : 'Under way',
    capitalised(scoringText(scoring)),
    ...(rules.settings ?? []).map(
      ({ id, label, options }) => `${label}: ${options.find(({ value }) => value === chosen[id])?.label}`,
    ),
    ...rules.tables.flatMap(({ id, name }) =>
      Object.entries(book[id] ?? {}).map(([total, { title }]) => `${name} ${total} is ${title}`),
    ),
  ];
}

function contrasted(name: string, was: string[], now: string[]): Contrast {
  return { name, was: difference(was, now), now: difference(now, was) };
}

const presence = (holder?: Holder): string => (holder ? 'In the campaign' : 'Not in the campaign');

export function contrastOf(before: State, after: State): Contrast[] {
  const { put, dropped } = patchBetween(before, after);
  const holders = [...put.map(({ id }) => id), ...dropped].map((id): Contrast => {
    const was = before.holders.get(id);
    const now = after.holders.get(id);
    if (!was || !now) return contrasted((was ?? now)?.name ?? '', [presence(was)], [presence(now)]);
    return contrasted(now.name, factsOf(before, was), factsOf(after, now));
  });
  const own = contrasted('The campaign', campaignFacts(before.campaign), campaignFacts(after.campaign));
  const { rules } = before.campaign;
  own.now.push(...editSentences(rules, editsBetween(rules, after.campaign.rules)));
  return [own, ...holders].filter(({ was, now }) => was.length + now.length > 0);
}
