import { MAX_NAME } from '../../base/limits.ts';
import { id, name } from '../../base/schemas.ts';
import { firstFree } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { ruleName, ruleOf } from '../../model/attributes.ts';
import { maybe, template } from '../../model/notation.ts';
import type { Boon, Place } from '../../model/place.ts';
import { placeNamed, placesOf } from '../../model/places.ts';
import type { RuleSet, Table } from '../../model/rule-set.ts';
import { NO_BINDINGS } from '../bindings.ts';
import { rowAt } from '../odds.ts';
import { isOutsider } from '../outsiders.ts';
import type { StepContext } from '../step-context.ts';
import { rollOn } from '../tables.ts';
import { stepKind } from './kind.ts';

type Rolled = Table['rows'][number] & { boon: Boon };

const boonRows = ({ boons = [] }: RuleSet): Rolled[] =>
  boons
    .flatMap((boon) => (boon.rolled ? { ...boon.rolled, title: boon.name, boon } : []))
    .sort((a, b) => a.from - b.from);

function rollBoon(context: StepContext, dice: string | undefined, label: string): Boon | undefined {
  const rows = boonRows(context.rules);
  const total = rollOn(context, { id: 'place', name: label, dice, rows });
  return rows.find((row) => row === rowAt(rows, total))?.boon;
}

/** A name that is taken gets a number: "Tunnels 2". */
function addPlace(context: StepContext, { id: boon }: Boon, wanted: string): Pick<Place, 'id'> {
  const places = placesOf(context.run.world);
  const isTaken = (name: string): boolean => placeNamed(places, name) !== undefined;
  const name = firstFree(wanted, (copy) => `${wanted.slice(0, MAX_NAME - 4)} ${copy}`, isTaken);
  const id = context.run.newId(context.at.subject, 'place');
  context.change({ kind: 'addPlace', place: id, as: { name, worth: 0, tags: [], notes: '', boons: [boon] } });
  return { id };
}

export const place = stepKind('place', {
  fields: () => ({
    boon: maybe(id, 'The boon of the new place. Or give `dice`'),
    dice: maybe(name, 'Rolled among the boons that have `rolled`'),
    label: maybe(template, 'What that roll is called'),
    name: maybe(template, 'Its boon’s name, if left out. A free place that has this name and boon is used again'),
    held: maybe(z.boolean(), 'The force gains it. Otherwise nobody holds it'),
  }),
  run({ dice, label = 'A place', held, ...step }, context) {
    const force = context.target('force');
    if (!force || isOutsider(force.id)) return;
    const boon = step.boon
      ? ruleOf(context.rules.boons, step.boon, 'boon')
      : rollBoon(context, dice, context.text(label));
    if (!boon) return;
    const name = context.text(step.name ?? '').slice(0, MAX_NAME);
    const free = placesOf(context.run.world).filter(({ holder, boons }) => !holder && boons.includes(boon.id));
    const { id } = placeNamed(free, name) ?? addPlace(context, boon, name || boon.name);
    if (!held) return;
    context.change({ kind: 'holdPlace', place: id, to: { force: force.id } });
    context.within(boon.id, { subject: force.id, title: boon.name, bound: NO_BINDINGS }).runSteps(boon.gained);
  },
  check({ boon, dice, label, name }, scope) {
    if (!boon === !dice) scope.problem('A place takes either a boon or dice.');
    scope.needs('force');
    scope.refer('boons', boon);
    for (const text of [label, name]) scope.template(text);
    if (dice) scope.table({ id: '', name: label ?? dice, dice, rows: boonRows(scope.rules) });
  },
  say({ boon, dice, held }, { rules }) {
    const which = boon ? ruleName(rules.boons, boon) : `rolled on ${dice ?? 'dice'}`;
    return `${held ? 'gains a new place' : 'a place is added for anyone to win'} (${which})`;
  },
});
