import { refuse } from '../../base/refusal.ts';
import { listed } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { countersFor, counterValue, fieldsFor, isComputed, lowestTyped, sizeCounter } from '../../model/attributes.ts';
import { headcount, markName } from '../../model/condition.ts';
import type { Character } from '../../model/holders.ts';
import { plain } from '../../model/notation.ts';
import { characterOf, forcesOf, livingOf } from '../../model/state.ts';
import { askNumber, askText, choose, tick } from '../../rules/asking.ts';
import type { Option } from '../../rules/prompts.ts';
import type { Scene } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { moveItem } from '../../rules/steps/items.ts';
import { openMatter } from '../../rules/steps/matters.ts';
import { suggestionsFor } from '../../rules/suggestions.ts';
import { readField } from '../form.ts';
import { addMark } from './hand-mark.ts';
import { about, deedKind, nameIn } from './kind.ts';

/** Asks for one of these things, or refuses if there are none. */
function oneOf<Thing extends { id: string }>(
  scene: Scene,
  name: string,
  label: string,
  things: Thing[],
  show: (thing: Thing) => string,
): Thing {
  const options: Option[] = things.map((thing) => ({ value: thing.id, label: show(thing) }));
  const chosen = choose(scene, { name, label }, options);
  return things.find(({ id }) => id === chosen) ?? refuse(`${scene.subject.name} has no ${name} to choose.`);
}

function removeMark(scene: Scene): void {
  const { id } = oneOf(scene, 'mark', 'Which mark?', scene.subject.marks, markName);
  scene.change({ kind: 'unmark', who: scene.at.subject, mark: id });
}

function setCounter(scene: Scene): void {
  const { subject } = scene;
  const counter = oneOf(scene, 'counter', 'Which counter?', countersFor(scene.rules, subject), ({ label }) => label);
  const now = counterValue(subject, counter);
  const question = { name: `to-${counter.id}`, label: `${counter.label} is ${now}. What should it be?` };
  scene.runSteps([
    { do: 'count', counter: counter.id, by: askNumber(scene, question, lowestTyped(scene.rules, counter)) - now },
  ]);
}

function setField(scene: Scene): void {
  const fields = fieldsFor(scene.rules, scene.subject).filter((field) => !isComputed(field));
  const field = oneOf(scene, 'field', 'Which field?', fields, ({ label }) => label);
  const question = { name: `to-${field.id}`, label: field.label };
  const { value, problem } = readField(
    scene.rules,
    field,
    field.type === 'tick' ? tick(scene, question) : askText(scene, question),
  );
  scene.change({ kind: 'field', who: scene.at.subject, field: field.id, value: value ?? refuse(problem) });
}

function addItem(scene: Scene): void {
  const name = askText(scene, { name: 'item', label: 'The item' }, suggestionsFor(scene.pass.world, 'items'));
  scene.runSteps([{ do: 'give', item: plain(name) }]);
}

function removeItem(scene: Scene): void {
  const item = oneOf(scene, 'item', 'Which item?', scene.subject.items, ({ name }) => name);
  const { world } = scene.pass;
  const own = forcesOf(world).filter(({ id }) => id === scene.lens.lineOf(scene.at.subject).force);
  const takers = [...own.flatMap((force) => livingOf(world, force)), ...forcesOf(world)].filter(
    ({ id }) => id !== scene.at.subject,
  );
  const options = takers.map(({ id, kind, name }) => ({
    value: id,
    label: kind === 'force' ? `The stash of ${name}` : name,
  }));
  const to = choose(scene, { name: 'to', label: 'Where does it go?' }, [
    { value: '', label: 'It is lost' },
    ...options,
  ]);
  moveItem(scene, scene.at.subject, item, to || undefined);
}

/** What he lost may be in other hands by now, so only the organiser can say what he has again. */
function rearm(scene: Scene): void {
  const typed = askText(scene, {
    name: 'items',
    label: 'Equipment to give him, with commas between',
    help: 'What he lost or handed over does not come back by itself. If he left by mistake, undo or correct that entry.',
    fallback: '',
  });
  scene.runSteps([{ do: 'give', item: plain(typed), several: true }]);
  const carried = scene.subject.items.map(({ name }) => name);
  scene.note(`Comes back with ${listed(carried) || 'no equipment'}.`);
}

function bringBack(scene: Scene, character: Character): void {
  const counter = sizeCounter(scene.rules, character.role);
  scene.change({ kind: 'fate', who: character.id });
  if (counter && headcount(scene.rules, character) === 0) {
    const by = askNumber(scene, { name: 'members', label: 'How many return?', fallback: 1 }, 1);
    scene.runSteps([{ do: 'count', counter, by }]);
  }
  rearm(scene);
}

function setFate(scene: Scene): void {
  const character = characterOf(scene.pass.world, scene.at.subject);
  if (character.gone) return bringBack(scene, character);
  const { id } = oneOf(scene, 'fate', 'How does he leave?', scene.rules.fates, ({ label }) => label);
  scene.runSteps([{ do: 'fate', fate: id }]);
}

function addMatter(scene: Scene): void {
  const line = scene.lens.lineOf(scene.at.subject);
  const kinds = (scene.rules.matters ?? []).filter((rule) => !rule.due && line[rule.for ?? 'character']);
  const rule = oneOf(scene, 'matter', 'Which matter?', kinds, ({ name }) => name);
  const its = scene.within(rule.id);
  openMatter(its, rule, {
    ...(rule.detail && { detail: askText(its, { name: 'detail', label: rule.detail }) }),
    ...(rule.amount && { amount: askNumber(its, { name: 'amount', label: rule.amount }, 0) }),
  });
}

function dropMatter(scene: Scene): void {
  const { id } = oneOf(scene, 'matter', 'Which matter?', scene.subject.matters, ({ label }) => label);
  scene.change({ kind: 'close', who: scene.at.subject, matter: id });
}

/** Each goes through the steps that the rules use, so a death by hand does all that a death by dice does. */
const HAND = {
  addMark: { label: 'Add a mark', perform: addMark },
  removeMark: { label: 'Remove a mark', perform: removeMark },
  setCounter: { label: 'Change a counter', perform: setCounter },
  setField: { label: 'Change a field', perform: setField },
  addItem: { label: 'Add an item', perform: addItem },
  removeItem: { label: 'Move or remove an item', perform: removeItem },
  setFate: { label: 'Change his fate', perform: setFate },
  addMatter: { label: 'Open a matter', perform: addMatter },
  dropMatter: { label: 'Drop a matter', perform: dropMatter },
};
export type HandMove = keyof typeof HAND;

/** The organiser's word is final. */
const hand = deedKind({
  schema: z.strictObject({ kind: z.literal('hand'), ...about, move: z.enum(Object.keys(HAND) as HandMove[]) }),
  perform({ subject, move }, pass, section) {
    const scene = stepContextFor(pass, section, subject).within(move);
    if (move !== 'setFate' && !scene.target())
      refuse(`${scene.subject.name} has left the campaign. Bring him back first.`);
    HAND[move].perform(scene);
  },
  title: ({ subject, move }, world) => `${nameIn(world, subject)}: ${HAND[move].label}, by hand`,
});

export const handDeeds = { hand };
