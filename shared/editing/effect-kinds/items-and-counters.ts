import type { Id } from '../../base/schemas.ts';
import type { Step } from '../../model/step.ts';
import { cappedLossOf, comparisonOf, literalOf, quoted, sourceOf, syntaxOf } from '../../rules/syntax.ts';
import { amended } from '../amending.ts';
import { choiceOf } from '../controls.ts';
import { amountOf, isLoss, negated, type Quantity } from '../quantity.ts';
import { effectKind, type FormContext } from './kind.ts';

interface Loss {
  how: 'all' | 'ask' | 'random';
  /** Only items with this tag can be lost. */
  tag?: Id;
  as?: string;
  question?: string;
}

/** Each tag that an item of this campaign can have, with the words for it. */
function tagLabels({ rules, wares }: FormContext<Loss>): Record<Id, string> {
  const tagged = [...wares, ...(rules.items ?? [])]
    .flatMap(({ tags = [] }) => tags)
    .map((tag) => [tag, `tagged “${tag}”`]);
  const catalogued = (rules.catalogues ?? []).flatMap(({ itemTag, name }) =>
    itemTag ? [[itemTag, `listed in ${name}`]] : [],
  );
  return Object.fromEntries([...tagged, ...catalogued]);
}

const lose = effectKind<Loss>({
  offers: [{ label: 'Lose equipment', anyone: true, make: () => ({ how: 'all' }) }],
  write({ how, tag, as, question = 'Which item is lost?' }) {
    if (how === 'all' && !tag && !as) return { do: 'move' };
    const item = as ?? 'chosen';
    const pick: Step = { do: 'pick', from: 'items', as: item, how, steps: [{ do: 'move', item }] };
    return amended(pick, { where: tag && `${quoted(tag)} in ${item}.tags`, label: question || undefined });
  },
  read(step) {
    if (step.do !== 'pick') return { how: 'all' };
    const tag = literalOf(comparisonOf(syntaxOf(step.where ?? ''))?.subject);
    return { how: step.how ?? 'ask', tag: tag?.toString(), as: step.as, question: step.label ?? '' };
  },
  form({ how, tag }, context) {
    const amounts = { all: 'all equipment', ask: 'an item of the player’s choice', random: 'a random item' };
    const kinds = { '': 'of any kind', ...(tag && { [tag]: `tagged “${tag}”` }), ...tagLabels(context) };
    return [
      'Loses',
      choiceOf('Equipment lost', amounts, how, (how) => context.set({ how })),
      choiceOf<string>('Kind of item', kinds, tag ?? '', (tag) => context.set({ tag: tag || undefined })),
    ];
  },
});

const give = effectKind<{ item: string }>({
  offers: [{ label: 'Gain an item', anyone: true, make: () => ({ item: '' }) }],
  write: ({ item }) => ({ do: 'give', item }),
  read: (step) => step.do === 'give' && { item: step.item },
  form: ({ item }, { set }) => [
    'Gains',
    { type: 'template', label: 'The item', value: item, onchange: (item) => set({ item }) },
  ],
});

/** A loss stops at `stock`, the expression for what there is to lose. Without it, too large a loss is refused. */
const counter = effectKind<{ counter: Id; amount: Quantity; stock?: string }>({
  offers: [
    {
      label: 'Gain or lose experience, gold or the like',
      anyone: true,
      make(provisions, { subject }) {
        const usable = provisions.rules.counters?.filter(({ on }) => subject === 'character' || on !== 'character');
        const known = usable?.find(({ id, hidden }) => !hidden && id !== provisions.members);
        const made = (): Id => (subject === 'character' ? provisions.ensureExperience() : provisions.ensurePurse());
        return { counter: known?.id ?? made(), amount: 1 };
      },
    },
  ],
  write: ({ counter, amount, stock }) => ({
    do: 'count',
    counter,
    by: stock ? `-min(${amountOf(negated(amount))}, ${stock})` : amountOf(amount),
  }),
  read(step, { quantity }) {
    if (step.do !== 'count') return;
    const capped = cappedLossOf(syntaxOf(String(step.by)), step.counter);
    if (!capped) return { counter: step.counter, amount: quantity(step.by) };
    return { counter: step.counter, amount: negated(quantity(sourceOf(capped.loss))), stock: sourceOf(capped.stock) };
  },
  form({ counter, amount, stock }, { provide, set }) {
    const loses = isLoss(amount);
    // A price stays one: it is refused when it cannot be paid, where a loss takes what there is.
    const isPrice = loses && !stock;
    const count = (counter: Id, amount: Quantity): void =>
      set({
        counter,
        amount,
        stock: isPrice ? undefined : provide((provisions) => provisions.counting(counter, amount).stock),
      });
    return [
      choiceOf('Gains or loses', { gain: 'Gains', loss: 'Loses' }, loses ? 'loss' : 'gain', () =>
        count(counter, negated(amount)),
      ),
      {
        type: 'amount',
        label: 'Amount',
        value: loses ? negated(amount) : amount,
        onchange: (size) => count(counter, loses ? negated(size) : size),
      },
      { type: 'rule', list: 'counters', label: 'Counter', value: counter, onchange: (other) => count(other, amount) },
    ];
  },
});

export const itemAndCounterEffects = { lose, give, counter };
