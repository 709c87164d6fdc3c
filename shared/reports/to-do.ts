import { forcesInPlay, livingOf, playerOf, type World } from '../model/state.ts';
import type { Holder, Player } from '../model/holders.ts';
import { listed } from '../base/words.ts';
import { mapping, type Work } from '../base/work.ts';
import { labelled, list, section, type Block, type Text } from './model.ts';
import { matterName, openMatters } from './particulars.ts';

/** "Advance due (Ulrich and Hans); Exploration (The Reds)". */
function owedBy(world: World, player: Player): Text {
  const forces = forcesInPlay(world).filter((force) => force.player === player.id);
  const holders: Holder[] = [player, ...forces.flatMap((force) => [force, ...livingOf(world, force)])];
  const byMatter = new Map<string, string[]>();
  for (const open of holders.flatMap((holder) => openMatters(world, holder))) {
    const isObvious = open.holder === player || (open.holder.kind === 'force' && forces.length === 1);
    byMatter.set(matterName(open), [
      ...(byMatter.get(matterName(open)) ?? []),
      ...(isObvious ? [] : [open.holder.name]),
    ]);
  }
  const items = [...byMatter].map(([matter, names]) => (names.length > 0 ? `${matter} (${listed(names)})` : matter));
  return labelled(player.name, items.join('; '));
}

/** What each player still has to roll, pay or fight. */
export function* toDo(world: World): Work<Block[]> {
  const players = [...new Set(forcesInPlay(world).map(({ player }) => player))].map((id) => playerOf(world, id));
  const lines = yield* mapping(players, (player) => owedBy(world, player));
  return section('To do', list(lines.filter(({ length }) => length > 0)));
}
