import { name, values } from '../../base/schemas.ts';
import { capitalised, listed } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { record } from '../holders.ts';
import { scoringText } from '../results.ts';
import type { RuleSet } from '../rule-set.ts';
import { changeKind } from './kind.ts';

const campaign = changeKind({
  schema: z.strictObject({
    kind: z.literal('campaign'),
    name: z.optional(name),
    scoring: z.optional(record),
    settings: z.optional(values),
    finished: z.optional(z.boolean()),
    /** Whole sections of the rule set, replaced. */
    rules: z.optional(z.custom<Partial<RuleSet>>()),
  }),
  apply(change, world) {
    const now = world.campaign;
    world.amend({
      name: change.name ?? now.name,
      scoring: change.scoring ?? now.scoring,
      finished: change.finished ?? now.finished,
      settings: change.settings ? { ...now.settings, ...change.settings } : now.settings,
      rules: change.rules ? { ...now.rules, ...change.rules } : now.rules,
    });
  },
  say({ name, scoring, settings = {}, finished, rules }, world) {
    const chosen = (world.campaign.rules.settings ?? []).flatMap(({ id, label, options }) =>
      options.filter(({ value }) => value === settings[id]).map((option) => `${label}: ${option.label}`),
    );
    const sentences = [
      name !== undefined && `The campaign is called ${name}`,
      scoring && capitalised(scoringText(scoring)),
      ...chosen,
      finished !== undefined && (finished ? 'The campaign is finished' : 'The campaign goes on'),
      rules && `Rules edited: ${listed(Object.keys(rules))}`,
    ];
    return sentences.filter(Boolean).join('. ');
  },
});

export const campaignChanges = { campaign };
