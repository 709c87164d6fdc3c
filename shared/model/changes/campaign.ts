import { refuse } from '../../base/refusal.ts';
import { name, values } from '../../base/schemas.ts';
import { capitalised } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { carryOver } from '../carry-over.ts';
import { record } from '../holders.ts';
import { scoringText } from '../results.ts';
import { editedName, editSentences } from '../rule-edit-text.ts';
import { clashes, ruleEdit, withEdits, type RuleEdit } from '../rule-edits.ts';
import type { RuleSet } from '../rule-set.ts';
import { changeKind } from './kind.ts';

function edited(rules: RuleSet, edits: RuleEdit[] = []): RuleSet {
  const clash = edits.find((edit) => clashes(rules, edit));
  if (clash) refuse(`Another edit has changed ${editedName(rules, clash)}.`);
  return withEdits(rules, edits);
}

const campaign = changeKind({
  schema: z.strictObject({
    kind: z.literal('campaign'),
    name: z.optional(name),
    scoring: z.optional(record),
    settings: z.optional(values),
    finished: z.optional(z.boolean()),
    ruleEdits: z.optional(z.array(ruleEdit)),
  }),
  apply(change, world) {
    const now = world.campaign;
    world.amend({
      name: change.name ?? now.name,
      scoring: change.scoring ?? now.scoring,
      finished: change.finished ?? now.finished,
      settings: change.settings ? { ...now.settings, ...change.settings } : now.settings,
      rules: edited(now.rules, change.ruleEdits),
    });
    // An edit of format 1 has no `was`, and must add up to what it did when it was saved.
    if (change.ruleEdits?.some(({ was }) => was !== undefined)) carryOver(world, now.rules);
  },
  say({ name, scoring, settings = {}, finished, ruleEdits = [] }, world) {
    const chosen = (world.campaign.rules.settings ?? []).flatMap(({ id, label, options }) =>
      options.filter(({ value }) => value === settings[id]).map((option) => `${label}: ${option.label}`),
    );
    const sentences = [
      name !== undefined && `The campaign is called ${name}`,
      scoring && capitalised(scoringText(scoring)),
      ...chosen,
      finished !== undefined && (finished ? 'The campaign is finished' : 'The campaign goes on'),
      ...editSentences(world.campaign.rules, ruleEdits),
    ];
    return sentences.filter(Boolean).join('. ');
  },
});

export const campaignChanges = { campaign };
