import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { headcount, markName, whyOut } from '../model/condition.ts';
import type { Character } from '../model/holders.ts';
import { characterOf, forceOf, holderOf, livingOf, type World } from '../model/state.ts';
import { choose, override } from '../rules/asking.ts';
import { mattersOf, matterText } from '../rules/matters.ts';
import type { RunContext, Section } from '../rules/run-context.ts';
import type { StepContext } from '../rules/step-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';
import { withTotals } from './army.ts';
import { putOff, rollCasualties } from './casualties.ts';
import { Form } from './form.ts';
import { settlePlaces } from './places/stakes.ts';
import { playOrder, type Battle } from './request.ts';
import { noteScenarioRoll, playScenario } from './scenario.ts';
import { readSides, type Army } from './sides.ts';

export type Phase = 'before' | 'casualty' | 'after';

export const sectionKey = (phase: Phase, subject: Id): string => `${phase}:${subject}`;

function inSection(run: RunContext, phase: Phase, army: Army, subject: Id, work: (context: StepContext) => void): void {
  run.section(sectionKey(phase, subject), subject, (section) =>
    work(stepContextFor(run, section, subject, army.asSide)),
  );
}

/** A section for each character in the line-ups. */
function forEveryone(
  run: RunContext,
  phase: Phase,
  armies: Army[],
  work: (context: StepContext, brought: Character) => void,
): void {
  for (const army of armies)
    for (const character of army.fielded)
      inSection(run, phase, army, character.id, (context) => work(context, character));
}

/** A mark's own steps fire once for each such mark that the character brought to the battle. */
function fireMarks(context: StepContext, brought: Character, moment: 'before' | 'after'): void {
  for (const mark of brought.marks) {
    const steps = context.rules.marks?.find(({ id }) => id === mark.kind)?.[moment];
    if (steps && context.target()) context.within(mark.id, { title: mark.label }).runSteps(steps);
  }
}

/** Each force, then each player once, however many of their forces took part. */
function reachArmies(run: RunContext, phase: Phase, armies: Army[], moment: 'beforeBattle' | 'afterBattle'): void {
  for (const army of armies) {
    inSection(run, phase, army, army.force.id, (context) => {
      context.reach(moment);
      playScenario(context, moment === 'beforeBattle' ? 'before' : 'after');
    });
  }
  for (const army of armies) {
    const { player } = army.force;
    if (army === armies.find(({ force }) => force.player === player))
      inSection(run, phase, army, player, (context) => context.reach(moment));
  }
}

const idsOf = (armies: Army[]): Set<Id> => new Set(armies.flatMap(({ fielded }) => fielded.map(({ id }) => id)));

/** Pre-battle rolls can bench a character, so this gives the armies as they really took the field. */
function deploy(run: RunContext, battle: Battle, picked: Army[]): Army[] {
  run.evaluator.enter({ fought: idsOf(picked), fell: new Set(), before: run.world.snapshot() });
  forEveryone(run, 'before', picked, (context, brought) => {
    fireMarks(context, brought, 'before');
    context.reach('beforeBattle');
  });
  const able = ({ id }: Character): Character[] =>
    [characterOf(run.world, id)].filter((now) => !whyOut(run.evaluator.rules, now));
  const ready = picked.map((army) => ({ ...army, fielded: army.fielded.flatMap(able) }));
  run.evaluator.enter({ fought: idsOf(ready), fell: new Set(), before: run.world.snapshot() });
  const armies = withTotals(run, ready, battle.sides);
  reachArmies(run, 'before', armies, 'beforeBattle');
  return armies;
}

/** Counts the result and runs down old marks, before any new one is added. */
function fight(run: RunContext, section: Section, battle: Battle, armies: Army[], brought: World): void {
  const sides = armies.map(({ force, fielded, asSide, score }) => ({
    force: force.id,
    result: asSide.result ?? 'draw',
    fielded: fielded.map(({ id }) => id),
    ...(score && { score }),
  }));
  run.change(section, {
    kind: 'played',
    order: playOrder(battle),
    sides,
    ...(battle.fixture && { fixture: battle.fixture }),
    ...(battle.friendly && { friendly: true }),
  });
  if (armies.length === 0 || armies.some(({ asSide }) => !asSide.result)) section.part.lines = [];
  for (const was of armies.flatMap(({ force }) => livingOf(brought, force))) {
    const { marks } = holderOf(run.world, was.id);
    for (const mark of was.marks.filter(({ id }) => !marks.some((kept) => kept.id === id))) {
      run.write(section, { kind: 'note', text: `“${markName(mark)}” no longer applies` }, was.id);
    }
  }
}

/** A player's own mission could be that of any of their forces. Allies fare alike, so only enemies are a question. */
function armyOnMission(context: StepContext, title: string, armies: Army[]): Army | undefined {
  const { subject } = context.at;
  const owner = context.evaluator.ownersOf(subject).force;
  const own = armies.filter(({ force }) => (owner ? force.id === owner : force.player === subject));
  const areEnemies = own.some(({ asSide }) => asSide.opponents.some(({ force }) => force === own[0]?.force.id));
  if (!areEnemies) return own[0];
  const options = own.map(({ force }) => ({ value: force.id, label: force.name }));
  const chosen = choose(context, { name: 'side', label: `Which side is playing “${title}”?` }, options);
  return own.find(({ force }) => force.id === chosen);
}

function settleMission(
  run: RunContext,
  section: Section,
  { subject, matter: id }: NonNullable<Battle['mission']>,
  armies: Army[],
): void {
  const holder = holderOf(run.world, subject);
  const open = mattersOf(run.evaluator, holder).find(({ matter }) => matter.id === id);
  if (!open?.rule.mission) refuse(`${holder.name} no longer has that mission open.`);
  const { matter, rule } = open;
  const title = matterText(run.evaluator, open, rule.mission?.name);
  const line = run.evaluator.ownersOf(subject);
  const army = armyOnMission(stepContextFor(run, section, subject), title, armies);
  if (!army) refuse(`${title} must be fought by ${holderOf(run.world, line.force ?? subject).name}.`);
  const context = stepContextFor(run, section, subject, army.asSide).within(id, { title, matter });
  const { against } = matter;
  const defended = army.asSide.opponents.some(({ force, name }) =>
    against?.force ? force === against.force : sameName(name, against?.name ?? ''),
  );
  if (against && !defended) override(context, 'defender', `${title} is fought against ${against.name}.`);
  if (army.asSide.result)
    context.bind('matter', run.evaluator.matterView(subject, matter)).runSteps(rule.mission?.steps);
}

function earn(context: StepContext, brought: Character): void {
  fireMarks(context, brought, 'after');
  const isGone = !context.target();
  const passedOver = context.rules.procedures.flatMap(({ id, evenIfGone }) => (isGone && !evenIfGone ? id : []));
  context.reach('afterBattle', passedOver);
  if (!isGone) playScenario(context, 'each');
}

/** Those who took the field in a group, and whose casualty rolls gave them a line of their own. */
function splitFrom({ world, evaluator }: RunContext, { force }: Army): Character[] {
  const newcomers = forceOf(world, force.id).members.slice(force.members.length);
  return newcomers.filter((id) => evaluator.battleFacts?.fought.has(id)).map((id) => characterOf(world, id));
}

/** One battle, in a fixed order: pre-battle rolls, expiry, casualties, the mission, what everyone earns, then places. */
export function recordBattle(run: RunContext, battle: Battle): void {
  let picked: Army[] = [];
  run.section('sides', undefined, (section) => {
    if (run.world.campaign.finished) refuse('The campaign is finished. Reopen it to record another battle.');
    picked = readSides(run.world, new Form(run.evaluator.rules, section), battle);
    noteScenarioRoll(run, section);
  });
  const brought = run.world.snapshot();
  const armies = deploy(run, battle, picked);
  const fought = idsOf(armies);
  const fell = new Set([...fought].filter((id) => (battle.casualties[id] ?? 0) > 0));
  const before = run.world.snapshot();
  run.section('result', undefined, (section) => fight(run, section, battle, armies, brought));
  run.evaluator.enter({ fought, fell, before });

  for (const army of armies) {
    for (const character of army.fielded.filter(({ id }) => fell.has(id))) {
      const count = Math.min(battle.casualties[character.id] ?? 0, headcount(run.evaluator.rules, character));
      inSection(run, 'casualty', army, character.id, (context) =>
        battle.putOff.includes(character.id) ? putOff(context, character, count) : rollCasualties(context, count),
      );
    }
  }
  const { mission } = battle;
  if (mission) run.section('mission', mission.subject, (section) => settleMission(run, section, mission, armies));
  forEveryone(run, 'after', armies, earn);
  const splitOff = armies.map((army) => ({ ...army, fielded: splitFrom(run, army) }));
  forEveryone(run, 'after', splitOff, earn);
  reachArmies(run, 'after', armies, 'afterBattle');
  settlePlaces(run, battle, armies);
  run.evaluator.enter(undefined);
}
