import { refuse } from '../../base/refusal.ts';
import { id, name, prose, whole } from '../../base/schemas.ts';
import { capitalised } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { roleLabel } from '../condition.ts';
import { emblem, emblemClauses } from '../emblem.ts';
import { altered, holder, statLine, type Character, type Holder, type HolderKind } from '../holders.ts';
import { renameInMatters } from '../matter-names.ts';
import { characterOf, forceOf, holderOf, playerOf, type World } from '../state.ts';
import { rememberWare } from './holdings.ts';
import { changeKind } from './kind.ts';

/** Whatever was not said to be otherwise, a character started with. */
function withStart(character: Character): Character {
  const { start, counters } = character;
  return altered(character, { start: { stats: start?.stats ?? {}, counters: { ...counters, ...start?.counters } } });
}

const enlist = changeKind({
  schema: z.strictObject({ kind: z.literal('enlist'), holder }),
  apply({ holder }, world) {
    if (world.holders.get(holder.id)) refuse(`${holder.name} is in the campaign already.`);
    const { players, forces } = world.campaign;
    if (holder.kind === 'character') {
      const force = forceOf(world, holder.force);
      world.put(altered(force, { members: [...force.members, holder.id] }));
    } else if (holder.kind === 'force') {
      playerOf(world, holder.player);
      if (holder.members.length > 0) refuse(`${holder.name} must join before its members do.`);
      world.amend({ forces: [...forces, holder.id] });
    } else world.amend({ players: [...players, holder.id] });
    world.put(holder.kind === 'character' ? withStart(holder) : holder);
    for (const item of holder.items) rememberWare(world, item);
  },
  say({ holder }, world) {
    if (holder.kind === 'character') return `Joins ${forceOf(world, holder.force).name}`;
    // A new player needs no sentence: the force's own, or the entry's title, names them.
    return holder.kind === 'force' ? `Joins the campaign, played by ${playerOf(world, holder.player).name}` : '';
  },
});

const particulars = z.partial(
  z.strictObject({
    name,
    notes: prose,
    role: id,
    type: name,
    cost: whole,
    stats: statLine,
    player: id,
    team: name,
    withdrawn: z.boolean(),
    emblem,
    epitaph: prose,
  }),
);
export type Particulars = z.infer<typeof particulars>;

function sayParticulars(
  { name, notes, role, type, cost, stats, player, team, withdrawn, emblem = {}, epitaph }: Particulars,
  world: World,
  isForce: boolean,
): string {
  const { rules } = world.campaign;
  const clauses = [
    name !== undefined && `now called ${name}`,
    notes !== undefined && 'notes rewritten',
    role !== undefined && `now a ${roleLabel(rules, role)}`,
    type !== undefined && `type: ${type || 'none'}`,
    cost !== undefined && `cost: ${cost}`,
    ...rules.stats.map((stat) => stats?.[stat.id] !== undefined && `base ${stat.label} ${stats[stat.id]}`),
    player !== undefined && `now played by ${playerOf(world, player).name}`,
    team !== undefined && (team ? `joins ${team}` : 'leaves the team'),
    withdrawn !== undefined && (withdrawn ? 'withdraws' : 'returns'),
    ...emblemClauses(emblem, isForce ? 'banner' : 'portrait'),
    epitaph !== undefined && (epitaph ? `remembered: “${epitaph}”` : 'no epitaph'),
  ];
  return capitalised(clauses.filter(Boolean).join(', '));
}

/** What a holder may have, but lacks until it is given. */
const OPTIONAL: Record<HolderKind, string[]> = { character: ['emblem', 'epitaph'], force: ['emblem'], player: [] };

const amend = changeKind({
  schema: z.strictObject({ kind: z.literal('amend'), who: id, to: particulars }),
  apply({ who, to }, world) {
    const holder = holderOf(world, who);
    if (Object.keys(to).some((key) => !(key in holder) && !OPTIONAL[holder.kind].includes(key)))
      refuse(`That does not apply to ${holder.name}.`);
    if (to.player) playerOf(world, to.player);
    const stats = holder.kind === 'character' ? { stats: { ...holder.stats, ...to.stats } } : {};
    const emblem = to.emblem && holder.kind !== 'player' && { emblem: { ...holder.emblem, ...to.emblem } };
    world.put({ ...holder, ...to, ...stats, ...emblem } as Holder);
    if (holder.kind === 'force' && to.name !== undefined) renameInMatters(world);
  },
  say: ({ who, to }, world) => sayParticulars(to, world, world.holders.get(who)?.kind === 'force'),
});

/** A character's open matters leave with them. Without `gone`, the character comes back. */
const fate = changeKind({
  schema: z.strictObject({ kind: z.literal('fate'), who: id, gone: z.optional(name) }),
  apply({ who, gone }, world) {
    const { gone: before, ...character } = characterOf(world, who);
    if (gone && before) refuse(`${character.name} has left already.`);
    if (!gone && !before) refuse(`${character.name} has not left.`);
    world.put(gone ? { ...character, gone, matters: [] } : character);
  },
  say: ({ gone }) => gone ?? 'Returns to the roster',
});

export const rosterChanges = { enlist, amend, fate };
