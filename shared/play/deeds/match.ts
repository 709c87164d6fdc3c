import { idFrom } from '../../base/hash.ts';
import { id, type Id } from '../../base/schemas.ts';
import { folded } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { entryOf, FIXED, isFixed } from '../../model/listed.ts';
import { forceOf, nameIn } from '../../model/state.ts';
import { choose } from '../../rules/asking.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import {
  unmatchedFaction,
  unmatchedHoldings,
  unmatchedTypes,
  type ListEntry,
  type Target,
  type TypedName,
} from '../unmatched.ts';
import { about, deedKind } from './kind.ts';

/** Linking a name to this records that it is on no list, so that nobody is asked again. */
const NONE: ListEntry = { id: '-', name: 'None of these' };

const QUESTIONS = { faction: 'Which list is', type: 'Which type is', item: 'Which item is', skill: 'Which skill is' };

/** An item keeps its name and what was paid, and gains the entry's tags. One that is part of its owner's kit is fixed. */
function tagsFor(context: StepContext, who: Id, item: Id, listed: Id): Id[] {
  const { rules } = context;
  const owner = context.evaluator.holder(who);
  const kit = (owner.kind === 'character' && entryOf(rules.types, owner.listed)?.kit) || [];
  const had = owner.items.filter((held) => held.listed === listed && isFixed(held));
  const fixed = kit.filter((id) => id === listed).length > had.length ? [FIXED] : [];
  const own = owner.items.find(({ id }) => id === item)?.tags ?? [];
  return [...new Set([...(entryOf(rules.items, listed)?.tags ?? []), ...own, ...fixed])];
}

function link(context: StepContext, { who, item, mark }: Target, listed: Id): void {
  const held = item ? { item: { id: item, tags: tagsFor(context, who, item, listed) } } : mark ? { mark } : {};
  context.change({ kind: 'link', who, ...held, listed });
}

function ask(context: StepContext, { kind, typed, options }: TypedName): ListEntry {
  const question = { name: `${kind}-${idFrom(folded(typed))}`, label: `${QUESTIONS[kind]} “${typed}”?` };
  const chosen = choose(
    context,
    question,
    [...options, NONE].map(({ id, name }) => ({ value: id, label: name })),
  );
  return entryOf(options, chosen) ?? NONE;
}

/** Ties a force's typed names to the lists. No stat, name or price changes. */
const match = deedKind({
  schema: z.strictObject({
    kind: z.literal('match'),
    ...about,
    /** Leave the doubtful names for later, and ask nothing. */
    sureOnly: z.optional(z.boolean()),
    /** The entries of the force and its characters, by their ids, where those are known already. */
    known: z.optional(z.record(id, id)),
  }),
  perform({ subject, sureOnly, known = {} }, run, section) {
    const context = stepContextFor(run, section, subject);
    for (const [who, id] of Object.entries(known)) if (run.world.holders.get(who)) link(context, { who }, id);
    for (const find of [unmatchedFaction, unmatchedTypes, unmatchedHoldings]) {
      const names = find(run.world, forceOf(run.world, subject));
      const matched = names.flatMap((name) =>
        name.sure || !sureOnly ? { ...name, entry: name.sure ?? ask(context, name) } : [],
      );
      for (const { targets, entry } of matched) for (const target of targets) link(context, target, entry.id);
      const found = matched.filter(({ entry }) => entry !== NONE).map(({ entry }) => entry.name);
      if (found.length > 0)
        context.write({ kind: 'change', text: `Matched to the lists: ${[...new Set(found)].join(', ')}` });
    }
  },
  title: ({ subject }, world) => `Match ${nameIn(world, subject)} to the lists`,
});

export const matchDeeds = { match };
