import { remembered } from '../base/remembered.ts';
import type { Id, Values } from '../base/schemas.ts';
import { newTitle } from '../model/attributes.ts';
import type { Things } from '../model/changes/kind.ts';
import { changesIn, type Part } from '../model/part.ts';
import type { World } from '../model/state.ts';

/** What an entry is told against. The world is any moment at which everyone in it has joined. */
export interface Backdrop {
  world: World;
  things: Things;
}

interface Past {
  state: World;
  entries: { content: { parts: Part[] } }[];
  held: Map<Id, { part: Part }[]>;
}

/** For telling any of these entries. */
export const backdropOf = remembered((past: Past): Backdrop => ({
  world: past.state,
  things: { ...thingsIn(past.entries), ranks: ranksIn(past) },
}));

/** Counted afresh, so that after a correction a rank is told with the battle that now earns it. */
function ranksIn({ state, entries, held }: Past): Things['ranks'] {
  const ranks: Things['ranks'] = new Map();
  const heldBack = new Set([...held.values()].flat().map(({ part }) => part));
  for (const counter of state.campaign.rules.counters?.filter(({ ranks }) => ranks) ?? []) {
    const totals = new Map<Id, number | undefined>();
    const parts = entries.flatMap(({ content }) => content.parts).filter((part) => !heldBack.has(part));
    for (const change of changesIn(parts)) {
      if (change.kind === 'enlist') totals.set(change.holder.id, change.holder.counters[counter.id]);
      if (change.kind !== 'counter' || change.counter !== counter.id) continue;
      const had = totals.get(change.who) ?? counter.start ?? 0;
      const title = change.by > 0 && newTitle(counter, had, change.by);
      if (title) ranks.set(change, title);
      totals.set(change.who, had + change.by);
    }
  }
  return ranks;
}

/** Every item, mark, matter and name that these entries bring into being. */
function thingsIn(entries: Past['entries']): Omit<Things, 'ranks'> {
  const things: Omit<Things, 'ranks'> = {
    items: new Map(),
    marks: new Map(),
    matters: new Map(),
    formerNames: new Map(),
    formerValues: new Map(),
  };
  const names = new Map<Id, string>();
  const fields = new Map<Id, Values>();
  for (const { content } of entries) {
    for (const change of changesIn(content.parts)) {
      if (change.kind === 'gain') things.items.set(change.item.id, change.item);
      else if (change.kind === 'mark') things.marks.set(change.mark.id, change.mark);
      else if (change.kind === 'open') things.matters.set(change.matter.id, change.matter);
      else if (change.kind === 'field') {
        things.formerValues.set(change, fields.get(change.who)?.[change.field]);
        fields.set(change.who, { ...fields.get(change.who), [change.field]: change.value });
      } else if (change.kind === 'amend' && change.to.name !== undefined) {
        things.formerNames.set(change, names.get(change.who) ?? '');
        names.set(change.who, change.to.name);
      } else if (change.kind === 'enlist') {
        names.set(change.holder.id, change.holder.name);
        fields.set(change.holder.id, change.holder.fields);
        for (const item of change.holder.items) things.items.set(item.id, item);
        for (const mark of change.holder.marks) things.marks.set(mark.id, mark);
      }
    }
  }
  return things;
}
