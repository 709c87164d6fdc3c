import { refuse } from '../../base/refusal.ts';
import { id, type Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { altered, type Holder } from '../holders.ts';
import { holderOf } from '../state.ts';
import { changeKind } from './kind.ts';

function changeOne<Thing extends { id: Id }>(owner: Holder, things: Thing[], id: Id, changes: Partial<Thing>): Thing[] {
  if (!things.some((thing) => thing.id === id)) refuse(`${owner.name} no longer has that.`);
  return things.map((thing) => (thing.id === id ? altered(thing, changes) : thing));
}

/** Ties a force, a character, or one of their items or marks, to an entry of the lists. */
export const link = changeKind({
  schema: z.strictObject({
    kind: z.literal('link'),
    who: id,
    item: z.optional(z.strictObject({ id, tags: z.array(id) })),
    mark: z.optional(id),
    listed: id,
  }),
  apply({ who, item, mark, listed }, world) {
    const holder = holderOf(world, who);
    if (item) world.put(altered(holder, { items: changeOne(holder, holder.items, item.id, { ...item, listed }) }));
    else if (mark) world.put(altered(holder, { marks: changeOne(holder, holder.marks, mark, { listed }) }));
    else if (holder.kind === 'player') refuse('A player is on no list.');
    else world.put(altered(holder, { listed }));
  },
  // The deed that makes the links lists them in one sentence.
  facts: () => [],
  sets: () => [],
});
