import { name, typedValues } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { countersFor, counterValue } from '../../model/attributes.ts';
import { forceOf, nameIn } from '../../model/state.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { makeItem } from '../../rules/steps/items.ts';
import { about, deedKind } from './kind.ts';

const MAX_STOCK = 10_000;

/** Gives a force the money and the stash that an imported roster says it has. What its stash holds already counts. */
export const stock = deedKind({
  schema: z.strictObject({
    kind: z.literal('stock'),
    ...about,
    counters: typedValues,
    items: z.array(name).check(z.maxLength(MAX_STOCK)),
  }),
  perform(deed, run, section, form) {
    const force = forceOf(run.world, deed.subject);
    const wanted = form.counters(force, deed.counters);
    form.finish();
    const context = stepContextFor(run, section, force.id);
    for (const counter of countersFor(context.rules, force).filter(({ id }) => id in deed.counters)) {
      const by = (wanted[counter.id] ?? 0) - counterValue(force, counter);
      context.within(counter.id).runSteps([{ do: 'count', counter: counter.id, by }]);
    }
    const unclaimed = [...force.items];
    for (const name of deed.items) {
      const item = makeItem(run, force.id, name);
      const at = unclaimed.findIndex((held) => sameName(held.name, item.name) || sameName(held.name, name));
      if (at >= 0) unclaimed.splice(at, 1);
      else context.change({ kind: 'gain', who: force.id, item });
    }
  },
  title: ({ subject }, world) => `Stock ${nameIn(world, subject)}`,
});
