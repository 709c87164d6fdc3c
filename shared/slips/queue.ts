import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import { sameName } from '../base/words.ts';
import { forcesKey } from '../model/fixtures.ts';
import { playersOf, type World } from '../model/state.ts';
import type { Draft } from '../play/request.ts';
import { arrivalOf } from './sending.ts';
import type { Sender, Slip } from './slip.ts';

/** One step of one slip. */
export interface Report extends Pick<Slip, 'sender' | 'edition'> {
  draft: Draft;
  seen: number;
  /** It takes the place of a different report of the same step, which its sender made earlier. */
  isRevised?: boolean;
}

/** One thing for the organiser to accept. A game has a report from each player who sent one. */
export interface Errand {
  key: string;
  reports: [Report, ...Report[]];
  /** It adds a newcomer, and its draft is the laptop's own. */
  isArrival: boolean;
  /** The keys of what its senders did just before. */
  after: string[];
}

/** The organiser may have added a newcomer by hand meanwhile. */
function knownAs(world: World, { id, name }: Sender): Sender | undefined {
  const players = playersOf(world);
  return players.find((player) => player.id === id) ?? players.find((player) => sameName(player.name, name));
}

function keyOf({ draft: { slot, request }, sender }: Report): string {
  return `${slot} ${request.battle ? forcesKey(request.battle.sides.map(({ force }) => force)) : sender.id}`;
}

function errandsIn(world: World, slips: Slip[]): Map<string, Errand> {
  const errands = new Map<string, Errand>();
  const latest = new Map<Id, string>();
  function add(report: Report, isArrival: boolean): void {
    const key = keyOf(report);
    const known = errands.get(key);
    const earlier = known?.reports.find(({ sender }) => sender.id === report.sender.id);
    if (known && earlier) {
      if (!dequal(earlier.draft, report.draft))
        known.reports[known.reports.indexOf(earlier)] = { ...report, isRevised: true };
      return;
    }
    const errand = known ?? { key, reports: [report], isArrival, after: [] };
    if (known) known.reports.push(report);
    errand.after.push(...[latest.get(report.sender.id) ?? []].flat());
    errands.set(key, errand);
    latest.set(report.sender.id, key);
  }
  for (const { steps, edition, ...slip } of slips.toSorted((a, b) => Date.parse(a.made) - Date.parse(b.made))) {
    const known = knownAs(world, slip.sender);
    const sender = known ? { id: known.id, name: known.name } : slip.sender;
    if (!known && !world.holders.get(sender.id)) add({ sender, edition, draft: arrivalOf(sender), seen: 0 }, true);
    for (const step of steps) add({ sender, edition, ...step }, false);
  }
  return errands;
}

/** Each step once, however often it was pasted, and after all that its senders did before it. */
export function queueOf(world: World, slips: Slip[]): Errand[] {
  const waiting = errandsIn(world, slips);
  function withEarlier(key: string): Errand[] {
    const errand = waiting.get(key);
    waiting.delete(key);
    return errand ? [...errand.after.flatMap(withEarlier), errand] : [];
  }
  return [...waiting.keys()].flatMap(withEarlier);
}
