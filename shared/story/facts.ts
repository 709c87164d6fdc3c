import type { Id } from '../base/schemas.ts';
import { counted } from '../base/words.ts';
import type { Change } from '../model/changes/index.ts';
import { casualtyWords } from '../model/flavour.ts';
import type { Part } from '../model/part.ts';
import type { Battle } from '../play/request.ts';
import type { Backdrop, Fact } from './fact.ts';
import { closeFacts, counterFacts, gainFacts, markFacts, openFacts, partFacts, unmarkFacts } from './holding-facts.ts';
import { PartReading, type ChangeOf } from './part-reading.ts';
import { amendFacts, enlistFacts, fateFacts, fieldFacts, resultsFacts } from './roster-facts.ts';
import { killsIn } from './wording.ts';

type Tellers = { [Kind in Change['kind']]?: (change: ChangeOf<Kind>, reading: PartReading) => Fact[] };

const toldElsewhere = (): Fact[] => [];

const TELLERS: Tellers = {
  enlist: enlistFacts,
  amend: amendFacts,
  fate: fateFacts,
  field: fieldFacts,
  mark: markFacts,
  unmark: unmarkFacts,
  gain: gainFacts,
  part: partFacts,
  open: openFacts,
  close: closeFacts,
  results: resultsFacts,
  counter: toldElsewhere,
  played: toldElsewhere,
  link: toldElsewhere,
};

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

function recoveryOf({ rules }: PartReading, who: Id): Fact {
  return { who, topic: 'recovery', verb: `was ${casualtyWords(rules)}, but came to no lasting harm` };
}

/** What a part did, or undefined if it holds a kind of change that is best told by its own sentence. */
export function factsOf(backdrop: Backdrop, part: Part, isCasualty: boolean): Fact[] | undefined {
  if (part.changes.some(({ kind }) => !TELLERS[kind])) return undefined;
  const reading = new PartReading(backdrop, part, isCasualty);
  const tell = (change: Change): Fact[] => TELLERS[change.kind]?.(change as never, reading) ?? [];
  const facts = [...part.changes.flatMap(tell), ...counterFacts(reading)];
  const who = part.who?.id;
  if (!who) return facts;
  const kills = killsIn(reading.rules, part);
  const felled: Fact = { who, topic: 'other', verb: 'felled', object: counted(kills, 'enemy', 'enemies'), each: true };
  const isUnharmed = isCasualty && !facts.some((fact) => fact.who === who && fact.topic !== 'other');
  return [...(isUnharmed ? [recoveryOf(reading, who)] : []), ...(kills > 0 ? [felled] : []), ...facts];
}
