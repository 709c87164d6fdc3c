import { series } from '../base/words.ts';
import { ruleName, sizeCounter } from '../model/attributes.ts';
import { headcount, markEffect, roleLabel, typeBesideName } from '../model/condition.ts';
import { forceWord } from '../model/flavour.ts';
import type { Character, Item, Mark, Matter } from '../model/holders.ts';
import { entryOf } from '../model/listed.ts';
import { nameIn } from '../model/state.ts';
import { phraseOf, type Fact } from '../model/wording/fact.ts';
import type { Blanks } from '../model/wording/phrase.ts';
import { isParticiple, withArticle } from './english.ts';
import type { PartReading, Told } from './part-reading.ts';
import { advancePhrase, glossed, itemText, markPhrase } from './wording.ts';

// What a fact means beside the others of its part. One that needs no such reading is told as it is.

const retold = (told: Told, is: Fact['is'], blanks?: Blanks, topic = told.topic): Told => ({
  ...told,
  is,
  blanks: { ...told.blanks, ...blanks },
  topic,
});

function readRecruit(told: Told, recruit: Character, reading: PartReading): Told {
  const { rules, part, backdrop } = reading;
  const group = reading.take(({ counter, by }) => reading.isSize(counter.id) && by < 0);
  const role = sizeCounter(rules, recruit.role) ? '' : roleLabel(rules, recruit.role).toLowerCase();
  if (group) return retold(told, 'listedApart', { group: nameIn(backdrop.world, group.who), role });
  const size = headcount(rules, recruit);
  const type = size > 1 ? '' : typeBesideName(recruit);
  const gear = [...recruit.items, ...reading.all('gain').flatMap(({ who, item }) => (who === told.who ? item : []))];
  return retold(told, 'recruited', {
    forceWord: forceWord(rules),
    size: size > 1 ? size : '',
    type: type && (entryOf(rules.types, recruit.listed)?.one ?? withArticle(type)),
    what: series([...new Set(gear.map((item) => itemText(rules, item)))]),
    price: part.who?.id === told.who ? reading.price(-1) : '',
  });
}

function readMark(told: Told, mark: Mark, reading: PartReading): Told {
  const { rules, isAdvance } = reading;
  if (told.is === 'unmarked') return retold(told, told.is, { what: markPhrase(rules, { ...mark, lasts: undefined }) });
  const isHurt = reading.isCasualty || reading.endsAbsence;
  const topic = isHurt ? 'injury' : isAdvance ? 'advance' : 'roster';
  const isNew = reading.joins(told.who) && !isAdvance;
  const gained = (what: string): Told => retold(told, isNew ? 'startedWith' : 'marked', { what, label: '' }, topic);
  const rule = entryOf(rules.marks, mark.kind);
  if (rule?.told) return { ...retold(told, told.is, { detail: mark.detail }, topic), told: rule.told };
  if (mark.book?.blank) {
    const { table, total } = mark.book;
    const typedSince = reading.backdrop.world.campaign.book[table]?.[total]?.title;
    if (typedSince) return gained(typedSince);
    return retold(told, 'awaitsBook', { what: `${ruleName(rules.tables, table)} ${total}` }, topic);
  }
  const isReminder = !mark.kind || rule?.choosesScenario;
  if (reading.isForce(told.who) && isReminder && mark.lasts)
    return retold(told, 'reminded', { lasts: markEffect(rules, mark) });
  if (isNew || isAdvance) return gained(advancePhrase(rules, mark));
  return retold(told, isHurt ? 'hurt' : 'marked', { what: markPhrase(rules, mark) }, topic);
}

function readItem(told: Told, item: Item, reading: PartReading): Told {
  const what = itemText(reading.rules, item);
  if (told.is === 'lostItem' && reading.isCasualty) return retold(told, told.is, { what }, 'injury');
  const isSale = told.is === 'lostItem' && reading.all('part').length === 1;
  const price = told.is === 'gainedItem' ? reading.price(-1) : isSale && reading.price(1);
  if (price) return retold(told, isSale ? 'sold' : 'bought', { what: glossed(what, price) });
  return retold(told, told.is, { what, plural: entryOf(reading.rules.items, item.listed)?.plural });
}

function readMatter(told: Told, { id, kind }: Matter, { rules, deeds, isCasualty, part }: PartReading): Told {
  if (told.is === 'takenAway' && isCasualty) return retold(told, 'keptFromPlay');
  const isClosed = part.changes.some((change) => change.kind === 'close' && change.matter === id);
  const settling = deeds.flatMap((deed) => (isClosed && deed.kind === 'settle' && deed.matter === id ? deed.way : []));
  const rule = entryOf(rules.matters, kind);
  const way = entryOf(rule?.ways, settling[0]);
  if (way?.told) return { ...told, told: way.told };
  return way && rule?.profiles ? retold(told, 'foughtOut', { way: way.label }) : told;
}

export function read(told: Told, reading: PartReading): Told[] {
  const { is, who, recruit, mark, item, matter, blanks } = told;
  const { minor, asState } = phraseOf(told);
  const isState = asState && isParticiple(String(blanks['label']));
  if (minor && (reading.leaves(who) || (reading.joins(who) && !isState))) return [];
  if (is === 'playerJoined' && reading.all('enlist').length > 1) return [];
  if (recruit) return [readRecruit(told, recruit, reading)];
  if (mark) return [readMark(told, mark, reading)];
  if (item) return [readItem(told, item, reading)];
  return [matter ? readMatter(told, matter, reading) : told];
}

/** An item that came and went within one telling, such as a map that was found and read, is told once. */
export function withUsedUp(facts: Told[]): Told[] {
  const isGain = ({ is }: Told): boolean => is === 'gainedItem' || is === 'bought';
  const isUse = ({ is, topic }: Told): boolean => is === 'lostItem' && topic !== 'injury';
  return facts.flatMap((told) => {
    const alike = told.item ? facts.filter(({ who, item }) => who === told.who && item?.id === told.item?.id) : [];
    if (!alike.some(isGain) || !alike.some(isUse)) return told;
    return isUse(told) ? [] : retold(told, told.is === 'bought' ? 'boughtAndUsedUp' : 'usedUp');
  });
}
