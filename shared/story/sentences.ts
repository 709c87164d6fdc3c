import { group, sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { series, uncapitalised } from '../base/words.ts';
import { sizeCounter } from '../model/attributes.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { nameIn, type World } from '../model/state.ts';
import { phraseOf, type Fact } from '../model/wording/fact.ts';
import { filledIn, TOPICS, type Topic } from '../model/wording/phrase.ts';
import { forSeveral, isOwnDoing, isParticiple, looksPlural, runOn, withArticle, withStop } from './english.ts';
import type { Told } from './part-reading.ts';
import { amountText } from './wording.ts';

/** Its subject is apart from the rest, to be set in bold. */
export interface Sentence {
  topic: Topic;
  subject: string;
  rest: string;
}

export const runTogether = (sentences: Sentence[]): string =>
  sentences.map(({ subject, rest }) => subject + rest).join(' ');

/** A longer run of names would bury the news. */
const MOST_NAMED = 12;

function groupedBy<Thing>(things: Thing[], keyOf: (thing: Thing) => string): [Thing, ...Thing[]][] {
  return [...group(things, keyOf).values()] as [Thing, ...Thing[]][];
}

export const topicOf = (fact: Fact): Topic => fact.topic ?? phraseOf(fact).topic ?? 'other';

function wordingOf(fact: Fact): string {
  const { news = '', asState, asDeed } = phraseOf(fact);
  const label = String(fact.blanks['label'] ?? '');
  return (isOwnDoing(label) && asDeed) || (isParticiple(label) && asState) || news;
}

export const isNews = (fact: Fact): boolean => Boolean(fact.told ?? wordingOf(fact));

/** What follows the name of one holder, or of several. */
function newsText(fact: Fact, isSeveral = false, what = fact.blanks['what']): string {
  const own = isSeveral ? forSeveral : String;
  const agreed = wordingOf(fact).replace(/\[(\w+)\|(\w+)\]/g, isSeveral ? '$2' : '$1');
  return filledIn(
    fact.told ? own(fact.told) : agreed,
    { ...fact.blanks, what },
    { a: withArticle, lower: uncapitalised, own },
  );
}

/** "a sword and 2 axes". */
function objectsOf(rules: RuleSet, facts: Told[]): string {
  const alike = groupedBy(facts, ({ amount, blanks }) => (amount ? `#${amount.counter.id}` : `${blanks['what']}`));
  const objects = alike.map((same) => {
    const [{ amount, blanks }] = same;
    const { what = '', plural, verb } = blanks;
    const total = sum(same, (one) => one.amount?.by);
    if (amount) return amountText(rules, amount.counter, total).replace(verb ? ` ${verb}` : '', '');
    if (!what || same.length === 1) return String(what);
    return plural ? `${same.length} ${plural}` : `${what} ×${same.length}`;
  });
  return series(objects.filter(Boolean));
}

function predicateOf(rules: RuleSet, facts: Told[], isSeveral: boolean): string {
  const alike = groupedBy(facts, (fact) => newsText(fact, isSeveral, ''));
  return runOn(alike.map((same) => newsText(same[0], isSeveral, objectsOf(rules, same))));
}

/** A force or a group is "they". */
function isPlural(world: World, id: Id): boolean {
  const holder = world.holders.get(id);
  if (holder?.kind !== 'character') return holder?.kind === 'force';
  return sizeCounter(world.campaign.rules, holder.role) !== undefined && looksPlural(holder.name);
}

/** One sentence for each holder and topic. Those to whom the same happened share one. */
export function sentencesOf(world: World, facts: Told[]): Sentence[] {
  const { rules } = world.campaign;
  const inOrder = facts.toSorted((a, b) => TOPICS.indexOf(topicOf(a)) - TOPICS.indexOf(topicOf(b)));
  const told = groupedBy(inOrder, (fact) => `${fact.who} ${topicOf(fact)}`);
  return groupedBy(told, (own) => `${topicOf(own[0])} ${predicateOf(rules, own, false)}`).map((alike) => {
    const [own] = alike;
    const [first] = own;
    const names = alike.map(([{ who }]) => nameIn(world, who));
    const predicate = predicateOf(rules, own, names.length > 1 || isPlural(world, first.who));
    const isEach = names.length > 1 && phraseOf(first).each && (first.amount ?? first.blanks['what']);
    const shown = names.length > MOST_NAMED ? [...names.slice(0, 3), `${names.length - 3} others`] : names;
    return { topic: topicOf(first), subject: series(shown), rest: withStop(` ${predicate}${isEach ? ' each' : ''}`) };
  });
}
