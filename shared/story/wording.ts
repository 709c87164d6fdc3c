import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { series, uncapitalised } from '../base/words.ts';
import { markEffect, markName } from '../model/condition.ts';
import type { Item, Mark } from '../model/holders.ts';
import { entryOf } from '../model/listed.ts';
import type { Part } from '../model/part.ts';
import type { BattleResult } from '../model/results.ts';
import type { Counter, RuleSet } from '../model/rule-set.ts';
import type { World } from '../model/state.ts';
import type { Battle, Side } from '../play/request.ts';
import { sideName } from '../play/sides.ts';
import { isOwnDoing, isParticiple, itemPhrase, withArticle } from './english.ts';

export const shownCounter = ({ counters }: RuleSet, id: Id): Counter | undefined =>
  counters?.find((counter) => counter.id === id && !counter.hidden);

/** What follows an amount: "gc", "shard", "experience". */
export function unitOf({ words }: RuleSet, { id, label, one }: Counter, amount: number): string {
  return words?.units?.[id] ?? ((Math.abs(amount) === 1 && one) || uncapitalised(label));
}

export const amountText = (rules: RuleSet, counter: Counter, amount: number): string =>
  `${Math.abs(amount)} ${unitOf(rules, counter, amount)}`;

export const glossed = (text: string, gloss?: string): string => (gloss ? `${text} (${gloss})` : text);

/** Its entry in the lists may say what one is called. */
export const itemText = (rules: RuleSet, { name, listed }: Item): string =>
  entryOf(rules.items, listed)?.one ?? itemPhrase(name);

export function markPhrase(rules: RuleSet, mark: Mark): string {
  const effect = markEffect(rules, mark);
  const isState = isParticiple(mark.label) || isOwnDoing(mark.label);
  const label = isState ? mark.label.toLowerCase() : mark.label;
  return glossed(label, [markName(mark) !== mark.label && mark.detail, effect].filter(Boolean).join('; '));
}

/** "the skill Dodge", or only "+1 I" for a mark that is named after what was due. */
export function advancePhrase(rules: RuleSet, mark: Mark): string {
  const effect = markEffect(rules, mark);
  const isRise = rules.stats.some(({ id, better }) => better !== 'lower' && (mark.stats?.[id] ?? 0) > 0);
  if (rules.matters?.some(({ id, due }) => due && id === mark.kind) && effect)
    return isRise ? effect : glossed(withArticle(uncapitalised(mark.label)), effect);
  return mark.detail && !effect ? `the ${mark.label.toLowerCase()} ${mark.detail}` : markPhrase(rules, mark);
}

/** The kills of the part's subject. */
export function killsIn({ words }: RuleSet, { who, changes, kills = 0 }: Part): number {
  const counts = changes.flatMap((change) =>
    change.kind === 'counter' && change.counter === words?.killCounter && change.who === who?.id ? change.by : [],
  );
  return counts.length > 0 ? sum(counts) : kills;
}

/** "A beat B and C". */
export function resultText(world: World, { sides, friendly }: Battle): string {
  const named = (side: Side): string => sideName(world, side) + (side.score?.trim() ? ` (${side.score.trim()})` : '');
  const sidesWith = (result: BattleResult): string => series(sides.filter((side) => side.result === result).map(named));
  const won = sidesWith('win');
  const drew = sidesWith('draw');
  const lost = sidesWith('loss');
  const clauses = [
    won && (lost ? `${won} beat ${lost}` : `${won} won`),
    drew && `${drew} fought to a draw`,
    !won && lost && `${lost} lost`,
  ];
  return clauses.filter(Boolean).join(', and ') + (friendly ? ' in a friendly' : '');
}
