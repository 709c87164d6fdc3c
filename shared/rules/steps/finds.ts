import type { Force } from '../../model/holders.ts';
import { itemsOffered, linesOn } from '../../model/listed.ts';
import { amount, expression, maybe, template } from '../../model/notation.ts';
import { choose } from '../asking.ts';
import { roomFor } from '../lists/limits.ts';
import { objectionsFor, offerText } from '../lists/prices.ts';
import { listOffer, shopperOf, wareOf, type Offer } from '../lists/stalls.ts';
import { itemView } from '../functions.ts';
import { isOutsider } from '../outsiders.ts';
import type { StepContext } from '../step-context.ts';
import { stepKind } from './kind.ts';

const ENOUGH = '(enough)';

/** What is on the force's lists, at their prices, if it has room for another. */
function findable({ evaluator, rules, run }: StepContext, force: Force): Offer[] {
  const { lists } = shopperOf(evaluator, force);
  const objection = objectionsFor(run.world, force);
  const room = roomFor(evaluator, force);
  return itemsOffered(rules, linesOn(lists))
    .filter((item) => !item.mark && !objection(item) && room(item) > 0)
    .flatMap((item) => listOffer(item, lists) ?? []);
}

export const find = stepKind('find', {
  fields: (steps) => ({
    label: maybe(template, 'The question'),
    where: maybe(expression, 'Holds of each `item` of the force’s equipment lists that can be found'),
    count: maybe(amount, 'The most items. 1, if left out'),
    upTo: maybe(amount, 'What they may come to in all'),
    price: maybe(expression, 'What each `item` counts for against that, if not its price'),
    else: maybe(steps, 'Run if there is nothing that the force may have'),
  }),
  run({ label = 'What is found?', where, count = 1, upTo, price = 'item.cost', else: otherwise }, context) {
    const finder = context.target();
    const about = (offer: Offer): StepContext =>
      context.within('').bind('item', itemView(undefined, wareOf(offer), offer.item.id));
    let left = upTo === undefined ? Infinity : context.number(upTo);
    for (let found = 0; found < context.number(count); found++) {
      const force = context.target('force');
      if (!finder || force?.kind !== 'force' || isOutsider(force.id)) return;
      const offers = findable(context, force).filter(
        (offer) => about(offer).test(where) && about(offer).number(price) <= left,
      );
      if (found === 0 && offers.length === 0) return context.within('nothing').runSteps(otherwise);
      const options = offers.map((offer) => ({
        value: offer.item.id,
        label: `${offer.item.name} (${offerText(context.rules, offer)})`,
      }));
      const question = found === 0 ? context.text(label) : `Anything else${left < Infinity ? `, up to ${left}` : ''}?`;
      const enough = found === 0 ? [] : [{ value: ENOUGH, label: 'Nothing more' }];
      const chosen = choose(context, { name: 'found', label: question }, [...enough, ...options]);
      const offer = offers.find(({ item }) => item.id === chosen);
      if (!offer) return;
      left -= about(offer).number(price);
      context.change({
        kind: 'gain',
        who: finder.id,
        item: { ...wareOf(offer), id: context.run.newId(finder.id, 'found') },
      });
    }
  },
  check({ label, where, count, upTo, price, else: otherwise }, scope) {
    scope.needs('force');
    scope.template(label);
    for (const number of [count, upTo]) scope.amount(number);
    const inner = scope.within().bind('item', 'Item');
    inner.expression(where, 'bool');
    inner.expression(price, 'int');
    scope.within().steps(otherwise);
  },
  say({ where, count, upTo }, wording) {
    wording.call('item', 'it');
    const what = count ? `up to ${wording.value(count)} free items` : 'a free item';
    const worth = upTo ? ` worth ${wording.value(upTo)} at most` : '';
    return `chooses ${what}${worth}${where ? ` (if ${wording.condition(where)})` : ''}`;
  },
});
