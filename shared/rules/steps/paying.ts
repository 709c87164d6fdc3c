import { headcount } from '../../model/condition.ts';
import { entryOf } from '../../model/listed.ts';
import { pay, type Charge } from '../lists/money.ts';
import { offerTo, shopperOf, typeAsWare } from '../lists/stalls.ts';
import { stepKind } from './kind.ts';

/** For a recruit who is typed in, so that they cost what they would on the muster page. */
export const charge = stepKind('charge', {
  fields: () => ({}),
  run(_, context) {
    const { evaluator, rules, subject } = context;
    if (subject.kind !== 'character') return;
    const type = entryOf(rules.types, subject.listed);
    const { name, role, cost, items } = subject;
    const shared = { recruit: type?.id ?? role, count: headcount(rules, subject) };
    const shopper = { ...shopperOf(evaluator, subject), recruit: shared.recruit };
    const kit = items.map((ware): Charge => {
      const entry = ware.cost > 0 ? entryOf(rules.items, ware.listed) : undefined;
      const { stall, also } = (entry && offerTo(shopper, entry)) ?? {};
      return { ...shared, ware, stall, also };
    });
    const ware = { ...(type ? typeAsWare(type) : { name, tags: [role] }), cost };
    pay(context, [{ ...shared, ware }, ...kit], true);
  },
  check: (_, scope) => scope.needs('character'),
  say: () => 'is paid for, with their equipment',
});
