import { group, sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { listed } from '../base/words.ts';
import { sizeCounter } from '../model/attributes.ts';
import { nameIn, type World } from '../model/state.ts';
import { withStop } from './english.ts';
import { TOPICS, type Fact, type Topic } from './fact.ts';

/** Its subject is apart from the rest, to be set in bold. */
export interface Sentence {
  topic: Topic;
  subject: string;
  /** All whom it is about. */
  names: string[];
  rest: string;
}

export const runTogether = (sentences: Sentence[]): string =>
  sentences.map(({ subject, rest }) => subject + rest).join(' ');

/** A longer run of names would bury the news. */
const MOST_NAMED = 12;

function groupedBy<Thing>(things: Thing[], keyOf: (thing: Thing) => string): [Thing, ...Thing[]][] {
  return [...group(things, keyOf).values()] as [Thing, ...Thing[]][];
}

/** "bought a sword and an axe". */
function clauseOf(facts: [Fact, ...Fact[]]): string {
  const alike = groupedBy(facts, ({ amount, object = '' }) => (amount ? `#${amount.counter}` : object));
  const objects = alike.flatMap((same) => {
    const [{ amount, object }] = same;
    if (amount) return amount.worded(sum(same, (fact) => fact.amount?.by));
    return object ? object + (same.length > 1 ? ` ×${same.length}` : '') : [];
  });
  return `${facts[0].verb} ${listed(objects)}`.trim();
}

function predicateOf(facts: Fact[]): string {
  const clauses = groupedBy(facts, ({ verb }) => verb).map(clauseOf);
  const isInvolved = clauses.length > 1 && clauses.slice(0, -1).some((clause) => /, | and /.test(clause));
  return isInvolved ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}` : listed(clauses);
}

/** A force or a group is "they". */
function isPlural(world: World, id: Id): boolean {
  const holder = world.holders.get(id);
  if (holder?.kind !== 'character') return holder?.kind === 'force';
  return sizeCounter(world.campaign.rules, holder.role) !== undefined && /s$/.test(holder.name);
}

/** One sentence for each holder and topic. Those to whom the same happened share one. */
export function sentencesOf(world: World, facts: Fact[]): Sentence[] {
  const inOrder = facts.toSorted((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
  const told = groupedBy(inOrder, ({ who, topic }) => `${who} ${topic}`).map((own) => ({
    ...own[0],
    predicate: predicateOf(own),
  }));
  return groupedBy(told, ({ topic, predicate }) => `${topic} ${predicate}`).map((alike) => {
    const [{ who, topic, predicate, each }] = alike;
    const names = alike.map(({ who }) => nameIn(world, who));
    const several = names.length > 1;
    const agreed = several || isPlural(world, who) ? inThePlural(predicate) : predicate;
    const shown = names.length > MOST_NAMED ? [...names.slice(0, 3), `${names.length - 3} others`] : names;
    return { topic, names, subject: listed(shown), rest: withStop(` ${agreed}${several && each ? ' each' : ''}`) };
  });
}

function inThePlural(predicate: string): string {
  return predicate
    .replace(/(?<=^was |^was removed as )a casualty/, 'casualties')
    .replace(/(?<=^|, |and )was /g, 'were ')
    .replace(/(?<=^|, |and )is /g, 'are ');
}
