import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { headcount, markName, whyOut } from '../model/condition.ts';
import type { Character } from '../model/holders.ts';
import { characterOf, holderOf, livingOf, type World } from '../model/state.ts';
import { override } from '../rules/asking.ts';
import { mattersOf, matterText } from '../rules/matters.ts';
import type { Pass, Section } from '../rules/run-context.ts';
import type { Scene } from '../rules/step-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';
import { putOff, rollCasualties } from './casualties.ts';
import { Form } from './form.ts';
import { playOrder, type Battle } from './request.ts';
import { cacheableSections } from './section-cache.ts';
import { readSides, type Army } from './sides.ts';

export type Phase = 'before' | 'casualty' | 'after';

export const sectionKey = (phase: Phase, subject: Id): string => `${phase}:${subject}`;

function inScene(pass: Pass, phase: Phase, army: Army, subject: Id, work: (scene: Scene) => void): void {
  pass.section(sectionKey(phase, subject), subject, (section) =>
    work(stepContextFor(pass, section, subject, army.engagement)),
  );
}

/** Opens sections that depend on nothing but the armies and the world as it is now, which is how the battle finds it. */
function cacheable(pass: Pass, name: string, battle: Battle, armies: Army[]): Pass['section'] {
  return cacheableSections(pass, name, [playOrder(battle), armies, [...pass.world.changed.values()], pass.world.campaign]);
}

/** A section for each character in the line-ups. There can be hundreds, and a keystroke affects few. */
function forEveryone(
  pass: Pass,
  open: Pass['section'],
  phase: Phase,
  armies: Army[],
  work: (scene: Scene, brought: Character) => void,
): void {
  for (const { fielded, engagement } of armies) {
    for (const character of fielded) {
      const { id } = character;
      open(sectionKey(phase, id), id, (section) => work(stepContextFor(pass, section, id, engagement), character));
    }
  }
}

/** A mark's own steps fire once for each such mark that he brought to the battle. */
function fireMarks(scene: Scene, brought: Character, moment: 'before' | 'after'): void {
  for (const mark of brought.marks) {
    const steps = scene.rules.marks?.find(({ id }) => id === mark.kind)?.[moment];
    if (steps && scene.target()) scene.within(mark.id, { title: mark.label }).runSteps(steps);
  }
}

/** Each force, then each player once, however many of his forces took part. */
function reachArmies(pass: Pass, phase: Phase, armies: Army[], moment: 'beforeBattle' | 'afterBattle'): void {
  for (const army of armies) inScene(pass, phase, army, army.force.id, (scene) => scene.reach(moment));
  for (const army of armies) {
    const { player } = army.force;
    if (army === armies.find(({ force }) => force.player === player))
      inScene(pass, phase, army, player, (scene) => scene.reach(moment));
  }
}

const idsOf = (armies: Army[]): Set<Id> => new Set(armies.flatMap(({ fielded }) => fielded.map(({ id }) => id)));

/** Pre-battle rolls can bench a character, so this gives the armies as they really took the field. */
function deploy(pass: Pass, battle: Battle, picked: Army[]): Army[] {
  pass.lens.enter({ fought: idsOf(picked), fell: new Set(), before: pass.world.snapshot() });
  forEveryone(pass, cacheable(pass, 'picked', battle, picked), 'before', picked, (scene, brought) => {
    fireMarks(scene, brought, 'before');
    scene.reach('beforeBattle');
  });
  const able = ({ id }: Character): Character[] =>
    [characterOf(pass.world, id)].filter((now) => !whyOut(pass.lens.rules, now));
  const armies = picked.map((army) => ({ ...army, fielded: army.fielded.flatMap(able) }));
  pass.lens.enter({ fought: idsOf(armies), fell: new Set(), before: pass.world.snapshot() });
  reachArmies(pass, 'before', armies, 'beforeBattle');
  return armies;
}

/** Counts the result and runs down old marks, before any new one is added. */
function fight(pass: Pass, section: Section, battle: Battle, armies: Army[], brought: World): void {
  const sides = armies.map(({ force, fielded, engagement }) => ({
    force: force.id,
    result: engagement.result ?? 'draw',
    fielded: fielded.map(({ id }) => id),
  }));
  pass.change(section, { kind: 'played', order: playOrder(battle), sides });
  if (armies.length === 0 || armies.some(({ engagement }) => !engagement.result)) section.part.lines = [];
  for (const was of armies.flatMap(({ force }) => livingOf(brought, force))) {
    const { marks } = holderOf(pass.world, was.id);
    for (const mark of was.marks.filter(({ id }) => !marks.some((kept) => kept.id === id))) {
      pass.write(section, { kind: 'note', text: `“${markName(mark)}” no longer applies` }, was.id);
    }
  }
}

function settleMission(
  pass: Pass,
  section: Section,
  { subject, matter: id }: NonNullable<Battle['mission']>,
  armies: Army[],
): void {
  const holder = holderOf(pass.world, subject);
  const open = mattersOf(pass.lens, holder).find(({ matter }) => matter.id === id);
  if (!open?.rule.mission) refuse(`${holder.name} no longer has that mission open.`);
  const { matter, rule } = open;
  const title = matterText(pass.lens, open, rule.mission?.name);
  const line = pass.lens.lineOf(subject);
  const army = armies.find(({ force }) => (line.force ? force.id === line.force : force.player === subject));
  if (!army) refuse(`${title} must be fought by ${holderOf(pass.world, line.force ?? subject).name}.`);
  const scene = stepContextFor(pass, section, subject, army.engagement).within(id, { title, matter });
  const { against } = matter;
  const defended = army.engagement.opponents.some(({ force, name }) =>
    against?.force ? force === against.force : sameName(name, against?.name ?? ''),
  );
  if (against && !defended) override(scene, 'defender', `${title} is fought against ${against.name}.`);
  if (army.engagement.result) scene.bind('matter', pass.lens.matterView(matter)).runSteps(rule.mission?.steps);
}

/** One battle, in a fixed order: pre-battle rolls, expiry, casualties, the mission, then what everyone earns. */
export function recordBattle(pass: Pass, battle: Battle): void {
  let picked: Army[] = [];
  pass.section('sides', undefined, (section) => {
    if (pass.world.campaign.finished) refuse('The campaign is finished. Reopen it to record another battle.');
    picked = readSides(pass.world, new Form(pass.lens.rules, section), battle);
  });
  const brought = pass.world.snapshot();
  const armies = deploy(pass, battle, picked);
  const fought = idsOf(armies);
  const fell = new Set([...fought].filter((id) => (battle.casualties[id] ?? 0) > 0));
  const before = pass.world.snapshot();
  const cached = cacheable(pass, 'deployed', battle, armies);
  cached('result', undefined, (section) => fight(pass, section, battle, armies, brought));
  pass.lens.enter({ fought, fell, before });

  for (const army of armies) {
    for (const character of army.fielded.filter(({ id }) => fell.has(id))) {
      const count = Math.min(battle.casualties[character.id] ?? 0, headcount(pass.lens.rules, character));
      inScene(pass, 'casualty', army, character.id, (scene) =>
        battle.putOff.includes(character.id) ? putOff(scene, character, count) : rollCasualties(scene, count),
      );
    }
  }
  const { mission } = battle;
  if (mission) pass.section('mission', mission.subject, (section) => settleMission(pass, section, mission, armies));
  forEveryone(pass, cached, 'after', armies, (scene, brought) => {
    fireMarks(scene, brought, 'after');
    if (scene.target()) scene.reach('afterBattle');
  });
  reachArmies(pass, 'after', armies, 'afterBattle');
  pass.lens.enter(undefined);
}
