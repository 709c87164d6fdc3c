import { sum } from 'd3-array';
import { idFrom } from '../../base/hash.ts';
import { refuse } from '../../base/refusal.ts';
import { id, prose, typedValues, type Id } from '../../base/schemas.ts';
import { asTyped, readName } from '../../base/typed.ts';
import { z } from '../../base/zod.ts';
import { counterValue, ruleOf } from '../../model/attributes.ts';
import { forceWord } from '../../model/flavour.ts';
import { entryOf, marketOf } from '../../model/listed.ts';
import type { Faction } from '../../model/lists.ts';
import { forceOf, membersOf, nameIn, type World } from '../../model/state.ts';
import { override } from '../../rules/asking.ts';
import { isUntried, moneyText, pooledTraits } from '../../rules/lists/prices.ts';
import { enlistListed, defaultName, runRecruitSteps } from '../../rules/steps/recruiting.ts';
import type { RunContext, Section } from '../../rules/run-context.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { moveItem } from '../../rules/steps/items.ts';
import { costingOf, recruit, type Buyer, type Costing, type Recruit } from '../costing.ts';
import { Form } from '../form.ts';
import { limitKey } from '../limits.ts';
import { deedKind, keyed } from './kind.ts';
import { musterDeeds } from './muster.ts';

const MOST_RECRUITS = 300;

const founding = z.strictObject({
  name: prose,
  player: prose,
  team: prose,
  fields: typedValues,
  counters: typedValues,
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

export function buyerOf(world: World, { id }: Hire): Buyer {
  const force = world.holders.get(id);
  const known = force?.kind === 'force' ? force : undefined;
  return { untried: !known || isUntried(known), traits: known ? pooledTraits(world, known) : [] };
}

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
  const purse = marketOf(run.evaluator.rules)?.counter;
  const funds = purse && faction.funds !== undefined && !typed.counters[purse] && { [purse]: String(faction.funds) };
  const particulars = {
    name: foundingName(typed, faction),
    player: typed.player.trim() || '?',
    team: typed.team,
    fields: { ...asTyped(faction.fields ?? {}), ...typed.fields },
    counters: { ...typed.counters, ...funds },
  };
  musterDeeds.force.perform(
    { kind: 'force', key, id, ...particulars, withdrawn: false, notes: '', results: {} },
    run,
    section,
  );
  new Form(run.evaluator.rules, section).read('player', readName(typed.player, 'The player’s name'), '');
}

function takeFromStash(context: StepContext, force: Id, { id, stash }: Recruit): void {
  for (const wanted of stash) {
    const item = forceOf(context.run.world, force).items.find(({ id }) => id === wanted);
    moveItem(context, force, item ?? refuse('Something that this recruit takes is no longer in the stash.'), id);
  }
}

function hireOne(
  run: RunContext,
  section: Section,
  force: Id,
  recruit: Recruit,
  { type, problems, ...costing }: Costing,
): void {
  const form = new Form(run.evaluator.rules, section);
  for (const message of problems) section.problems.push({ message });
  if (!type) return;
  const taken = membersOf(run.world, forceOf(run.world, force)).map(({ name }) => name);
  const usual = defaultName(type, costing.models, taken);
  const name = form.read('name', readName(recruit.name.trim() || usual), usual);
  const context = stepContextFor(run, section, force);
  const joined = enlistListed(context, type, { id: recruit.id, name, force, ...costing });
  takeFromStash(context, force, recruit);
  runRecruitSteps(joined);
}

/** A force that is allowed to overspend pays all that it has. */
function pay(context: StepContext, counter: Id, total: number): void {
  const { rules, subject } = context;
  const rule = ruleOf(rules.counters, counter, 'counter');
  const has = counterValue(subject, rule) - (rule.min ?? 0);
  if (total > has)
    override(
      context,
      'funds',
      `That costs ${moneyText(rules, total)}, and ${subject.name} has ${moneyText(rules, has)}.`,
    );
  context.runSteps([{ do: 'count', counter, by: -Math.min(total, has) }]);
}

export const paymentKey = ({ id }: Hire): string => limitKey(id, 'funds');

/** Founds a force from a faction's list, or adds recruits to one. Each recruit has a section of its own. */
const hire = deedKind({
  schema,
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
      run.section(recruitKey(deed, recruit), undefined, (own) => hireOne(run, own, force.id, recruit, costing));
      for (const name of new Set(costing.outfit.flatMap(({ rare, held }) => (rare ? held.name : [])))) {
        run.section(limitKey(recruit.id, `rare-${idFrom(name)}`), recruit.id, (own) =>
          override(
            stepContextFor(run, own, force.id),
            'override',
            `${name} is rare: it takes a search, or one from the stash.`,
          ),
        );
      }
    }
    const counter = marketOf(rules)?.counter;
    const total = sum(costings, (costing) => costing.total);
    if (!counter || total === 0) return;
    run.section(paymentKey(deed), force.id, (own) => {
      own.part.title = 'Recruits and their equipment';
      pay(stepContextFor(run, own, force.id), counter, total);
    });
  },
  title({ id, founding, faction }, world) {
    if (!founding) return `Recruits for ${nameIn(world, id)}`;
    return faction
      ? `Muster ${foundingName(founding, entryOf(world.campaign.rules.factions, faction))}`
      : `Muster a new ${forceWord(world.campaign.rules)}`;
  },
});

export const hireDeeds = { hire };
