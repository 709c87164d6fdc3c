import { valueHash } from '../../base/hash.ts';
import { refuse } from '../../base/refusal.ts';
import { prose, values, type Values } from '../../base/schemas.ts';
import { readName } from '../../base/typed.ts';
import { sameName, series } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { record } from '../../model/holders.ts';
import { league } from '../../model/league.ts';
import { clashText, editedName } from '../../model/rule-edit-text.ts';
import { addressOf, clashes, editsBetween, valueAt, withEdits, type RuleEdit } from '../../model/rule-edits.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { forcesOf, livingIn, playersOf } from '../../model/state.ts';
import { choose } from '../../rules/asking.ts';
import type { RunContext } from '../../rules/run-context.ts';
import { ruleSetSections, wellFormedEdit } from '../../rules/schema.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { contextForNobody, stepContextFor } from '../../rules/steps/index.ts';
import { payPeriodYields } from '../places/boons.ts';
import { deedKind, keyed } from './kind.ts';

/** A section for each holder, so that one whose fate has since changed leaves the period closed for the rest. */
function reachPeriodEnd(run: RunContext, key: string): void {
  const forces = forcesOf(run.world);
  const characters = livingIn(run.world, forces);
  for (const { id } of [...characters, ...forces, ...playersOf(run.world)])
    run.section(`${key}/${id}`, id, (section) => stepContextFor(run, section, id).reach('periodEnd'));
}

const period = deedKind({
  comesOfPlay: true,
  schema: z.strictObject({ kind: z.literal('period'), ...keyed, next: prose }),
  standsAlone: true,
  perform(deed, run, section, form) {
    const next = form.read('next', readName(deed.next), '');
    if (run.world.campaign.periods.some((name) => sameName(name, next)))
      form.complain('next', `${next} has been used already.`);
    form.finish();
    const before = run.world.snapshot();
    run.change(section, { kind: 'period', next });
    run.evaluator.enter({ fought: new Set(), fell: new Set(), before });
    try {
      reachPeriodEnd(run, deed.key);
      payPeriodYields(run, deed.key);
    } finally {
      run.evaluator.enter(undefined);
    }
  },
  title: (_, world) => `Close ${world.campaign.periods.at(-1)}`,
});

/** Asks which version stands wherever the rule has been changed since the edit was begun. */
function settleClashes(context: StepContext, edits: RuleEdit[], isUpdate: boolean): RuleEdit[] {
  const { rules } = context;
  const options = [
    { value: 'keep', label: isUpdate ? 'Keep the club’s version' : 'Keep the other edit' },
    { value: 'take', label: isUpdate ? 'Take the new version' : 'Use this edit' },
  ];
  return edits.flatMap((edit) => {
    if (!clashes(rules, edit)) return edit;
    const was = valueHash(valueAt(rules, edit));
    const clash = isUpdate ? `The club has changed ${editedName(rules, edit)} too.` : clashText(rules, edit);
    const label = `${clash} Which stands?`;
    return choose(context, { name: `${addressOf(edit)}-${was}`, label }, options) === 'take' ? { ...edit, was } : [];
  });
}

const campaign = deedKind({
  restates: true,
  schema: z.strictObject({
    kind: z.literal('campaign'),
    ...keyed,
    /** It is the campaign's first entry. */
    founding: z.optional(z.boolean()),
    name: z.optional(prose),
    scoring: z.optional(record),
    league: z.optional(league),
    settings: z.optional(values),
    finished: z.optional(z.boolean()),
    ruleEdits: z.optional(z.array(wellFormedEdit)),
    /** The edits bring a newer revision of the built-in game. */
    update: z.optional(z.boolean()),
    /** Whole sections, as format 1 asks for an edit. They are recorded as edits to the rules that differ. */
    rules: z.optional(ruleSetSections),
  }),
  standsAlone: true,
  perform(
    { key, founding, name, rules: sections, ruleEdits: given = [], update = false, ...change },
    run,
    section,
    form,
  ) {
    const { rules } = run.evaluator;
    const named = name !== undefined && { name: form.read('name', readName(name), '') };
    form.finish();
    const context = contextForNobody(run, section);
    const ruleEdits = settleClashes(context, [...given, ...editsBetween(rules, { ...rules, ...sections })], update);
    if (change.settings) checkSettings(withEdits(rules, ruleEdits), change.settings);
    run.change(section, { ...change, ...named, ...(ruleEdits.length > 0 && { ruleEdits }) });
  },
  title({ founding, finished, rules, ruleEdits, update, name }) {
    if (founding) return 'Start the campaign';
    if (finished !== undefined) return finished ? 'Finish the campaign' : 'Reopen the campaign';
    if (rules ?? ruleEdits) return update ? 'Update the rules' : 'Edit the rules';
    return name === undefined ? 'Change the settings' : 'Rename the campaign';
  },
});

export function checkSettings(rules: RuleSet, settings: Values): void {
  for (const [id, value] of Object.entries(settings)) {
    const known = (rules.settings ?? []).map((setting) => setting.id);
    const setting = rules.settings?.find((setting) => setting.id === id);
    if (!setting) refuse(`${rules.name} has no setting "${id}". It has ${series(known) || 'none'}.`);
    const values = setting.options.map((option) => option.value);
    if (!values.includes(String(value))) refuse(`${id} can be ${series(values, 'or')}, not "${value}".`);
  }
}

export const campaignDeeds = { period, campaign };
