import { MAX_NAME } from '../../base/limits.ts';
import { id, prose, typedValues, values } from '../../base/schemas.ts';
import { asTyped, readText, splitList } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { emptyHanded, item, mark, type Character } from '../../model/holders.ts';
import { entryOf, typesFor } from '../../model/listed.ts';
import type { ListedType } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import { forceOf, nameIn, type World } from '../../model/state.ts';
import { basesUnder } from '../../rules/lists/of-type.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { join, startOfType } from '../../rules/steps/joining.ts';
import { inKnownSpelling } from '../../rules/suggestions.ts';
import { buyerIn } from '../costing.ts';
import { nameBarred } from '../limits.ts';
import { edit } from './edit.ts';
import { deedKind } from './kind.ts';
import { profile, readProfile, typedOnly } from './profile.ts';
import { typedKit } from './typed-kit.ts';
import { readStart, startingFrom, typedStart } from './veterans.ts';

const schema = z.strictObject({
  kind: z.literal('recruit'),
  ...profile,
  force: id,
  /** Their entry in the lists, where the name of the type is not enough to tell it. */
  listed: z.optional(id),
  counters: typedValues,
  /** Names, with commas or semicolons between. */
  items: prose,
  /** One from a campaign already under way skips the recruiting steps. Saved requests fix this key's name. */
  asHeStands: z.boolean(),
  /** What a veteran was first recruited with, where that differs. */
  start: z.optional(typedStart),
  /** What the character brings from an earlier season or an imported sheet, beyond the form. */
  brings: z.optional(z.strictObject({ marks: z.array(mark), fields: values, items: z.array(item) })),
});
type Recruit = z.infer<typeof schema>;

/** The type on the force's list that a typed recruit is, if that is beyond doubt. */
function listedTypeOf(world: World, deed: Recruit): ListedType | undefined {
  const { rules } = world.campaign;
  if (deed.listed) return entryOf(rules.types, deed.listed);
  const faction = entryOf(rules.factions, forceOf(world, deed.force).listed);
  return faction && sureMatch(typesFor(rules, faction), deed.type);
}

/** Adds a character who is typed, copied or imported. */
const recruit = deedKind({
  schema,
  isForm: true,
  isWide: true,
  perform(deed, run, section, form) {
    const { rules } = run.evaluator;
    const { id, force, brings, asHeStands: standing } = deed;
    const { fields, ...own } = readProfile(form, run, deed);
    const counters = form.counters({ kind: 'character', role: own.role }, deed.counters);
    const names = splitList(deed.items).map((name) =>
      form.read('items', readText(name, 'An item’s name', MAX_NAME), ''),
    );
    const start = standing && deed.start && readStart(rules, form, deed.start);
    form.finish();
    const context = stepContextFor(run, section, force);
    // A survivor became one of their type, and went through the joining steps, in an earlier season.
    const isSurvivor = brings && run.options.founding;
    const type = isSurvivor ? undefined : listedTypeOf(run.world, deed);
    const outfit = typedKit(context, id, names, type, buyerIn(run.world, force, standing));
    const typed: Character = {
      kind: 'character',
      ...emptyHanded(id, own.name),
      ...own,
      force,
      counters,
      battles: 0,
      fields: { ...brings?.fields, ...inKnownSpelling(run.world, fields) },
      marks: brings?.marks ?? [],
      items: [...(brings?.items ?? []), ...outfit.map(({ terms, ...item }) => item)],
      ...(deed.listed && { listed: deed.listed }),
      ...(type && {
        cost: deed.cost.trim() ? own.cost : type.cost,
        stats: typedOnly(own.stats, deed.stats),
        counters: typedOnly(counters, deed.counters),
        ...(standing && { start: startOfType(rules, type) }),
      }),
    };
    // A veteran's stats, like a file's, are as a roster shows them.
    const based = standing || brings ? { ...typed, stats: basesUnder(typed.stats, outfit) } : typed;
    const holder = start ? startingFrom(run, based, start) : based;
    if (isSurvivor) return run.change(section, { kind: 'enlist', holder });
    const newcomer = join(context, holder, type);
    if (type) newcomer.note(`On the list as ${type.name}, which supplies whatever is left blank.`);
    form.demand(newcomer, { ...asTyped(type?.fields ?? {}), ...typedOnly(deed.fields, deed.fields) }, !standing);
    nameBarred(run, force, id, outfit);
    if (!standing) newcomer.reach('recruit');
  },
  hasSubject: ({ force }, world) => world.holders.get(force) !== undefined,
  title: ({ name, force }, world) => `${name.trim() || 'A recruit'} joins ${nameIn(world, force)}`,
});

export const characterDeeds = { recruit, edit };
