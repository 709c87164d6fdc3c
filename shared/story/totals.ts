import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { signed } from '../base/words.ts';
import { sayChange } from '../model/changes/index.ts';
import type { Part } from '../model/part.ts';
import type { World } from '../model/state.ts';
import { forceFor } from './news.ts';
import { movementsIn } from './part-reading.ts';
import { unitOf } from './wording.ts';

/** A character's sentences, with two gains of one counter, such as "+1 experience" twice, as one. */
export function addedUp(world: World, sentences: string[]): string[] {
  const said = (counter: Id, by: number): string => sayChange({ kind: 'counter', who: '', counter, by }, world);
  const read = sentences.map((text) => {
    const by = parseInt(text);
    const counter = by > 0 ? world.campaign.rules.counters?.find(({ id }) => said(id, by) === text) : undefined;
    return { text, by, counter };
  });
  return read.flatMap((line) => {
    if (!line.counter) return line.text;
    const alike = read.filter(({ counter }) => counter === line.counter);
    return line === alike[0]
      ? said(
          line.counter.id,
          sum(alike, ({ by }) => by),
        )
      : [];
  });
}

/** What each counter comes to over a force and its members: "+12 experience", "−1 member". */
export function totalsOf(world: World, parts: Part[], force: Id): string[] {
  const { rules } = world.campaign;
  const changes = parts.flatMap(({ changes }) => changes);
  const own = movementsIn(rules, changes).filter(({ who }) => forceFor(world, who, [force]) === force);
  return (rules.counters ?? []).flatMap((counter) => {
    const total = sum(own, (movement) => (movement.counter === counter ? movement.by : 0));
    return total === 0 ? [] : `${signed(total)} ${unitOf(rules, counter, total)}`;
  });
}
