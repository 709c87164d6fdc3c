import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import { series, signed } from '../base/words.ts';
import { labelIn } from '../model/attributes.ts';
import { valuesSetBy, type Change } from '../model/changes/index.ts';
import type { Part } from '../model/part.ts';
import { nameIn, type World } from '../model/state.ts';
import { ableOf } from '../play/sides.ts';
import { Causality, isForked } from './causality.ts';
import { changesOf, type Entry } from './entry.ts';
import { bySlot, sayTheSame, type Journal } from './journal.ts';

// What an entry's author could not have known, and no replay would show.

function benchedBy(change: Change): Id[] {
  const keepsOut =
    (change.kind === 'fate' && change.gone) ||
    (change.kind === 'open' && change.matter.holds) ||
    (change.kind === 'mark' && change.mark.out);
  return keepsOut ? [change.who] : [];
}

/** Finds those who were left out of a battle because of a death, capture or injury that has since been corrected. */
export class Absentees {
  private readonly slots: Map<Id, Entry[]>;
  private readonly revised: Entry[][];

  constructor(journal: Journal) {
    this.slots = bySlot(journal);
    this.revised = [...this.slots.values()].filter((revisions) => revisions.length > 1);
  }

  /** Those who were kept out, when this entry was written, by something that no longer stands as it did. */
  excusedFrom(entry: Entry): Id[] {
    if (!entry.content.request?.battle) return [];
    const revisions = this.slots.get(entry.slot) ?? [];
    const written = revisions.find((revision) => sayTheSame(revision, revisions.at(-1) ?? entry)) ?? entry;
    return this.revised.flatMap((others) => {
      const then = others.findLast(({ step }) => step.clock <= written.step.clock);
      const now = others.at(-1) as Entry;
      if (!then || then === now || then.slot === entry.slot) return [];
      return sayTheSame(then, now) ? [] : changesOf(then).flatMap(benchedBy);
    });
  }
}

/** Names those of the excused who could have played after all. `world` is the campaign before the battle. */
export function missedBattle(world: World, { content }: Entry, excused: Id[]): string[] {
  const missed = (excused.length > 0 ? (content.request?.battle?.sides ?? []) : []).flatMap(
    ({ force: id, fielded }) => {
      const force = world.holders.get(id ?? '');
      const able = force?.kind === 'force' ? ableOf(world, force) : [];
      return able.filter((one) => excused.includes(one) && !fielded.includes(one));
    },
  );
  const names = series(missed.map((id) => world.holders.get(id)?.name ?? ''));
  return names ? [`${names} missed this battle, but could have played after all.`] : [];
}

/** The to-dos and amounts that a period's close hands out with no line in its summary, a sentence each. */
export function handedOut(world: World, parts: Part[]): string[] {
  if (!parts.some(({ changes }) => changes[0]?.kind === 'period')) return [];
  const { counters } = world.campaign.rules;
  const unsaid = parts.flatMap(({ changes, lines }) => changes.filter((_, at) => !lines.some(({ of }) => of === at)));
  return unsaid.flatMap((change) => {
    if (change.kind === 'open') return `${nameIn(world, change.who)}: ${change.matter.label}`;
    if (change.kind !== 'counter') return [];
    return `${nameIn(world, change.who)}: ${labelIn(counters, change.counter)} ${signed(change.by)}`;
  });
}

/** For each entry that sets something which another laptop set to another value, a sentence that says so. */
export function overrulings(journal: Journal, entries: Entry[]): Map<Id, string> {
  const found = new Map<Id, string>();
  if (!isForked(journal)) return found;
  const causality = new Causality(journal);
  const latest = new Map<string, { entry: Entry; value: unknown }>();
  for (const entry of entries.filter(({ content }) => !content.request?.battle)) {
    for (const [what, value] of changesOf(entry).flatMap((change) => valuesSetBy(change) ?? [])) {
      const other = latest.get(what);
      latest.set(what, { entry, value });
      if (!other || dequal(other.value, value)) continue;
      if (!causality.recordedApart(other.entry, entry)) continue;
      const said = other.entry.content.parts.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'change'));
      const detail = said.map(({ text }) => text).join('; ');
      found.set(
        entry.slot,
        `It overrules “${other.entry.content.title}” (${detail}), which another laptop recorded meanwhile.`,
      );
    }
  }
  return found;
}
