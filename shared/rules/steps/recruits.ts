import { MAX_NAME } from '../../base/limits.ts';
import { id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { emptyHanded, statLine, type Character } from '../../model/holders.ts';
import { expression, maybe, template } from '../../model/notation.ts';
import { isOutsider } from '../outsiders.ts';
import type { Scene } from '../step-context.ts';
import { guard, stepKind } from './kind.ts';

/** Adds a character to his force, and runs what the rule set does for everyone who joins. */
export function join(scene: Scene, holder: Character): Scene {
  scene.change({ kind: 'enlist', holder });
  const his = scene.within('', { subject: holder.id });
  his.reach('join');
  return his;
}

function likenessOf(scene: Scene, source: string, id: string): Partial<Character> {
  const { type, cost, stats, fields, counters, marks, items } = scene.lens.holder(scene.who(source)) as Character;
  scene.lens.spend(10 * (items.length + marks.length));
  const copies = items.map((item) => ({ ...item, id: scene.pass.newId(id, item.name) }));
  return { type, cost, stats, fields, counters, marks, items: copies };
}

const recruit = stepKind({
  schema: (steps) =>
    z.strictObject({
      do: z.literal('recruit'),
      ...guard,
      name: template,
      role: id,
      type: z.optional(template),
      stats: z.optional(statLine),
      like: maybe(expression, 'A character whose profile, marks and equipment he starts with'),
      steps: maybe(steps, 'Run for the newcomer'),
    }),
  run({ role, stats = {}, like, ...step }, scene) {
    const force = scene.target('force');
    if (!force || isOutsider(force.id)) return;
    const id = scene.pass.newId(scene.at.subject, `recruit ${role}`);
    const [name = '', type = ''] = [step.name, step.type ?? ''].map((text) => scene.text(text).slice(0, MAX_NAME));
    const own = { ...emptyHanded(id, name), force: force.id, role, type, cost: 0, stats, battles: 0 };
    join(scene, { kind: 'character', ...own, ...(like && likenessOf(scene, like, id)) }).runSteps(step.steps);
  },
  check({ name, role, type, stats = {}, like, steps }, scope) {
    scope.needs('force');
    scope.refer('roles', role);
    for (const stat of Object.keys(stats)) scope.refer('stats', stat);
    for (const text of [name, type]) scope.template(text);
    scope.expression(like, 'Character');
    scope.within('character').steps(steps);
  },
  say: ({ name }, voice) => `${voice.template(name)} joins the force`,
});

export const recruitSteps = { recruit };
