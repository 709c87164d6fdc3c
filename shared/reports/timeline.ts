import { sum } from 'd3-array';
import type { Id } from '../base/schemas.ts';
import { dayText } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { appliedParts, type Fold } from '../journal/fold.ts';
import type { Change } from '../model/changes/index.ts';
import { markName } from '../model/condition.ts';
import { fateLabel } from '../model/fates.ts';
import type { Party } from '../model/holders.ts';
import { matterLabel } from '../model/matter-names.ts';
import { changesIn, type Part } from '../model/part.ts';
import type { BattleResult } from '../model/results.ts';
import { characterOf, type World } from '../model/state.ts';
import type { Battle } from '../play/request.ts';
import { sideName } from '../play/sides.ts';
import { backdropOf } from '../story/backdrop.ts';
import { casualtyParts } from '../story/facts.ts';
import { killsIn } from '../story/wording.ts';

/** A battle of their force, or a turn in their fortunes between battles. */
export interface Milestone {
  slot: Id;
  title: string;
  date: string;
  battle?: BattleResult | 'missed';
  /** They were a casualty. */
  fell: boolean;
  /** What came of it, in a word or two each. */
  events: string[];
  /** Whom their force fought. */
  opponents: Party[];
  kills: number;
  /** The marks that they gained, by id, and those of them that came of being a casualty. */
  marks: Id[];
  scars: Id[];
}

export function opponentsOf(world: World, { sides }: Battle, force: Id): Party[] {
  const own = sides.find((side) => side.force === force);
  const others = sides.filter(({ alliance }) => own && alliance !== own.alliance);
  return others.map((side) => ({ force: side.force, name: sideName(world, side) }));
}

const marksIn = (parts: Iterable<Part>, id: Id): Id[] =>
  [...parts].flatMap(({ changes }) =>
    changes.flatMap((change) => (change.kind === 'mark' && change.who === id ? change.mark.id : [])),
  );

export const dayOf = ({ content }: Entry): string => dayText(content.request?.battle?.date ?? content.at);

/** A character's career, from the day that they joined to the day that they left. */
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
      return fateLabel(fold.state.campaign.rules, change) ?? 'Returned';
    }
    if (change.kind === 'open' && change.matter.holds === 'captive') {
      captivities.add(change.matter.id);
      return matterLabel(fold.state.campaign.rules, change.matter);
    }
    if (change.kind === 'close') return captivities.has(change.matter) ? 'No longer held' : undefined;
    return change.kind === 'mark' ? markName(change.mark) : undefined;
  }

  return fold.entries.flatMap((entry): Milestone[] => {
    const { title, touches, request } = entry.content;
    if (!touches.includes(force)) return [];
    const parts = appliedParts(fold, entry);
    const changes = changesIn(parts);
    const sides = serving ? changes.flatMap((change) => (change.kind === 'played' ? change.sides : [])) : [];
    const side = sides.find((side) => side.force === force);
    const battle = side && (side.fielded.includes(id) ? side.result : 'missed');
    const events = changes.flatMap((change) => eventIn(change) ?? []);
    const fell = battle !== 'missed' && (request?.battle?.casualties[id] ?? 0) > 0;
    if (!battle && events.length === 0) return [];
    return [
      {
        slot: entry.slot,
        title,
        date: dayOf(entry),
        battle,
        fell,
        events,
        opponents: request?.battle ? opponentsOf(fold.state, request.battle, force) : [],
        kills: sum(parts, (part) => (part.who?.id === id ? killsIn(fold.state.campaign.rules, part) : 0)),
        marks: marksIn(parts, id),
        scars: marksIn(casualtyParts(backdropOf(fold), parts, request?.battle), id),
      },
    ];
  });
}
