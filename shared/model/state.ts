import { refuse } from '../base/refusal.ts';
import type { Id, Values } from '../base/schemas.ts';
import type { TeamEmblem } from './emblem.ts';
import type { BattleRecord, Character, Force, Holder, HolderKind, Item, Player } from './holders.ts';
import type { League } from './league.ts';
import { NO_MERITS, type Merits } from './merits.ts';
import { EMPTY_SCHEDULE, type Schedule } from './nights.ts';
import type { CampaignMap, Place } from './place.ts';
import type { SharedResult } from './results.ts';
import { USUAL_SCORING } from './results.ts';
import type { RuleSet, Table } from './rule-set.ts';
import type { BookRow } from './table.ts';

/** Everything about a campaign but its holders. Like them, it is replaced and never altered. */
export interface Campaign extends Schedule, Merits {
  name: string;
  rules: RuleSet;
  /** Only the settings that the club has chosen; the rest are at their defaults. */
  settings: Values;
  /** Points in the standings for each result. */
  scoring: BattleRecord;
  /** Read it through `leagueOf`, since an older campaign has none until its organiser chooses. */
  league?: League;
  /** Names of the periods so far. The last is the open one. */
  periods: string[];
  finished: boolean;
  /** Book rows that the club has typed, by table and total. */
  book: Record<Id, Record<string, BookRow>>;
  /** Every item name typed so far, with its latest price. */
  wares: Omit<Item, 'id'>[];
  players: Id[];
  forces: Id[];
  battles: number;
  sharedResults: SharedResult[];
  /** Those with a record of their own, the removed included. `placesOf` gives the ones in play. */
  places: Place[];
  map: CampaignMap;
  /** Only for the teams that have chosen one. */
  teamEmblems: TeamEmblem[];
}

/** A campaign at one moment, to read from. */
export interface World {
  readonly campaign: Campaign;
  readonly holders: { get(id: Id): Holder | undefined };
}

export interface State extends World {
  campaign: Campaign;
  holders: Map<Id, Holder>;
}

export function emptyState(name: string, rules: RuleSet): State {
  const campaign: Campaign = {
    name,
    rules,
    settings: {},
    scoring: rules.scoring ?? USUAL_SCORING,
    periods: [`${rules.period} 1`],
    finished: false,
    book: {},
    wares: [],
    players: [],
    forces: [],
    battles: 0,
    sharedResults: [],
    places: [],
    map: { regions: false },
    teamEmblems: [],
    ...EMPTY_SCHEDULE,
    ...NO_MERITS,
  };
  return { campaign, holders: new Map() };
}

/** Changes laid over a world that stays as it was. Only what they touch is copied. */
export class Overlay implements World {
  campaign: Campaign;
  readonly changed = new Map<Id, Holder>();
  readonly holders = { get: (id: Id): Holder | undefined => this.changed.get(id) ?? this.base.holders.get(id) };

  constructor(private readonly base: World) {
    this.campaign = base.campaign;
  }

  put(holder: Holder): void {
    this.changed.set(holder.id, holder);
  }

  amend(fields: Partial<Campaign>): void {
    this.campaign = { ...this.campaign, ...fields };
  }

  reset(): void {
    this.campaign = this.base.campaign;
    this.changed.clear();
  }

  /** This moment, safe from later changes. */
  snapshot(): World {
    const copy = new Overlay(this.base);
    copy.campaign = this.campaign;
    for (const holder of this.changed.values()) copy.put(holder);
    return copy;
  }
}

export function holderOf(world: World, id: Id): Holder {
  return world.holders.get(id) ?? refuse('It concerns someone who is not in the campaign at that point.');
}

function ofKind<K extends HolderKind>(world: World, id: Id, kind: K): Extract<Holder, { kind: K }> {
  const holder = holderOf(world, id);
  return holder.kind === kind ? (holder as Extract<Holder, { kind: K }>) : refuse(`${holder.name} is not a ${kind}.`);
}

export const characterOf = (world: World, id: Id): Character => ofKind(world, id, 'character');
export const forceOf = (world: World, id: Id): Force => ofKind(world, id, 'force');
export const playerOf = (world: World, id: Id): Player => ofKind(world, id, 'player');

export const forcesOf = (world: World): Force[] => world.campaign.forces.map((id) => forceOf(world, id));
export const playersOf = (world: World): Player[] => world.campaign.players.map((id) => playerOf(world, id));

/** The fallen included. */
export const membersOf = (world: World, force: Force): Character[] => force.members.map((id) => characterOf(world, id));
export const livingOf = (world: World, force: Force): Character[] =>
  membersOf(world, force).filter(({ gone }) => !gone);

export const livingIn = (world: World, forces: Force[]): Character[] =>
  forces.flatMap((force) => livingOf(world, force));

/** The players, the forces and then their members, the fallen included. */
export function holdersOf(world: World): Holder[] {
  const forces = forcesOf(world);
  return [...playersOf(world), ...forces, ...forces.flatMap((force) => membersOf(world, force))];
}

/** For a title or a sentence, which may be read in a world that lacks the holder. */
export const nameIn = (world: World, id: Id): string => world.holders.get(id)?.name ?? 'Someone';

/** A holder and those above it: a character, their force, its player. */
export function withOwners(world: World, holder: Holder): Holder[] {
  if (holder.kind === 'player') return [holder];
  return [holder, ...withOwners(world, holderOf(world, holder.kind === 'force' ? holder.player : holder.force))];
}

export function hasWithdrawn(world: World, force: Force): boolean {
  return force.withdrawn || playerOf(world, force.player).withdrawn;
}

export const forcesInPlay = (world: World): Force[] => forcesOf(world).filter((force) => !hasWithdrawn(world, force));

export function settingsOf({ rules, settings }: Campaign): Values {
  return Object.fromEntries((rules.settings ?? []).map(({ id, options }) => [id, settings[id] ?? options[0].value]));
}

/** The tables or marks that the campaign's settings leave in play. */
export function inPlay<Rule extends Pick<Table, 'onlyWith'>>(campaign: Campaign, rules: Rule[] = []): Rule[] {
  const chosen = settingsOf(campaign);
  return rules.filter(({ onlyWith }) => !onlyWith || onlyWith.options.includes(String(chosen[onlyWith.setting])));
}
