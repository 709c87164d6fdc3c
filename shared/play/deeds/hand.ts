import { refuse } from '../../base/refusal.ts';
import { id, type Id } from '../../base/schemas.ts';
import { series } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { countersFor, counterValue, fieldsFor, isComputed, lowestTyped, sizeCounter } from '../../model/attributes.ts';
import { entriesFor } from '../../model/catalogues.ts';
import { headcount, markName } from '../../model/condition.ts';
import { stashWord } from '../../model/flavour.ts';
import type { Character } from '../../model/holders.ts';
import { matterLabel } from '../../model/matter-names.ts';
import { plain } from '../../model/notation.ts';
import { characterOf, forcesOf, livingIn, nameIn } from '../../model/state.ts';
import { askNumber, askText, choose, tick } from '../../rules/asking.ts';
import { changeCounter } from '../../rules/counting.ts';
import { askingIfTaken } from '../../rules/earned.ts';
import { forWhomAsked, singleOut } from '../../rules/groups.ts';
import type { Option } from '../../rules/prompts.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { moveItem } from '../../rules/steps/items.ts';
import { openMatter } from '../../rules/steps/matters.ts';
import { suggestionsFor } from '../../rules/suggestions.ts';
import { readField } from '../form.ts';
import { addMark } from './hand-mark.ts';
import { about, deedKind } from './kind.ts';

/** Asks for one of these things, or refuses if there are none. */
function oneOf<Thing extends { id: string }>(
  context: StepContext,
  name: string,
  label: string,
  things: Thing[],
  show: (thing: Thing) => string,
): Thing {
  const options: Option[] = things.map((thing) => ({ value: thing.id, label: show(thing) }));
  const chosen = choose(context, { name, label }, options);
  return things.find(({ id }) => id === chosen) ?? refuse(`${context.subject.name} has no ${name} to choose.`);
}

function removeMark(context: StepContext): void {
  const { id } = oneOf(context, 'mark', 'Which injury, trait or skill?', context.subject.marks, markName);
  context.change({ kind: 'unmark', who: context.at.subject, mark: id });
}

function setCounter(context: StepContext, named?: Id): void {
  const { subject } = context;
  const counters = countersFor(context.rules, subject);
  const counter =
    counters.find(({ id }) => id === named) ??
    oneOf(context, 'counter', 'Which figure?', counters, ({ label }) => label);
  const now = counterValue(subject, counter);
  const question = { name: `to-${counter.id}`, label: `Change ${counter.label.toLowerCase()} from ${now} to` };
  const by = askNumber(context, question, lowestTyped(context.rules, counter)) - now;
  const change = (): void => changeCounter(context, subject, counter, by);
  if (context.rules.matters?.some(({ taken }) => taken?.counter === counter.id)) change();
  else askingIfTaken(context, change);
}

function setField(context: StepContext): void {
  const fields = fieldsFor(context.rules, context.subject).filter((field) => !isComputed(field));
  const field = oneOf(context, 'field', 'Which detail?', fields, ({ label }) => label);
  const question = { name: `to-${field.id}`, label: field.label };
  const names = entriesFor(context.rules, field)?.map(({ name }) => name);
  const typed = field.type === 'tick' ? tick(context, question) : askText(context, question, names);
  const { value, problem } = readField(context.rules, field, typed);
  context.change({ kind: 'field', who: context.at.subject, field: field.id, value: value ?? refuse(problem) });
}

function addItem(context: StepContext): void {
  const name = askText(context, { name: 'item', label: 'The item' }, suggestionsFor(context.run.world, 'items'));
  context.runSteps([{ do: 'give', item: plain(name) }]);
}

function removeItem(context: StepContext): void {
  const item = oneOf(context, 'item', 'Which item?', context.subject.items, ({ name }) => name);
  const { world } = context.run;
  const own = forcesOf(world).filter(({ id }) => id === context.evaluator.ownersOf(context.at.subject).force);
  const takers = [...livingIn(world, own), ...forcesOf(world)].filter(({ id }) => id !== context.at.subject);
  const options = takers.map(({ id, kind, name }) => ({
    value: id,
    label: kind === 'force' ? `The ${stashWord(context.rules)} of ${name}` : name,
  }));
  const to = choose(context, { name: 'to', label: 'Where does it go?' }, [
    { value: '', label: 'It is lost' },
    ...options,
  ]);
  moveItem(context, context.at.subject, item, to || undefined);
}

/** What was lost may be in other hands by now, so only the organiser can say what comes back. */
function rearm(context: StepContext): void {
  const typed = askText(context, {
    name: 'items',
    label: `Equipment to give ${context.subject.name}, with commas between`,
    help: 'What was lost or handed over does not come back by itself. If the leaving was a mistake, undo or correct that entry.',
    fallback: '',
  });
  context.runSteps([{ do: 'give', item: plain(typed), several: true }]);
  const carried = context.subject.items.map(({ name }) => name);
  context.note(`Comes back with ${series(carried) || 'no equipment'}.`);
}

function bringBack(context: StepContext, character: Character): void {
  const counter = sizeCounter(context.rules, character.role);
  context.change({ kind: 'fate', who: character.id });
  if (counter && headcount(context.rules, character) === 0) {
    const by = askNumber(context, { name: 'members', label: 'How many return?', fallback: 1 }, 1);
    context.runSteps([{ do: 'count', counter, by }]);
  }
  rearm(context);
}

function setFate(context: StepContext): void {
  const character = characterOf(context.run.world, context.at.subject);
  if (character.gone) return bringBack(context, character);
  const { id } = oneOf(context, 'fate', `How does ${character.name} leave?`, context.rules.fates, ({ label }) => label);
  const leaver = forWhomAsked(context);
  singleOut(leaver);
  leaver.runSteps([{ do: 'fate', fate: id }]);
}

function addMatter(context: StepContext): void {
  const owners = context.evaluator.ownersOf(context.at.subject);
  const kinds = (context.rules.matters ?? []).filter((rule) => !rule.due && owners[rule.for ?? 'character']);
  const rule = oneOf(context, 'matter', 'What is to be done?', kinds, ({ name }) => name);
  const its = (rule.holds ? forWhomAsked(context) : context).within(rule.id);
  openMatter(its, rule, {
    ...(rule.detail && { detail: askText(its, { name: 'detail', label: rule.detail }) }),
    ...(rule.amount && { amount: askNumber(its, { name: 'amount', label: rule.amount }, 0) }),
  });
}

function dropMatter(context: StepContext): void {
  const { rules, subject } = context;
  const { id } = oneOf(context, 'matter', 'Which to-do?', subject.matters, (one) => matterLabel(rules, one));
  context.change({ kind: 'close', who: context.at.subject, matter: id });
}

/** Each goes through the steps that the rules use, so a death by hand does all that a death by dice does. */
const HAND = {
  addMark: { label: 'Add an injury, trait or skill', perform: addMark },
  removeMark: { label: 'Remove an injury, trait or skill', perform: removeMark },
  setCounter: { label: 'Adjust a figure', perform: setCounter },
  setField: { label: 'Change a detail', perform: setField },
  addItem: { label: 'Add an item', perform: addItem },
  removeItem: { label: 'Move or remove an item', perform: removeItem },
  setFate: { label: 'Leave or return', perform: setFate },
  addMatter: { label: 'Add a to-do', perform: addMatter },
  dropMatter: { label: 'Cross off a to-do', perform: dropMatter },
};
export type HandMove = keyof typeof HAND;

/** A change that the organiser makes with Adjust. No rule can forbid it. */
export const hand = deedKind({
  schema: z.strictObject({
    kind: z.literal('hand'),
    ...about,
    move: z.enum(Object.keys(HAND) as HandMove[]),
    /** The counter to adjust. Without it, the organiser is asked. */
    counter: z.optional(id),
  }),
  perform({ subject, move, counter }, run, section) {
    const context = stepContextFor(run, section, subject).within(move);
    if (move !== 'setFate' && !context.target())
      refuse(`${context.subject.name} has left the campaign. Bring them back first.`);
    HAND[move].perform(context, counter);
  },
  title({ subject, move, counter }, world) {
    const named = world.campaign.rules.counters?.find(({ id }) => id === counter);
    return `${nameIn(world, subject)}: ${named ? `Adjust ${named.label.toLowerCase()}` : HAND[move].label}, by hand`;
  },
});
