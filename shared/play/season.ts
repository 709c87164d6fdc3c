import { id, type Id } from '../base/schemas.ts';
import { asTyped } from '../base/typed.ts';
import { z } from '../base/zod.ts';
import {
  isUntried,
  type Character,
  type Force,
  type Holder,
  type Matter,
  type Party,
  type Player,
} from '../model/holders.ts';
import { usualLeague } from '../model/league.ts';
import { hasLists } from '../model/listed.ts';
import { placesHeldBy } from '../model/place-holders.ts';
import type { RuleSet } from '../model/rule-set.ts';
import {
  forceOf,
  forcesInPlay,
  hasWithdrawn,
  livingIn,
  playersOf,
  settingsOf,
  type Campaign,
  type World,
} from '../model/state.ts';
import { bookRowsOf } from '../rules/book.ts';
import type { Deed, Intent } from './deeds/index.ts';
import { characterForm, forceForm, playerForm } from './filled-forms.ts';
import { placesForNextSeason } from './place-forms.ts';

/** The rules with the club's book rows in them and its settings as their defaults, ready for another campaign. */
export function portableRules(campaign: Campaign): RuleSet {
  const { rules } = campaign;
  const chosen = settingsOf(campaign);
  const tables = rules.tables.map((table) =>
    table.book ? { ...table, book: { ...table.book, rows: bookRowsOf(campaign, table) } } : table,
  );
  const settings = rules.settings?.map((setting) => {
    const first = ({ value }: { value: string }): number => Number(value === chosen[setting.id]);
    return { ...setting, options: setting.options.toSorted((a, b) => first(b) - first(a)) as typeof setting.options };
  });
  return { ...rules, tables, ...(settings && { settings }) };
}

/** A survivor keeps all that is lasting. */
function survivor(character: Character): Intent {
  const { force, counters, marks, fields, items, start, listed } = character;
  const brings = { marks: marks.filter(({ lasts }) => !lasts), fields, items };
  return {
    kind: 'recruit',
    ...characterForm(character),
    force,
    ...(listed && { listed }),
    counters: asTyped(counters),
    items: '',
    asHeStands: true,
    start: { stats: asTyped(start?.stats ?? {}) as Record<Id, string>, counters: asTyped(start?.counters ?? {}) },
    brings,
  };
}

/** What the organiser decides about the next season. An open matter carries over unless it is dropped. */
export const seasonChoices = {
  survivors: z.array(id),
  dropped: z.optional(z.array(z.strictObject({ subject: id, matter: id }))),
};
export type SeasonChoices = z.infer<z.ZodMiniObject<typeof seasonChoices>>;

const playersInPlay = (world: World): Player[] => playersOf(world).filter(({ withdrawn }) => !withdrawn);
const livingInPlay = (world: World): Character[] => livingIn(world, forcesInPlay(world));

/** The matters that could carry over. Those that are worked out from counters, such as advances, go with the counters. */
export function unfinishedBusiness(world: World): { holder: Holder; matter: Matter }[] {
  const holders = [...livingInPlay(world), ...playersInPlay(world), ...forcesInPlay(world)];
  return holders.flatMap((holder) => holder.matters.map((matter) => ({ holder, matter })));
}

/** A force that has withdrawn is an outsider in the next season. */
function carried(world: World, matter: Matter): Matter {
  function partyFor(party: Party): Party {
    const force = party.force && forceOf(world, party.force);
    return force && hasWithdrawn(world, force) ? { name: force.name, fields: force.fields } : party;
  }
  const { against, fell } = matter;
  return {
    ...matter,
    ...(against && { against: partyFor(against) }),
    ...(fell && { fell: { ...fell, opponents: fell.opponents.map(partyFor) } }),
  };
}

/** A force that has fought, and has survivors, buys as veterans do. In some games it keeps all that it has, too. */
function refounded(world: World, force: Force, survivors: Id[]): Intent {
  const { counters, fields, items, marks, members } = force;
  const survives = members.some((id) => survivors.includes(id));
  const brings = { counters, fields, items, marks: marks.filter(({ lasts }) => !lasts) };
  return {
    ...forceForm(world, force),
    earlier: {},
    ...(survives && !isUntried(force) && { seasoned: true }),
    ...(survives && world.campaign.rules.forcesEndure && { brings }),
  };
}

/** A force that keeps all that it has keeps its places, since some of what it has may come from holding them. */
function placesKept(world: World, survivors: Id[]): Intent[] {
  if (!world.campaign.rules.forcesEndure) return [];
  return forcesInPlay(world)
    .filter(({ members }) => members.some((id) => survivors.includes(id)))
    .flatMap((force) => placesHeldBy(world, force))
    .filter((place, index, all) => all.indexOf(place) === index)
    .map(({ id, holder }) => ({ kind: 'givePlace', place: id, to: holder }));
}

/** Ties a force to the list that it followed, and whatever else is sure. */
function relisted({ id, listed }: Force): Intent {
  return { kind: 'match', subject: id, sureOnly: true, known: listed ? { [id]: listed } : {} };
}

function emblems(world: World, survivors: Id[]): Intent[] {
  const holders = [...forcesInPlay(world), ...livingInPlay(world).filter(({ id }) => survivors.includes(id))];
  return [
    ...holders.flatMap(({ id, emblem }): Intent[] => (emblem ? [{ kind: 'emblem', subject: id, ...emblem }] : [])),
    ...world.campaign.teamEmblems.map(({ team, emblem }): Intent => ({ kind: 'teamEmblem', team, ...emblem })),
  ];
}

/** The deeds that start the next season: the same scoring, players and forces, with a clean record and these survivors. */
export function nextSeason(world: World, { survivors, dropped = [] }: SeasonChoices): Deed[] {
  const business = unfinishedBusiness(world)
    .filter(({ holder }) => holder.kind !== 'character' || survivors.includes(holder.id))
    .filter(({ holder, matter }) => !dropped.some((one) => one.subject === holder.id && one.matter === matter.id));
  const { scoring, league = usualLeague(scoring) } = world.campaign;
  const intents: Intent[] = [
    { kind: 'campaign', founding: true, scoring, league },
    ...placesForNextSeason(world),
    ...playersInPlay(world).map(playerForm),
    ...forcesInPlay(world).map((force) => refounded(world, force, survivors)),
    ...placesKept(world, survivors),
    ...livingInPlay(world)
      .filter(({ id }) => survivors.includes(id))
      .map(survivor),
    ...(hasLists(world.campaign.rules) ? forcesInPlay(world).map(relisted) : []),
    ...emblems(world, survivors),
    ...business.map(({ holder, matter }): Intent => ({
      kind: 'carry',
      subject: holder.id,
      open: carried(world, matter),
    })),
  ];
  return intents.map((intent, index) => ({ ...intent, key: `${index}` }));
}
