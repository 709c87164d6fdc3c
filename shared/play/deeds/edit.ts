import { dequal } from 'dequal/lite';
import { id, whole, type Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { counterValue, fieldsFor, isComputed, ruleOf, sizeCounter, storedValue } from '../../model/attributes.ts';
import { headcount, withinLimits } from '../../model/condition.ts';
import type { Character } from '../../model/holders.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { characterOf, nameIn } from '../../model/state.ts';
import { askNumber, askText, choose } from '../../rules/asking.ts';
import { askingIfTaken } from '../../rules/earned.ts';
import { splitOff } from '../../rules/groups.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { deedKind } from './kind.ts';
import { profile, readProfile } from './profile.ts';
import { revise } from './revise.ts';

type Stats = Character['stats'];

/** The base values that must change for the stats to show as they were typed. */
function newBases({ stats }: RuleSet, character: Character, typed: Stats, shifts: Record<Id, number> = {}): Stats {
  const changed = stats.flatMap((stat) => {
    const base = character.stats[stat.id] ?? '-';
    const value = typed[stat.id] ?? '-';
    const shift = shifts[stat.id] ?? 0;
    const shown = typeof base === 'number' && shift ? withinLimits(stat, base + shift) : base;
    return value === shown ? [] : [[stat.id, typeof value === 'number' ? value - shift : value]];
  });
  return Object.fromEntries(changed);
}

/** One of a group takes the new role, so the player says what becomes of the rest. */
function leaveGroup(context: StepContext, group: Character, counter: Id, fallback?: string): void {
  const others = headcount(context.rules, group) - 1;
  if (others < 1) return;
  const label = `What becomes of the other ${others === 1 ? 'member' : `${others} members`}?`;
  const options = [
    { value: 'stay', label: 'They stay, as a group' },
    { value: 'mistake', label: 'They were entered by mistake' },
  ];
  if (choose(context, { name: 'others', label, fallback }, options) === 'stay')
    splitOff(
      context,
      group,
      others,
      askText(context, { name: 'group', label: 'What is the group called?', fallback: group.name }),
    );
  else if (!fallback) context.change({ kind: 'counter', who: group.id, counter, by: -others });
}

function formGroup(context: StepContext, character: Character, id: Id): void {
  const has = counterValue(character, ruleOf(context.rules.counters, id, 'counter'));
  const size = askNumber(context, { name: 'size', label: 'How many are in the group?', fallback: 1 }, 1);
  if (size !== has) context.change({ kind: 'counter', who: character.id, counter: id, by: size - has });
}

/** A field that the new role lacks would be out of sight, and would still count in the rules. */
function clearLostFields(context: StepContext, character: Character, role: Id): void {
  const kept = fieldsFor(context.rules, { kind: 'character', role });
  for (const field of fieldsFor(context.rules, character)) {
    const value = storedValue({}, field);
    if (!kept.includes(field) && !isComputed(field) && !dequal(value, storedValue(character.fields, field)))
      context.change({ kind: 'field', who: character.id, field: field.id, value });
  }
}

export const edit = deedKind({
  restates: true,
  schema: z.strictObject({
    kind: z.literal('edit'),
    ...profile,
    /** What the marks added to each stat when the form was filled in. Without it, the stats are base values. */
    shifts: z.optional(z.record(id, whole)),
  }),
  isForm: true,
  isWide: true,
  perform(deed, run, section, form) {
    const { rules } = run.evaluator;
    const { fields, stats, ...particulars } = readProfile(form, run, deed);
    form.finish();
    const character = characterOf(run.world, deed.id);
    const bases = newBases(rules, character, stats, deed.shifts);
    const restated = Object.keys(bases).length > 0 && { stats: bases };
    const context = stepContextFor(run, section, character.id);
    const save = (): void => {
      revise(run, section, character, { ...particulars, ...restated }, fields);
      if (particulars.name !== character.name) context.reach('named');
    };
    if (particulars.role === character.role || character.gone) return save();

    const oldSize = sizeCounter(rules, character.role);
    const newSize = sizeCounter(rules, particulars.role);
    // Entries in format 1 files have no `shifts` and no answer to this, and must replay without one.
    if (oldSize && !newSize) leaveGroup(context, character, oldSize, deed.shifts ? undefined : 'mistake');
    if (newSize && !oldSize) formGroup(context, character, newSize);
    clearLostFields(context, character, particulars.role);
    askingIfTaken(context, save);
  },
  hasSubject: ({ id }, world) => world.holders.get(id) !== undefined,
  title: ({ id }, world) => `Edit ${nameIn(world, id)}`,
});
