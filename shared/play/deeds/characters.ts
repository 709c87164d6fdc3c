import { MAX_NAME } from '../../base/limits.ts';
import { id, prose, typedValues, values } from '../../base/schemas.ts';
import { readName, readNumber, readText, splitList } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { ruleOf } from '../../model/attributes.ts';
import { emptyHanded, item, mark, type Character } from '../../model/holders.ts';
import { characterOf } from '../../model/state.ts';
import type { RunContext } from '../../rules/run-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { makeItem } from '../../rules/steps/items.ts';
import { join } from '../../rules/steps/recruits.ts';
import { inKnownSpelling } from '../../rules/suggestions.ts';
import { Form } from '../form.ts';
import { deedKind, keyed, nameIn } from './kind.ts';
import { revise } from './revise.ts';

const profile = {
  ...keyed,
  id,
  name: prose,
  role: id,
  type: prose,
  cost: prose,
  notes: prose,
  stats: z.record(id, prose),
  fields: typedValues,
};
type Profile = z.infer<z.ZodMiniObject<typeof profile>>;

function readProfile(
  form: Form,
  run: RunContext,
  typed: Profile,
): Pick<Character, Exclude<keyof Profile, 'key' | 'id'>> {
  const role = ruleOf(run.evaluator.rules.roles, typed.role, 'role').id;
  return {
    name: form.read('name', readName(typed.name), ''),
    role,
    type: form.read('type', readText(typed.type, 'The type', MAX_NAME), ''),
    cost: form.read('cost', readNumber(typed.cost.trim() || '0', 'The cost', 0), 0),
    notes: typed.notes.trim(),
    stats: form.stats(typed.stats),
    fields: form.fields({ kind: 'character', role }, typed.fields),
  };
}

const recruit = deedKind({
  schema: z.strictObject({
    kind: z.literal('recruit'),
    ...profile,
    force: id,
    counters: typedValues,
    /** Names, with commas or semicolons between. */
    items: prose,
    /** He is from a campaign already under way, and skips the recruiting steps. */
    asHeStands: z.boolean(),
    /** What he brings from an earlier season or an imported sheet, beyond the form. */
    brings: z.optional(z.strictObject({ marks: z.array(mark), fields: values, items: z.array(item) })),
  }),
  perform(deed, run, section) {
    const form = new Form(run.evaluator.rules, section);
    const { fields, ...own } = readProfile(form, run, deed);
    const counters = form.counters({ kind: 'character', role: own.role }, deed.counters);
    const names = splitList(deed.items).map((name) =>
      form.read('items', readText(name, 'An item’s name', MAX_NAME), ''),
    );
    form.finish();
    const { id, force, brings } = deed;
    const holder: Character = {
      kind: 'character',
      ...emptyHanded(id, own.name),
      ...own,
      force,
      counters,
      battles: 0,
      fields: { ...brings?.fields, ...inKnownSpelling(run.world, fields) },
      marks: brings?.marks ?? [],
      items: [...(brings?.items ?? []), ...names.map((name) => makeItem(run, id, name))],
    };
    // A survivor's books were opened in his first season, so the rules have nothing more to do for him.
    if (brings && run.options.founding) return run.change(section, { kind: 'enlist', holder });
    const his = join(stepContextFor(run, section, force), holder);
    form.demand(his, deed.fields, !deed.asHeStands);
    if (!deed.asHeStands) his.reach('recruit');
  },
  title: ({ name, force }, world) => `${name.trim() || 'A recruit'} joins ${nameIn(world, force)}`,
});

const edit = deedKind({
  schema: z.strictObject({ kind: z.literal('edit'), ...profile }),
  perform(deed, run, section) {
    const form = new Form(run.evaluator.rules, section);
    const { fields, stats, ...particulars } = readProfile(form, run, deed);
    form.finish();
    const character = characterOf(run.world, deed.id);
    const changed = Object.entries(stats).filter(([stat, value]) => value !== (character.stats[stat] ?? '-'));
    const restated = changed.length > 0 && { stats: Object.fromEntries(changed) };
    revise(run, section, character, { ...particulars, ...restated }, fields);
  },
  title: ({ id }, world) => `Edit ${nameIn(world, id)}`,
});

export const characterDeeds = { recruit, edit };
