import { groups } from 'd3-array';
import { forcesInPlay, livingOf, playerOf, type World } from '../model/state.ts';
import type { Holder, Player } from '../model/holders.ts';
import { series } from '../base/words.ts';
import { labelled, list, section, type Block, type Text } from './model.ts';
import { matterName, openMatters } from './particulars.ts';

/** "Advance due (Ulrich and Hans); Exploration (The Reds)". */
function owedBy(world: World, player: Player): Text {
  const forces = forcesInPlay(world).filter((force) => force.player === player.id);
  const holders: Holder[] = [player, ...forces.flatMap((force) => [force, ...livingOf(world, force)])];
  const isObvious = (holder: Holder): boolean => holder === player || (holder.kind === 'force' && forces.length === 1);
  const open = holders.flatMap((holder) => openMatters(world, holder));
  const items = groups(open, (one) => matterName(one)).map(([matter, alike]) => {
    const names = alike.flatMap(({ holder }) => (isObvious(holder) ? [] : holder.name));
    return names.length > 0 ? `${matter} (${series(names)})` : matter;
  });
  return labelled(player.name, items.join('; '));
}

/** What each player still has to roll, pay or fight. */
export function toDo(world: World): Block[] {
  const players = [...new Set(forcesInPlay(world).map(({ player }) => player))].map((id) => playerOf(world, id));
  const lines = players.map((player) => owedBy(world, player));
  return section('To do', list(lines.filter(({ length }) => length > 0)));
}
