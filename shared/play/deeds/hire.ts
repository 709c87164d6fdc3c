import { refuse } from '../../base/refusal.ts';
import { id, prose, typedValues, type Id } from '../../base/schemas.ts';
import { readName } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { forceWord, stashWord } from '../../model/flavour.ts';
import { entryOf, marketOf } from '../../model/listed.ts';
import type { Faction } from '../../model/lists.ts';
import { forceOf, nameIn, type World } from '../../model/state.ts';
import { billOf, pay } from '../../rules/lists/money.ts';
import { defaultName, join, runRecruitSteps, startOfType } from '../../rules/steps/joining.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { moveItem } from '../../rules/steps/items.ts';
import { buyerIn, chargesOf, costingOf, recruit, type Buyer, type Costing, type Recruit } from '../costing.ts';
import { Form } from '../form.ts';
import { limitKey, nameBarred } from '../limits.ts';
import { deedKind, keyed } from './kind.ts';
import { musterDeeds } from './muster.ts';
import { typedOnly } from './profile.ts';

const MOST_RECRUITS = 300;

const founding = z.strictObject({
  name: prose,
  player: prose,
  team: prose,
  fields: typedValues,
  counters: typedValues,
  /** It comes as it stands, from a campaign that began elsewhere: nothing is charged or rolled. */
  underWay: z.optional(z.boolean()),
});

const schema = z.strictObject({
  kind: z.literal('hire'),
  ...keyed,
  /** The force. */
  id,
  /** Its list, if it has none yet. */
  faction: z.optional(id),
  /** The force is new. */
  founding: z.optional(founding),
  recruits: z.array(recruit).check(z.maxLength(MOST_RECRUITS)),
});
type Hire = z.infer<typeof schema>;

export const recruitKey = ({ key }: Hire, { id }: Recruit): string => `${key}:${id}`;

export function foundingName({ name, player }: z.infer<typeof founding>, faction?: Faction): string {
  return name.trim() || [player.trim() && `${player.trim()}’s`, faction?.name ?? 'force'].filter(Boolean).join(' ');
}

export const buyerOf = (world: World, { id, founding, faction }: Hire): Buyer =>
  buyerIn(world, id, founding?.underWay ?? false, faction);

export function costingsOf(world: World, deed: Hire): Costing[] {
  const buyer = buyerOf(world, deed);
  return deed.recruits.map((recruit) => costingOf(world.campaign.rules, recruit, buyer));
}

/** The force is founded even while its player is unnamed, so that the page can show its rating and its limits. */
function foundForce(
  run: RunContext,
  section: Section,
  { key, id }: Hire,
  typed: z.infer<typeof founding>,
  faction: Faction,
): void {
  const { rules } = run.evaluator;
  const { team, fields, counters, underWay: seasoned } = typed;
  const names = { name: foundingName(typed, faction), player: typed.player.trim() || '?' };
  const particulars = { ...names, team, fields, counters, faction: faction.id, seasoned };
  const blanks = { withdrawn: false, notes: '', results: {} };
  const form = new Form(rules, section);
  musterDeeds.force.perform({ kind: 'force', key, id, ...particulars, ...blanks }, run, section, form);
  form.read('player', readName(typed.player, 'The player’s name'), '');
  const purse = entryOf(rules.counters, marketOf(rules)?.counter);
  if (seasoned && purse && !String(counters[purse.id] ?? '').trim())
    form.complain(`counters.${purse.id}`, `Give the ${purse.label.toLowerCase()} that it has now.`);
}

function takeFromStash(context: StepContext, force: Id, { id, stash }: Recruit): void {
  for (const wanted of stash) {
    const item = forceOf(context.run.world, force).items.find(({ id }) => id === wanted);
    moveItem(
      context,
      force,
      item ?? refuse(`Something that this recruit takes is no longer in the ${stashWord(context.rules)}.`),
      id,
    );
  }
}

function hireOne(
  run: RunContext,
  section: Section,
  { id: force, founding }: Hire,
  recruit: Recruit,
  { type, problems, cost, models, outfit }: Costing,
): void {
  const { rules } = run.evaluator;
  const form = new Form(rules, section);
  for (const message of problems) section.problems.push({ message });
  if (!type) return;
  const usual = defaultName(run.world, force, type, models);
  const name = form.read('name', readName(recruit.name.trim() || usual), usual);
  const context = stepContextFor(run, section, force);
  const { id, counters: typed = {} } = recruit;
  const { role } = type;
  const past = founding?.underWay && {
    counters: typedOnly(form.counters({ kind: 'character', role }, typed), typed),
    start: { ...startOfType(rules, type), stats: {} },
  };
  const wares = outfit.map(({ terms, ...ware }) => ware);
  const joined = join(context, { id, name, force, role, cost, models, outfit: wares, ...past }, type);
  takeFromStash(context, force, recruit);
  if (!past) runRecruitSteps(joined);
}

export const paymentKey = ({ id }: Hire): string => limitKey(id, 'funds');

/** Founds a force from a faction's list, or adds recruits to one. Each recruit has a section of its own. */
export const hire = deedKind({
  schema,
  canBreakLimits: true,
  perform(deed, run, section) {
    const { rules } = run.evaluator;
    const faction = entryOf(rules.factions, deed.faction);
    if (deed.founding) foundForce(run, section, deed, deed.founding, faction ?? refuse('Choose a list.'));
    const force = forceOf(run.world, deed.id);
    if (faction && force.listed !== faction.id)
      run.change(section, { kind: 'link', who: force.id, listed: faction.id });
    const costings = costingsOf(run.world, deed);
    for (const [index, recruit] of deed.recruits.entries()) {
      const costing = costings[index] as Costing;
      run.section(recruitKey(deed, recruit), undefined, (own) => hireOne(run, own, deed, recruit, costing));
      nameBarred(run, force.id, recruit.id, costing.outfit);
    }
    const charges = costings.flatMap(chargesOf);
    if (deed.founding?.underWay || billOf(run.evaluator, force.id, charges).size === 0) return;
    run.section(paymentKey(deed), force.id, (own) => {
      own.part.title = 'Recruits and their equipment';
      pay(stepContextFor(run, own, force.id), charges, true);
    });
  },
  title({ id, founding, faction }, world) {
    if (!founding) return `Recruits for ${nameIn(world, id)}`;
    return faction
      ? `Muster ${foundingName(founding, entryOf(world.campaign.rules.factions, faction))}`
      : `Muster a new ${forceWord(world.campaign.rules)}`;
  },
  unnamed: ({ recruits }) => recruits.flatMap(({ id, name }) => (name.trim() ? [] : id)),
});
