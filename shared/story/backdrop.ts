import { remembered } from '../base/remembered.ts';
import type { Id } from '../base/schemas.ts';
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
}

/** For telling any of these entries. */
export const backdropOf = remembered(({ state, entries }: Past): Backdrop => ({
  world: state,
  things: thingsIn(entries),
}));

/** Every item, mark, matter and name that these entries bring into being. */
function thingsIn(entries: Past['entries']): Things {
  const things: Things = { items: new Map(), marks: new Map(), matters: new Map(), formerNames: new Map() };
  const names = new Map<Id, string>();
  for (const { content } of entries) {
    for (const change of changesIn(content.parts)) {
      if (change.kind === 'gain') things.items.set(change.item.id, change.item);
      else if (change.kind === 'mark') things.marks.set(change.mark.id, change.mark);
      else if (change.kind === 'open') things.matters.set(change.matter.id, change.matter);
      else if (change.kind === 'amend' && change.to.name !== undefined) {
        things.formerNames.set(change, names.get(change.who) ?? '');
        names.set(change.who, change.to.name);
      } else if (change.kind === 'enlist') {
        names.set(change.holder.id, change.holder.name);
        for (const item of change.holder.items) things.items.set(item.id, item);
        for (const mark of change.holder.marks) things.marks.set(mark.id, mark);
      }
    }
  }
  return things;
}
