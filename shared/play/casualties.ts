import type { Character, Matter } from '../model/holders.ts';
import { Overlay } from '../model/state.ts';
import { CASUALTY_RULE } from '../rules/matters.ts';
import type { Pass, Section } from '../rules/run-context.ts';
import type { Scene } from '../rules/step-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';

export function rollCasualties(scene: Scene, count: number): void {
  for (let model = 1; model <= count && scene.target(); model++) scene.within(`${model}`).reach('casualty');
}

/** The matter keeps all that the roll will need to know about the battle. */
export function putOff(scene: Scene, { id, marks }: Character, amount: number): void {
  const { result = 'draw', opponents = [], fields = {} } = scene.at.engagement ?? {};
  const { id: kind, name: label, holds } = CASUALTY_RULE;
  const fell = { result, opponents, fields, marks, fought: [...(scene.lens.battlefield?.fought ?? [])] };
  const matter: Matter = { id: scene.pass.newId(id, kind), kind, label, holds, amount, fell };
  if (scene.target()) scene.change({ kind: 'open', who: id, matter });
}

/** Makes a casualty roll that was put off, as if the battle had only just ended. */
export function rollLate(pass: Pass, section: Section, character: Character, { fell, amount = 1 }: Matter): void {
  if (!fell) return;
  const before = new Overlay(pass.world.snapshot());
  before.put({ ...character, marks: fell.marks });
  pass.lens.enter({ fought: new Set(fell.fought ?? [character.id]), fell: new Set([character.id]), before });
  try {
    rollCasualties(stepContextFor(pass, section, character.id, fell), amount);
  } finally {
    pass.lens.enter(undefined);
  }
}
