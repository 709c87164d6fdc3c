import { MAX_NAME } from '../../base/limits.ts';
import { id, prose, typedValues, values } from '../../base/schemas.ts';
import { readText, splitList } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { emptyHanded, item, mark, type Character } from '../../model/holders.ts';
import { nameIn } from '../../model/state.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { makeItem, priceAsked } from '../../rules/steps/items.ts';
import { join } from '../../rules/steps/recruits.ts';
import { inKnownSpelling } from '../../rules/suggestions.ts';
import { Form } from '../form.ts';
import { edit } from './edit.ts';
import { deedKind } from './kind.ts';
import { profile, readProfile } from './profile.ts';
import { readStart, startingFrom, typedStart } from './veterans.ts';

const recruit = deedKind({
  schema: z.strictObject({
    kind: z.literal('recruit'),
    ...profile,
    force: id,
    counters: typedValues,
    /** Names, with commas or semicolons between. */
    items: prose,
    /** One from a campaign already under way skips the recruiting steps. Saved requests fix this key's name. */
    asHeStands: z.boolean(),
    /** What a veteran was first recruited with, where that differs. */
    start: z.optional(typedStart),
    /** What the character brings from an earlier season or an imported sheet, beyond the form. */
    brings: z.optional(z.strictObject({ marks: z.array(mark), fields: values, items: z.array(item) })),
  }),
  perform(deed, run, section) {
    const form = new Form(run.evaluator.rules, section);
    const { fields, ...own } = readProfile(form, run, deed);
    const counters = form.counters({ kind: 'character', role: own.role }, deed.counters);
    const names = splitList(deed.items).map((name) =>
      form.read('items', readText(name, 'An item’s name', MAX_NAME), ''),
    );
    const start = deed.asHeStands && deed.start && readStart(run.evaluator.rules, form, deed.start);
    form.finish();
    const { id, force, brings } = deed;
    const context = stepContextFor(run, section, force);
    const typed: Character = {
      kind: 'character',
      ...emptyHanded(id, own.name),
      ...own,
      force,
      counters,
      battles: 0,
      fields: { ...brings?.fields, ...inKnownSpelling(run.world, fields) },
      marks: brings?.marks ?? [],
      items: [...(brings?.items ?? []), ...names.map((name) => makeItem(run, id, name, priceAsked(context, name)))],
    };
    const holder = start ? startingFrom(run, typed, start) : typed;
    // A survivor went through the joining steps in an earlier season.
    if (brings && run.options.founding) return run.change(section, { kind: 'enlist', holder });
    const newcomer = join(context, holder);
    form.demand(newcomer, deed.fields, !deed.asHeStands);
    if (!deed.asHeStands) newcomer.reach('recruit');
  },
  title: ({ name, force }, world) => `${name.trim() || 'A recruit'} joins ${nameIn(world, force)}`,
});

export const characterDeeds = { recruit, edit };
