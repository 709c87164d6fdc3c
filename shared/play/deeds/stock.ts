import { name, typedValues } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { countersFor, counterValue } from '../../model/attributes.ts';
import { forceOf, nameIn } from '../../model/state.ts';
import { stepContextFor } from '../../rules/steps/index.ts';
import { makeItem } from '../../rules/steps/items.ts';
import { Form } from '../form.ts';
import { about, deedKind } from './kind.ts';

const MAX_STOCK = 10_000;

/** Gives a force the money and the stash that an imported roster says it has. */
const stock = deedKind({
  schema: z.strictObject({
    kind: z.literal('stock'),
    ...about,
    counters: typedValues,
    items: z.array(name).check(z.maxLength(MAX_STOCK)),
  }),
  perform(deed, run, section) {
    const force = forceOf(run.world, deed.subject);
    const form = new Form(run.evaluator.rules, section);
    const wanted = form.counters(force, deed.counters);
    form.finish();
    const context = stepContextFor(run, section, force.id);
    for (const counter of countersFor(context.rules, force).filter(({ id }) => id in deed.counters)) {
      const by = (wanted[counter.id] ?? 0) - counterValue(force, counter);
      context.within(counter.id).runSteps([{ do: 'count', counter: counter.id, by }]);
    }
    for (const item of deed.items) context.change({ kind: 'gain', who: force.id, item: makeItem(run, force.id, item) });
  },
  title: ({ subject }, world) => `Stock ${nameIn(world, subject)}`,
});

export const stockDeeds = { stock };
