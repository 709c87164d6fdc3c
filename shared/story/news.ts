import type { Id } from '../base/schemas.ts';
import type { Part, TranscriptLine } from '../model/part.ts';
import type { World } from '../model/state.ts';
import type { Request } from '../play/request.ts';
import type { Backdrop } from './backdrop.ts';
import { withStop } from './english.ts';
import { casualtyParts, factsOf } from './facts.ts';
import { PartReading, type Told } from './part-reading.ts';
import { withUsedUp } from './readings.ts';
import { sentencesOf, type Sentence } from './sentences.ts';
import { resultText } from './wording.ts';

export interface ForceNews {
  /** None for news of the campaign as a whole. */
  force?: Id;
  sentences: Sentence[];
}

/** What an entry did, in whole sentences and with none of the questions that it asked. */
export interface News {
  /** A heading, with no full stop. */
  result?: string;
  byForce: ForceNews[];
}

export interface Occurrence extends Partial<Request> {
  parts: Part[];
}

/** The force that a holder's news is filed under. A player's goes with their force among `present`. */
export function forceFor(world: World, id: Id | undefined, present: Id[] = []): Id | undefined {
  const holder = world.holders.get(id ?? '');
  if (holder?.kind !== 'player') return holder?.kind === 'character' ? holder.force : holder?.id;
  return present.find((id) => {
    const force = world.holders.get(id);
    return force?.kind === 'force' && force.player === holder.id;
  });
}

interface Quotation {
  who?: Id;
  sentence: Sentence;
}

/** The part's own sentences, as they were written when it was recorded. */
function quoted(part: Part, kind: TranscriptLine['kind']): Quotation[] {
  return part.lines.flatMap(({ kind: its, text, who = part.who, roll }): Quotation[] => {
    if (its !== kind || (kind === 'roll' && !roll?.result)) return [];
    const said = withStop(roll ? ` rolled ${roll.result} on ${roll.table}` : `${who?.name ? ': ' : ''}${text}`);
    return [{ who: who?.id, sentence: { topic: 'other', subject: who?.name ?? '', rest: said } }];
  });
}

/** For an entry that changed nothing worth a sentence, such as a search that found nothing. */
function whatThereIs(parts: Part[]): Quotation[] {
  const kinds = ['change', 'note', 'roll'] as const;
  return kinds.map((kind) => parts.flatMap((part) => quoted(part, kind))).find(({ length }) => length > 0) ?? [];
}

/** With `about`, it keeps only what happened to that character or on their account. */
export function newsOf(backdrop: Backdrop, occurrences: Occurrence[], about?: Id): News {
  const { world } = backdrop;
  const facts: Told[] = [];
  const quotations: Quotation[] = [];
  for (const { parts, battle, deeds = [] } of occurrences) {
    const casualties = casualtyParts(backdrop, parts, battle);
    for (const part of parts) {
      const own = factsOf(new PartReading(backdrop, part, casualties.has(part), deeds));
      const isWanted = ({ who }: { who?: Id }): boolean => !about || who === about || part.who?.id === about;
      if (own) facts.push(...own.filter(isWanted));
      else quotations.push(...quoted(part, 'change').filter(isWanted));
    }
  }
  const battle = occurrences[0]?.battle;
  if (!battle && facts.length + quotations.length === 0)
    quotations.push(...whatThereIs(occurrences.flatMap(({ parts }) => parts)));

  const sides = battle?.sides.flatMap(({ force }) => force ?? []) ?? [];
  const present = [...sides, ...[...facts, ...quotations].flatMap(({ who }) => forceFor(world, who) ?? [])];
  const byForce = [undefined, ...new Set(present)].map((force) => {
    const isOwn = ({ who }: { who?: Id }): boolean => forceFor(world, who, present) === force;
    const own = quotations.filter(isOwn).map(({ sentence }) => sentence);
    return { force, sentences: [...sentencesOf(world, withUsedUp(facts.filter(isOwn))), ...own] };
  });
  const result = battle && resultText(world, battle);
  return { result, byForce: byForce.filter(({ sentences }) => sentences[0]) };
}
