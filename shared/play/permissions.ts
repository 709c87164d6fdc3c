import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import type { World } from '../model/state.ts';
import type { Deed } from './deeds/index.ts';
import { draftEditsBetween, type DraftEdit } from './draft-edits.ts';
import { counterpartIn, playerOwning, playersInBattle } from './parties.ts';
import type { Draft } from './request.ts';
import { run } from './run.ts';
import { ableOf } from './sides.ts';

// What a player may do from a phone. Anything that is not allowed here is the organiser's.

/** The deeds that a player may do for what is their own, besides recruiting. */
const OWN_DEEDS: Deed['kind'][] = ['settle', 'action', 'buy', 'sell', 'pass', 'emblem', 'epitaph', 'story'];

/** The service sets these, and the phone's clock has no say. */
const TIMES = ['date', 'started', 'period'];

const NOT_YOURS = 'That belongs to another player.';
const ORGANISERS = 'Only the organiser can do that, on the laptop.';

export function mayDo(world: World, player: Id, deed: Deed): boolean {
  const owns = (id: Id): boolean => playerOwning(world, id) === player;
  if (deed.kind === 'recruit') return owns(deed.force) && !deed.asHeStands && !deed.brings;
  if (deed.kind === 'hire') return owns(deed.id);
  if (!OWN_DEEDS.includes(deed.kind) || !('subject' in deed) || !deed.subject) return false;
  // Someone who is not in the campaign yet was hired earlier in the same draft.
  return owns(deed.subject) || !world.holders.get(deed.subject) || counterpartIn(world, deed) === player;
}

/** An answer's path starts with its section's key: a deed's key, or a phase of the battle and the id of its subject. */
export function mayAnswer(world: World, player: Id, draft: Draft, path: string): boolean {
  const [key = ''] = path.split('/');
  const deed = draft.request.deeds.find((one) => one.key === key);
  if (deed) return mayDo(world, player, deed);
  const named = playerOwning(world, key.slice(key.indexOf(':') + 1));
  if (named) return named === player;
  const outcome = run(world, draft);
  const section = outcome.sections.find((one) => one.key === key);
  return section !== undefined && (playerOwning(outcome.world, section.part.who?.id) ?? player) === player;
}

function mayEditSide(
  world: World,
  player: Id,
  after: Draft,
  [key = '', part, id = '']: string[],
  value: unknown,
): boolean {
  const force = world.holders.get(key.slice(0, key.lastIndexOf(' ')));
  if (part === undefined || part === 'force') return false;
  if (force?.kind !== 'force' || force.player === player || part === 'result') return true;
  // Every screen ticks anyone who has become able to play since the battle was opened.
  const isBenched = after.request.battle?.sides.some(({ benched }) => benched?.includes(id));
  return part === 'fielded' && value === true && !isBenched && ableOf(world, force).includes(id);
}

function objectionTo(
  world: World,
  player: Id,
  before: Draft,
  after: Draft,
  { path, value }: DraftEdit,
): string | undefined {
  const [root, key = '', ...inner] = path;
  const unless = (isAllowed: boolean, objection = NOT_YOURS): string | undefined => (isAllowed ? undefined : objection);
  if (root === 'inputs') return unless(mayAnswer(world, player, value === undefined ? before : after, key));
  if (root === 'deedOrder') return undefined;
  if (root === 'deeds') {
    const versions = [before, after].flatMap(({ request }) =>
      request.deeds.filter((deed) => key.startsWith(`${deed.key} `)),
    );
    return unless(
      versions.every((deed) => mayDo(world, player, deed)),
      'That is for another player or the organiser to do.',
    );
  }
  if (root === 'request') return unless(key !== 'page' || playerOwning(world, after.request.page?.force) === player);
  if (root !== 'battle' || key === '' || key === 'sideOrder' || TIMES.includes(key)) return ORGANISERS;
  if (key === 'casualties' || key === 'putOff') return unless(playerOwning(world, inner[0]) === player);
  return unless(key !== 'sides' || mayEditSide(world, player, after, inner, value));
}

/** Refuses unless everything that differs between the two drafts is this player's to change. */
export function requireMayEdit(world: World, player: Id, before: Draft, after: Draft): void {
  for (const edit of draftEditsBetween(before, after)) {
    const objection = objectionTo(world, player, before, after, edit);
    if (objection) refuse(objection);
  }
}

/** The draft that a player starts, with the service's time, and with every other side as it stands. */
export function startedBy(world: World, player: Id, given: Draft, now: { day: string; at: string }): Draft {
  const times = { date: now.day, started: now.at, period: world.campaign.periods.length - 1 };
  const sides = given.request.battle?.sides.map((side) => {
    const force = world.holders.get(side.force ?? '');
    return force?.kind === 'force' && force.player !== player
      ? { ...side, fielded: ableOf(world, force), benched: [] }
      : side;
  });
  const battle = given.request.battle && sides && { ...given.request.battle, ...times, sides };
  const draft = { ...given, request: { ...given.request, ...(battle && { battle }) } };
  if (battle && !playersInBattle(world, draft).includes(player)) refuse('None of your forces is in that battle.');
  const request = { deeds: [], note: '', ...(battle && { battle: { ...battle, casualties: {}, putOff: [] } }) };
  requireMayEdit(world, player, { slot: draft.slot, request, inputs: {}, throws: [] }, draft);
  return draft;
}
