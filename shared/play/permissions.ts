import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { forcesKey } from '../model/fixtures.ts';
import { withOwners, type World } from '../model/state.ts';
import { kindOf, type Deed, type DeedOf } from './deeds/index.ts';
import { draftEditsBetween, type DraftEdit } from './draft-edits.ts';
import { mayFound } from './founding.ts';
import { counterpartIn, fighterRollingAt, fixtureWithId, playerOwning, playersInBattle } from './parties.ts';
import type { Battle, Draft } from './request.ts';
import { run } from './run.ts';
import { SCENARIO_ROLL } from './scenario.ts';
import { ableOf } from './sides.ts';

// What a player may do from a phone. Anything that is not allowed here is the organiser's.

/** What is settled when a battle is begun. The service sets the times, and the phone's clock has no say. */
const SET_AT_START = ['date', 'started', 'period', 'fixture', 'sideOrder'];

const NOT_YOURS = 'That belongs to another player.';
const ORGANISERS = 'Only the organiser can do that, on the laptop.';

/** Founding a force that exists would rewrite it, and its list is chosen once. */
function onlyRecruits(world: World, { id, founding, faction }: DeedOf<'hire'>): boolean {
  const force = world.holders.get(id);
  return force?.kind === 'force' && !founding && (!faction || faction === (force.listed ?? faction));
}

/** What is not in the campaign yet is mustered or hired in the same draft. */
const ownsOrMakes = (world: World, player: Id, id: Id): boolean =>
  !world.holders.get(id) || playerOwning(world, id) === player;

function mayDo(world: World, player: Id, deed: Deed): boolean {
  const owns = (id: Id): boolean => playerOwning(world, id) === player;
  if (deed.kind === 'recruit') return ownsOrMakes(world, player, deed.force) && !deed.asHeStands && !deed.brings;
  if (deed.kind === 'force') return mayFound(world, player, deed);
  if (deed.kind === 'hire') return owns(deed.id) ? onlyRecruits(world, deed) : mayFound(world, player, deed);
  if (!kindOf(deed).isForPlayers || !('subject' in deed) || !deed.subject) return false;
  return ownsOrMakes(world, player, deed.subject) || counterpartIn(world, deed) === player;
}

/** An answer's path starts with its section's key: a deed's key, or a phase of the battle and the id of its subject. */
export function mayAnswer(world: World, player: Id, draft: Draft, path: string): boolean {
  const [key = ''] = path.split('/');
  const deeds = draft.request.deeds.filter((deed) => key === deed.key || key.startsWith(`${deed.key}:`));
  // Outside a battle one player fills everything in, and a matter's first dice are thrown before it has a deed.
  if (deeds.length > 0 || !draft.request.battle) return deeds.every((deed) => mayDo(world, player, deed));
  if (path === SCENARIO_ROLL) return true;
  const named = playerOwning(world, key.slice(key.indexOf(':') + 1)) ?? fighterRollingAt(world, draft, path);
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
  if (part === undefined || part === 'force' || part === 'alliance') return false;
  if (force?.kind !== 'force' || force.player === player || part === 'result' || part === 'score') return true;
  // Every screen ticks anyone who has become able to play since the battle was opened.
  const isBenched = after.request.battle?.sides.some(({ benched }) => benched?.includes(id));
  return part === 'fielded' && value === true && !isBenched && ableOf(world, force).includes(id);
}

function isOnItsPage(world: World, { request }: Draft, deed: Deed): boolean {
  if (!kindOf(deed).canBreakLimits) return true;
  const holder = world.holders.get((deed.kind === 'hire' ? deed.id : 'subject' in deed && deed.subject) || '');
  const force = holder && withOwners(world, holder).find(({ kind }) => kind === 'force');
  return request.page !== undefined && request.page.force === (force?.id ?? request.page.force);
}

export function objectionTo(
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
      !after.request.battle && versions.every((deed) => mayDo(world, player, deed)),
      'That is for another player or the organiser to do.',
    );
  }
  if (root === 'request')
    return unless(key !== 'page' || ownsOrMakes(world, player, after.request.page?.force ?? player));
  if (root !== 'battle' || key === '' || SET_AT_START.includes(key)) return ORGANISERS;
  if (key === 'casualties' || key === 'putOff') return unless(playerOwning(world, inner[0]) === player);
  return unless(key !== 'sides' || mayEditSide(world, player, after, inner, value));
}

/** Refuses unless everything that differs between the two drafts is this player's to change. */
export function requireMayEdit(world: World, player: Id, before: Draft, after: Draft): void {
  for (const edit of draftEditsBetween(before, after)) {
    const objection = objectionTo(world, player, before, after, edit);
    if (objection) refuse(objection);
  }
  const astray = (draft: Draft): number =>
    draft.request.deeds.filter((deed) => !isOnItsPage(world, draft, deed)).length;
  if (astray(after) > astray(before)) refuse('Hiring and trading are done on the force’s own page.');
}

/** A fixture's id is also the slot of its battle, so either could take the place of other players' game. */
function requireOwnFixture(world: World, slot: Id, battle?: Battle): void {
  for (const id of [slot, battle?.fixture]) {
    const fixture = fixtureWithId(world, id);
    if (fixture && forcesKey(fixture.forces) !== forcesKey(battle?.sides.map(({ force }) => force)))
      refuse('That game was planned for other forces.');
  }
}

/** Another player has to agree to the result. Only the night's plan can put more than two at a phone's table. */
function requireOneOpponent(world: World, draft: Draft, { sides, fixture }: Battle): void {
  if (fixtureWithId(world, fixture)) return;
  if (sides.length !== 2 || playersInBattle(world, draft).length !== 2)
    refuse('A phone can begin a battle only against one other player. The organiser begins the rest, on the laptop.');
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
  requireOwnFixture(world, draft.slot, battle);
  if (battle) requireOneOpponent(world, draft, battle);
  const request = { deeds: [], note: '', ...(battle && { battle: { ...battle, casualties: {}, putOff: [] } }) };
  requireMayEdit(world, player, { slot: draft.slot, request, inputs: {}, throws: [] }, draft);
  return draft;
}
