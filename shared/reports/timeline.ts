import type { Id } from '../base/schemas.ts';
import { dayText } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { appliedParts, type Fold } from '../journal/fold.ts';
import type { Change } from '../model/changes/index.ts';
import { markName } from '../model/condition.ts';
import type { BattleResult } from '../model/results.ts';
import { characterOf } from '../model/state.ts';

/** A battle of his force, or a turn in his fortunes between battles. */
export interface Milestone {
  slot: Id;
  title: string;
  date: string;
  battle?: BattleResult | 'missed';
  /** He was taken out of action. */
  fell: boolean;
  /** What came of it, in a word or two each. */
  events: string[];
}

export const dayOf = ({ content }: Entry): string => dayText(content.request?.battle?.date ?? content.at);

/** A character's career, from the day that he joined to the day that he left. */
export function timelineOf(fold: Fold, id: Id): Milestone[] {
  const { force } = characterOf(fold.state, id);
  const captivities = new Set<Id>();
  let serving = false;

  function eventIn(change: Change): string | undefined {
    if (change.kind === 'enlist' && change.holder.id === id) {
      serving = true;
      return 'Joined';
    }
    if (!('who' in change) || change.who !== id) return undefined;
    if (change.kind === 'fate') {
      serving = !change.gone;
      return change.gone ?? 'Returned';
    }
    if (change.kind === 'open' && change.matter.holds === 'captive') {
      captivities.add(change.matter.id);
      return change.matter.label;
    }
    if (change.kind === 'close') return captivities.has(change.matter) ? 'No longer held' : undefined;
    return change.kind === 'mark' ? markName(change.mark) : undefined;
  }

  return fold.entries.flatMap((entry): Milestone[] => {
    const { title, touches, request } = entry.content;
    if (!touches.includes(force)) return [];
    const changes = appliedParts(fold, entry).flatMap(({ changes }) => changes);
    const sides = serving ? changes.flatMap((change) => (change.kind === 'played' ? change.sides : [])) : [];
    const side = sides.find((side) => side.force === force);
    const battle = side && (side.fielded.includes(id) ? side.result : 'missed');
    const events = changes.flatMap((change) => eventIn(change) ?? []);
    const fell = battle !== 'missed' && (request?.battle?.casualties[id] ?? 0) > 0;
    return battle || events.length > 0 ? [{ slot: entry.slot, title, date: dayOf(entry), battle, fell, events }] : [];
  });
}
