import { MAX_NAME } from '../base/limits.ts';
import { named } from '../base/named.ts';
import { sizeCounter } from '../model/attributes.ts';
import { headcount } from '../model/condition.ts';
import type { Character } from '../model/holders.ts';
import { forceOf, membersOf, type World } from '../model/state.ts';
import { fact, lineOf } from '../model/wording/fact.ts';
import { choose } from './asking.ts';
import type { StepContext } from './step-context.ts';

const sizeOf = ({ subject, rules }: StepContext): number => headcount(rules, subject);

/** "Spearmen (2)", or the next number that is free. */
function spareName(world: World, { name, force }: Character): string {
  const comrades = membersOf(world, forceOf(world, force));
  for (let number = 2; ; number++) {
    const suffix = ` (${number})`;
    const spare = name.slice(0, MAX_NAME - suffix.length) + suffix;
    if (!named(comrades, spare)) return spare;
  }
}

/** Moves some of a group to a roster line of their own, with all that each of them has. */
export function splitOff(context: StepContext, group: Character, count: number, name?: string): Character {
  const { run } = context;
  const counter = sizeCounter(context.rules, group.role) ?? '';
  const id = run.newId(group.id, 'split');
  context.evaluator.spend(10 * (group.items.length + group.marks.length));
  const holder: Character = {
    ...group,
    id,
    name: name ?? spareName(run.world, group),
    counters: { ...group.counters, [counter]: count },
    items: group.items.map((item) => ({ ...item, id: run.newId(id, item.name) })),
    matters: [],
  };
  run.change(context.section, { kind: 'counter', who: group.id, counter, by: -count }, true);
  run.change(context.section, { kind: 'enlist', holder }, true);
  run.write(context.section, { kind: 'change', text: lineOf(fact('listedApart', { group: group.name })) }, id);
  return holder;
}

/** Where steps run for one member of the subject, if it is a group. */
export function forOneMember(context: StepContext, branch = ''): StepContext {
  return context.within(branch, { member: { group: context.at.subject, size: sizeOf(context), contexts: [] } });
}

/** For what the organiser does by hand, where the dice would have been rolled for each member. */
export function forWhomAsked(context: StepContext): StepContext {
  const size = sizeOf(context);
  if (size < 2) return context;
  const options = [
    { value: 'all', label: `All ${size} of them` },
    { value: 'one', label: 'One of them' },
  ];
  const whom = choose(context, { name: 'whom', label: 'For whom?', fallback: 'all' }, options);
  return whom === 'one' ? forOneMember(context) : context;
}

/** Whether the steps have counted their member out of a group that carries on. */
export function isMemberLost(context: StepContext): boolean {
  const { member, subject } = context.at;
  return member?.group === subject && sizeOf(context) < member.size && sizeOf(context) > 0;
}

/**
 * A group has one profile and one set of equipment, so a member who is to be hurt, stripped, held or removed first
 * gets a line of their own. The rest of the steps are about that line.
 */
export function singleOut(context: StepContext): void {
  const { member, subject } = context.at;
  if (member?.group !== subject || sizeOf(context) < 2 || isMemberLost(context) || !context.target()) return;
  const { id } = splitOff(context, context.subject as Character, 1);
  for (const waiting of member.contexts) waiting.turnTo(id);
  const facts = context.evaluator.battleFacts;
  if (facts)
    context.evaluator.enter({ ...facts, fought: new Set(facts.fought).add(id), fell: new Set(facts.fell).add(id) });
}
