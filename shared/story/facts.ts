import { counted } from '../base/words.ts';
import { concerned, factsOfChange } from '../model/changes/index.ts';
import { casualtyWords } from '../model/flavour.ts';
import type { Part } from '../model/part.ts';
import { fact, phraseOf } from '../model/wording/fact.ts';
import type { Battle } from '../play/request.ts';
import type { Backdrop } from './backdrop.ts';
import { otherAmounts, typedAmounts } from './movements.ts';
import type { PartReading, Told } from './part-reading.ts';
import { read } from './readings.ts';
import { isNews, topicOf } from './sentences.ts';
import { killsIn } from './wording.ts';

/** A casualty's rolls are the first part about them that has dice, or else the late roll that closes their matter. */
export function casualtyParts({ things }: Backdrop, parts: Part[], battle?: Battle): Set<Part> {
  const fought = parts.slice(parts.findIndex(({ changes }) => changes[0]?.kind === 'played') + 1);
  const inBattle = Object.entries(battle?.casualties ?? {}).flatMap(([id, count]) =>
    count > 0 ? (fought.find(({ who, title }) => who?.id === id && !title) ?? []) : [],
  );
  const late = parts.filter(
    ({ changes: [first] }) => first?.kind === 'close' && things.matters.get(first.matter)?.fell,
  );
  return new Set([...inBattle, ...late]);
}

/** What a part did, or undefined if it holds a fact that has no news, and so is quoted. */
export function factsOf(reading: PartReading): Told[] | undefined {
  const { backdrop, part, rules, isCasualty } = reading;
  const stated = part.changes.flatMap((change) =>
    factsOfChange(change, backdrop.world, backdrop.things).map((one) => ({ ...one, who: concerned(change)[0] ?? '' })),
  );
  if (stated.some((one) => phraseOf(one).news === undefined)) return undefined;
  const kills = killsIn(rules, part);
  if (kills > 0) reading.take(({ counter }) => counter.id === rules.words?.killCounter);
  const facts = [...typedAmounts(reading), ...stated.flatMap((one) => read(one, reading)), ...otherAmounts(reading)];
  const who = part.who?.id;
  if (!who) return facts.filter(isNews);
  if (kills > 0) facts.unshift({ ...fact('felled', { what: counted(kills, 'enemy', 'enemies') }), who });
  const isHarm = (one: Told): boolean =>
    (one.who === who || reading.groupOf(one.who) === who) && topicOf(one) !== 'other' && isNews(one);
  if (isCasualty && !facts.some(isHarm))
    facts.unshift({ ...fact('unharmed', { casualty: casualtyWords(rules) }), who });
  return facts.filter(isNews);
}
