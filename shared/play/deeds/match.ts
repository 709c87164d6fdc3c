import { dequal } from 'dequal/lite';
import { idFrom } from '../../base/hash.ts';
import { id, type Id } from '../../base/schemas.ts';
import { folded } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import type { Character } from '../../model/holders.ts';
import { entryOf } from '../../model/listed.ts';
import { characterOf, forceOf, livingOf, nameIn } from '../../model/state.ts';
import { chooseAmong } from '../../rules/asking.ts';
import { ofType } from '../../rules/lists/of-type.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { claimTitles } from '../../rules/steps/joining.ts';
import {
  unmatchedFaction,
  unmatchedHoldings,
  unmatchedTypes,
  type ListEntry,
  type Target,
  type TypedName,
} from '../unmatched.ts';
import { about, deedKind } from './kind.ts';
import { revise } from './revise.ts';

/** Linking a name to this records that it is on no list, so that nobody is asked again. */
const NONE: ListEntry = { id: '-', name: 'None of these' };

const QUESTIONS = { faction: 'Which list is', type: 'Which type is', item: 'Which item is', skill: 'Which skill is' };

/** An item keeps its name and what was paid, and gains the entry's tags. */
function tagsFor(context: StepContext, who: Id, item: Id, listed: Id): Id[] {
  const own = entryOf(context.evaluator.holder(who).items, item)?.tags ?? [];
  return [...new Set([...(entryOf(context.rules.items, listed)?.tags ?? []), ...own])];
}

function link(context: StepContext, { who, item, mark }: Target, listed: Id): void {
  const held = item ? { item: { id: item, tags: tagsFor(context, who, item, listed) } } : mark ? { mark } : {};
  context.change({ kind: 'link', who, ...held, listed });
}

function ask(context: StepContext, { kind, typed, options }: TypedName): ListEntry {
  const question = { name: `${kind}-${idFrom(folded(typed))}`, label: `${QUESTIONS[kind]} “${typed}”?` };
  return chooseAmong(context, question, [...options, NONE]) ?? NONE;
}

/** Makes a character what they would be if they had joined as their type. */
function conform(context: StepContext, character: Character): void {
  const { rules, run, section } = context;
  const type = entryOf(rules.types, character.listed);
  if (!type) return;
  const who = character.id;
  const { cost, stats, fields, items, marks } = ofType(rules, type, {
    ...character,
    cost: character.cost || type.cost,
  });
  const owed = Object.entries(fields).filter(([id, value]) => !dequal(value, character.fields[id]));
  revise(run, section, character, { cost, stats }, Object.fromEntries(owed));
  for (const { id, tags } of character.items) {
    const now = entryOf(items, id);
    if (!now) context.change({ kind: 'part', who, item: id });
    else if (now.listed && !dequal(now.tags, tags))
      context.change({ kind: 'link', who, item: { id, tags: now.tags }, listed: now.listed });
  }
  for (const mark of marks.slice(character.marks.length)) context.change({ kind: 'mark', who, mark });
  claimTitles(context.within('', { subject: who }));
}

/** Ties a force's typed names to the lists. No name changes, and no stat shows any differently. */
export const match = deedKind({
  schema: z.strictObject({
    kind: z.literal('match'),
    ...about,
    /** Leave the doubtful names for later, and ask nothing. */
    sureOnly: z.optional(z.boolean()),
    /** The entries of the force and its characters, by their ids, where those are known already. */
    known: z.optional(z.record(id, id)),
    /** Link the names, and take nothing from the types. */
    namesOnly: z.optional(z.boolean()),
  }),
  perform({ subject, sureOnly, namesOnly, known = {} }, run, section) {
    const context = stepContextFor(run, section, subject);
    const members = (): Character[] => livingOf(run.world, forceOf(run.world, subject));
    const before = members();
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
    const linked = namesOnly ? [] : members().filter((member) => !before.includes(member));
    for (const { id } of linked) conform(context, characterOf(run.world, id));
  },
  title: ({ subject }, world) => `Match ${nameIn(world, subject)} to the lists`,
});
