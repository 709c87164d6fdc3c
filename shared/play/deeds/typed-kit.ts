import type { Id } from '../../base/schemas.ts';
import type { Item } from '../../model/holders.ts';
import { entryOf } from '../../model/listed.ts';
import type { ListedType } from '../../model/lists.ts';
import { kitOf } from '../../rules/lists/of-type.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { makeItem, priceAsked } from '../../rules/steps/items.ts';
import { purchaseOf, type Buyer, type Purchase } from '../costing.ts';

/**
 * Items that were typed by name, on the terms that the muster page would give. A new recruit gets any of the type's kit
 * that was left out. A veteran may have lost it.
 */
export function typedKit(
  context: StepContext,
  owner: Id,
  names: string[],
  type: ListedType | undefined,
  buyer: Buyer,
): (Item & Purchase)[] {
  const { rules, run } = context;
  const items = names.map((name) => makeItem(run, owner, name, priceAsked(context, name)));
  if (!type) return items;
  const missing = kitOf(rules, type);
  const priced = items.map((item) => {
    const at = missing.findIndex(({ listed }) => listed === item.listed);
    if (at >= 0) return { ...item, ...missing.splice(at, 1)[0] };
    const entry = entryOf(rules.items, item.listed);
    if (!entry) return item;
    const { dice, ...purchase } = purchaseOf(type, entry, buyer);
    return { ...purchase, id: item.id };
  });
  const owed = buyer.standing ? [] : missing.map((ware) => ({ ...ware, id: run.newId(owner, ware.name) }));
  return [...owed, ...priced];
}
