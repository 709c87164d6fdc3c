import { refuse } from '../../base/refusal.ts';
import { prose, values, type Values } from '../../base/schemas.ts';
import { readName } from '../../base/typed.ts';
import { listed, sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { record } from '../../model/holders.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { forcesOf, livingOf, playersOf } from '../../model/state.ts';
import { ruleSetSections } from '../../rules/schema.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { Form } from '../form.ts';
import { deedKind, keyed } from './kind.ts';

const period = deedKind({
  schema: z.strictObject({ kind: z.literal('period'), ...keyed, next: prose }),
  perform(deed, run, section) {
    const form = new Form(run.evaluator.rules, section);
    const next = form.read('next', readName(deed.next), '');
    if (run.world.campaign.periods.some((name) => sameName(name, next)))
      form.complain('next', `${next} has been used already.`);
    form.finish();
    run.change(section, { kind: 'period', next });
    const forces = forcesOf(run.world);
    for (const { id } of [
      ...forces.flatMap((force) => livingOf(run.world, force)),
      ...forces,
      ...playersOf(run.world),
    ]) {
      stepContextFor(run, section, id).within(id).reach('periodEnd');
    }
  },
  title: (_, world) => `Close ${world.campaign.periods.at(-1)}`,
});

const campaign = deedKind({
  schema: z.strictObject({
    kind: z.literal('campaign'),
    ...keyed,
    /** It is the campaign's first entry. */
    founding: z.optional(z.boolean()),
    name: z.optional(prose),
    scoring: z.optional(record),
    settings: z.optional(values),
    finished: z.optional(z.boolean()),
    rules: z.optional(ruleSetSections),
  }),
  perform({ key, founding, name, ...change }, run, section) {
    const form = new Form(run.evaluator.rules, section);
    const named = name !== undefined && { name: form.read('name', readName(name), '') };
    checkSettings({ ...run.evaluator.rules, ...change.rules }, change.settings ?? {});
    form.finish();
    run.change(section, { ...change, ...named });
  },
  title({ founding, finished, rules, name }) {
    if (founding) return 'Start the campaign';
    if (finished !== undefined) return finished ? 'Finish the campaign' : 'Reopen the campaign';
    if (rules) return 'Edit the rules';
    return name === undefined ? 'Change the settings' : 'Rename the campaign';
  },
});

export function checkSettings(rules: RuleSet, settings: Values): void {
  for (const [id, value] of Object.entries(settings)) {
    const known = (rules.settings ?? []).map((setting) => setting.id);
    const setting = rules.settings?.find((setting) => setting.id === id);
    if (!setting) refuse(`${rules.name} has no setting "${id}". It has ${listed(known) || 'none'}.`);
    const values = setting.options.map((option) => option.value);
    if (!values.includes(String(value))) refuse(`${id} can be ${listed(values, 'or')}, not "${value}".`);
  }
}

export const campaignDeeds = { period, campaign };
