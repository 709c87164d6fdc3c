import type { Autoplay } from '../../../scripts/play/autoplay.ts';
import { usualChoices } from '../../../scripts/play/choices.ts';
import { sizeCounter } from '../../../shared/model/attributes.ts';
import { entriesOf, entryOf, typesFor } from '../../../shared/model/listed.ts';
import type { Faction } from '../../../shared/model/lists.ts';
import { forceOf, livingOf } from '../../../shared/model/state.ts';
import type { Intent } from '../../../shared/play/deeds/index.ts';

const ITEMS_EACH = 2;

/** Any of the faction's own types, with equipment from that type's lists. */
function recruits(play: Autoplay, faction: Faction, count: number) {
  const { seat, chance } = play;
  const { rules } = seat.state.campaign;
  const types = typesFor(rules, faction).filter(({ factions }) => factions);
  return Array.from({ length: count }, () => {
    const type = chance.pick(types);
    const listed = entriesOf(rules.equipmentLists, type.equipment).flatMap(({ items }) => items);
    const chosen = listed.length > 0 ? Array.from({ length: ITEMS_EACH }, () => chance.pick(listed).item) : [];
    return {
      id: seat.newId(),
      type: type.id,
      name: play.name(),
      models: sizeCounter(rules, type.role) ? chance.between(1, 4) : 1,
      price: '',
      items: entriesOf(rules.items, chosen).map(({ id, name }) => ({ listed: id, name, price: '5' })),
      stash: [],
    };
  });
}

const KEYWORDS = ['CHARACTER, INFANTRY', 'INFANTRY, BATTLELINE', 'VEHICLE', 'MOUNTED'];

/** Units have keywords and datasheets of their own, so that together they make a legal army. */
function typedIn(play: Autoplay, force: string, count: number): Intent[] {
  const field = play.seat.state.campaign.rules.units?.keywords;
  return Array.from({ length: count }, (_, at) => ({
    ...play.recruit(force),
    ...(field && { type: play.name(), fields: { [field]: KEYWORDS[at % KEYWORDS.length] } }),
  }));
}

/** A new force, from one of the game's lists or else typed in, with a player of its own. */
export function mustering(play: Autoplay, size: number): Intent[] {
  const { rules, forces } = play.seat.state.campaign;
  const id = play.seat.newId();
  const number = forces.length + 1;
  const names = { name: `${play.name()} ${number}`, player: `Player ${number}`, team: '' };
  const founding = { ...names, fields: usualChoices(rules, 'force'), counters: {} };
  if (!rules.factions)
    return [{ kind: 'force', id, ...founding, notes: '', withdrawn: false, results: {} }, ...typedIn(play, id, size)];
  const faction = play.chance.pick(rules.factions);
  return [{ kind: 'hire', id, faction: faction.id, founding, recruits: recruits(play, faction, size) }];
}

/** Brings a force back up to its size. */
export function replacements(play: Autoplay, id: string, size: number): Intent[] {
  const { state } = play.seat;
  const force = forceOf(state, id);
  const short = size - livingOf(state, force).length;
  const faction = entryOf(state.campaign.rules.factions, force.listed);
  if (short <= 0) return [];
  return faction ? [{ kind: 'hire', id, recruits: recruits(play, faction, short) }] : typedIn(play, id, short);
}
