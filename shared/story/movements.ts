import { readNumber } from '../base/typed.ts';
import { nameIn } from '../model/state.ts';
import { fact, type Fact } from '../model/wording/fact.ts';
import type { Blanks, Topic } from '../model/wording/phrase.ts';
import { verbOf } from './english.ts';
import type { Movement, PartReading, Told } from './part-reading.ts';
import { amountText, glossed, unitOf } from './wording.ts';

/** A figure that was typed in, as when a roster is imported, is what the force had, and the price of nothing. */
export function typedAmounts(reading: PartReading): Told[] {
  return reading.deeds.flatMap((deed) =>
    Object.entries(deed.kind === 'stock' ? deed.counters : {}).flatMap(([id, typed]) => {
      const moved = reading.take(({ who, counter }) => 'subject' in deed && who === deed.subject && counter.id === id);
      const by = readNumber(String(typed), id).value ?? 0;
      return moved ? { ...fact('stocked'), who: moved.who, amount: { ...moved, by } } : [];
    }),
  );
}

function readMovement(amount: Movement, reading: PartReading): Told[] {
  const { who, counter, by } = amount;
  const { rules, part, isCasualty } = reading;
  const what = amountText(rules, counter, by);
  const told = (is: Fact['is'], blanks?: Blanks, topic?: Topic): Told[] => [
    { ...fact(is, blanks), who, topic, ...(!blanks?.['what'] && { amount }) },
  ];
  if (reading.leaves(who) || reading.joins(who)) return [];
  if (reading.isSize(counter.id) && by < 0) return told('lost', { what }, isCasualty ? 'death' : 'roster');
  if (reading.isSize(counter.id)) return told('tookOn', { what: glossed(what, reading.price(-1)) });
  const verb = by > 0 && verbOf(unitOf(rules, counter, by));
  if (verb) return told('earned', { verb });
  if (!reading.isForce(who)) return told(by > 0 ? 'gained' : 'lost');
  if (by > 0) return told('gained', {}, 'trade');
  const takings = reading.take((other) => other.who === who && other.by > 0);
  const got = takings && amountText(rules, takings.counter, takings.by);
  if (got && counter.ledger && !takings.counter.ledger) return told('paidFor', { what, name: got });
  if (got) return told('exchanged', { what, takings: got });
  const isRansom = reading.movements.some((other) => other.counter === counter && other.by === -by);
  if (part.who && part.who.id !== who && (!isCasualty || isRansom))
    return told('paidFor', { what, name: nameIn(reading.backdrop.world, part.who.id) });
  return told(counter.ledger && part.title ? 'spent' : 'lost', {}, 'trade');
}

/** The counters that are not the price of something. What is given is read before what is got, to pair the two. */
export function otherAmounts(reading: PartReading): Told[] {
  const facts: Told[] = [];
  const next = (): Movement | undefined =>
    reading.take(({ counter }) => reading.isSize(counter.id)) ??
    reading.take(({ by }) => by < 0) ??
    reading.take(() => true);
  for (let movement = next(); movement; movement = next()) facts.push(...readMovement(movement, reading));
  return facts;
}
