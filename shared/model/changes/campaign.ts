import { refuse } from '../../base/refusal.ts';
import { name, values, type Values } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { carryOver } from '../carry-over.ts';
import { record } from '../holders.ts';
import { league, leagueText } from '../league.ts';
import { clashText, editFacts } from '../rule-edit-text.ts';
import { clashes, ruleEdit, withEdits, type RuleEdit } from '../rule-edits.ts';
import type { RuleSet } from '../rule-set.ts';
import { fact, type Fact } from '../wording/fact.ts';
import { changeKind, eachOf } from './kind.ts';

function edited(rules: RuleSet, edits: RuleEdit[] = []): RuleSet {
  const clash = edits.find((edit) => clashes(rules, edit));
  if (clash) refuse(clashText(rules, clash));
  return withEdits(rules, edits);
}

export const settingFacts = ({ settings = [] }: RuleSet, chosen: Values): Fact[] =>
  settings.flatMap(({ id, label, options }) =>
    options.filter(({ value }) => value === chosen[id]).map((one) => fact('setting', { label, option: one.label })),
  );

const campaign = changeKind({
  schema: z.strictObject({
    kind: z.literal('campaign'),
    name: z.optional(name),
    scoring: z.optional(record),
    league: z.optional(league),
    settings: z.optional(values),
    finished: z.optional(z.boolean()),
    ruleEdits: z.optional(z.array(ruleEdit)),
  }),
  apply(change, world) {
    const now = world.campaign;
    world.amend({
      name: change.name ?? now.name,
      scoring: change.scoring ?? now.scoring,
      ...(change.league && { league: change.league }),
      finished: change.finished ?? now.finished,
      settings: change.settings ? { ...now.settings, ...change.settings } : now.settings,
      rules: edited(now.rules, change.ruleEdits),
    });
    // An edit of format 1 has no `was`, and must add up to what it did when it was saved.
    if (change.ruleEdits?.some(({ was }) => was !== undefined)) carryOver(world, now.rules);
  },
  facts: ({ name, scoring, league, settings = {}, finished, ruleEdits = [] }, { campaign: { rules } }) => [
    name !== undefined && fact('campaignNamed', { name }),
    scoring && fact('scoring', scoring),
    league && fact('league', { rules: leagueText(league) }),
    ...settingFacts(rules, settings),
    finished !== undefined && fact(finished ? 'finished' : 'resumed'),
    ...editFacts(rules, ruleEdits),
  ],
  sets: ({ kind, settings, ruleEdits, ...own }) => [...eachOf('campaign', own), ...eachOf('setting', settings)],
});

export const campaignChanges = { campaign };
