import { ruleName } from '../model/attributes.ts';
import { itemPhrase, isOwnDoing, isParticiple, uncapitalised, withArticle } from './english.ts';
import type { Fact } from './fact.ts';
import type { ChangeOf, Movement, PartReading } from './part-reading.ts';
import { advancePhrase, amountText, markPhrase } from './wording.ts';

/** "duel", of "Duel to fight". */
const fightIn = (label: string): string | undefined => /^(.+) to fight$/.exec(uncapitalised(label))?.[1];

export function markFacts({ who, mark }: ChangeOf<'mark'>, reading: PartReading): Fact[] {
  const { rules } = reading;
  const isCasualty = reading.isCasualty || reading.endsAbsence;
  const isNew = reading.joins(who) && !reading.isAdvance;
  const topic = isCasualty ? 'injury' : reading.isAdvance ? 'advance' : 'roster';
  const told = (verb: string, object: string): Fact[] => [{ who, topic, verb, object }];
  if (mark.book?.blank) {
    const { table, total } = mark.book;
    const typedSince = reading.backdrop.world.campaign.book[table]?.[total]?.title;
    if (typedSince) return told(isNew ? 'started with' : 'gained', typedSince);
    return told('is waiting for the book on', `${ruleName(rules.tables, table)} ${total}`);
  }
  if (isNew || reading.isAdvance) return told(isNew ? 'started with' : 'gained', advancePhrase(rules, mark));
  if (isOwnDoing(mark.label)) return [{ who, topic, verb: markPhrase(rules, mark) }];
  if (isParticiple(mark.label)) return told('was', markPhrase(rules, mark));
  return told(isCasualty ? 'came away with' : 'gained', markPhrase(rules, mark));
}

export function unmarkFacts({ who, mark: id }: ChangeOf<'unmark'>, reading: PartReading): Fact[] {
  const mark = reading.things.marks.get(id);
  if (!mark || reading.leaves(who)) return [];
  const verb = isParticiple(mark.label) ? 'was no longer' : 'lost';
  return [{ who, topic: 'recovery', verb, object: markPhrase(reading.rules, { ...mark, lasts: undefined }) }];
}

export function gainFacts({ who, item }: ChangeOf<'gain'>, reading: PartReading): Fact[] {
  if (reading.joins(who)) return [];
  const price = reading.price(-1);
  return [{ who, topic: 'trade', verb: price ? 'bought' : 'gained', object: itemPhrase(item.name) + price }];
}

/** What the dead leave behind goes without saying. */
export function partFacts({ who, item: id, to }: ChangeOf<'part'>, reading: PartReading): Fact[] {
  if (reading.leaves(who)) return [];
  const item = itemPhrase(reading.things.items.get(id)?.name ?? 'Item');
  if (to) {
    const home = reading.backdrop.world.holders.get(who);
    const taker = home?.kind === 'character' && home.force === to ? 'the stash' : reading.nameOf(to);
    return [{ who, topic: 'trade', verb: 'handed', object: `${item} to ${taker}` }];
  }
  if (reading.isCasualty) return [{ who, topic: 'injury', verb: 'lost', object: item }];
  const price = reading.all('part').length === 1 ? reading.price(1) : '';
  return [{ who, topic: 'trade', verb: price ? 'sold' : 'lost', object: item + price }];
}

/** Routine business, such as wages that fall due, is on the list of things to do and is no news. */
export function openFacts({ who, matter }: ChangeOf<'open'>, { rules, isCasualty }: PartReading): Fact[] {
  const { label, holds, against, fell } = matter;
  if (holds === 'captive')
    return [{ who, topic: 'capture', verb: `was captured${against ? ` by ${against.name}` : ''}` }];
  if (fell) return [{ who, topic: 'injury', verb: 'fell, with the roll still to be made' }];
  if (holds && isParticiple(label)) return [{ who, topic: 'capture', verb: `was ${uncapitalised(label)}` }];
  if (holds && fightIn(label))
    return [{ who, topic: 'injury', verb: `was left with ${withArticle(uncapitalised(label))}` }];
  if (holds && isCasualty) return [{ who, topic: 'injury', verb: `was kept from play (${uncapitalised(label)})` }];
  const isMission = rules.matters?.some(({ id, mission }) => id === matter.kind && mission);
  return isMission ? [{ who, topic: 'other', verb: 'was left with a mission', object: `(${label})` }] : [];
}

export function closeFacts({ who, matter: id }: ChangeOf<'close'>, reading: PartReading): Fact[] {
  const matter = reading.things.matters.get(id);
  if (!matter || matter.fell || reading.leaves(who)) return [];
  const { kind, label, holds, against } = matter;
  if (holds === 'captive')
    return [{ who, topic: 'capture', verb: `was freed${against ? ` from ${against.name}` : ''}` }];
  if (holds && isParticiple(label))
    return [{ who, topic: 'capture', verb: `came back from being ${uncapitalised(label)}` }];
  const [, outcome] = /: (Won|Lost|Drew)$/.exec(reading.part.title ?? '') ?? [];
  if (outcome && fightIn(label))
    return [{ who, topic: 'injury', verb: `${uncapitalised(outcome)} the ${fightIn(label)}` }];
  const isMission = reading.rules.matters?.some(({ id, mission }) => id === kind && mission);
  return isMission ? [{ who, topic: 'other', verb: 'settled a mission', object: `(${label})` }] : [];
}

function movementFacts(movement: Movement, reading: PartReading): Fact[] {
  const { who, counter, by } = movement;
  const { rules, part } = reading;
  const object = amountText(rules, counter, by);
  if (reading.leaves(who) || reading.joins(who)) return [];
  if (reading.isSize(movement) && by < 0)
    return [{ who, topic: reading.isCasualty ? 'death' : 'roster', verb: 'lost', object, each: true }];
  if (reading.isSize(movement)) return [{ who, topic: 'roster', verb: 'took on', object: object + reading.price(-1) }];
  const amount = { counter: counter.id, by, worded: (total: number): string => amountText(rules, counter, total) };
  // A counter called "Advances earned" brings its own verb.
  const [, verb] = (by > 0 && /\S \S+ (\w+ed)$/.exec(object)) || [];
  if (verb) {
    const worded = (total: number): string => amount.worded(total).replace(/ \w+ed$/, '');
    return [{ who, topic: 'other', verb, amount: { ...amount, worded }, each: true }];
  }
  if (!reading.isForce(who)) return [{ who, topic: 'other', verb: by > 0 ? 'gained' : 'lost', amount, each: true }];
  if (by > 0) return [{ who, topic: 'trade', verb: 'gained', amount }];
  const takings = reading.take((other) => other.who === who && other.by > 0);
  if (takings)
    return [
      { who, topic: 'trade', verb: 'sold', object: `${object} for ${amountText(rules, takings.counter, takings.by)}` },
    ];
  if (part.who && part.who.id !== who && !reading.isCasualty)
    return [{ who, topic: 'trade', verb: 'paid', object: `${object} for ${reading.nameOf(part.who.id)}` }];
  return [{ who, topic: 'trade', verb: counter.ledger && part.title ? 'spent' : 'lost', amount }];
}

/** The counters that are not the price of something. What is given is read before what is got, to pair the two. */
export function counterFacts(reading: PartReading): Fact[] {
  const facts: Fact[] = [];
  const next = (): Movement | undefined =>
    reading.take((one) => reading.isSize(one)) ?? reading.take(({ by }) => by < 0) ?? reading.take(() => true);
  for (let movement = next(); movement; movement = next()) facts.push(...movementFacts(movement, reading));
  return facts;
}
