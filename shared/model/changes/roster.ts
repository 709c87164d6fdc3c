import { refuse } from '../../base/refusal.ts';
import { id, name, prose, whole } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { roleLabel } from '../condition.ts';
import { emblem } from '../emblem.ts';
import { fateLabel, fateTold, hasFallen } from '../fates.ts';
import { altered, departure, holder, statLine, type Character, type Holder, type HolderKind } from '../holders.ts';
import { renameInMatters } from '../matter-names.ts';
import { characterOf, forceOf, holderOf, nameIn, playerOf } from '../state.ts';
import { fact } from '../wording/fact.ts';
import { rememberWare } from './holdings.ts';
import { changeKind, eachOf } from './kind.ts';
import { emblemFacts } from './teams.ts';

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
  facts({ holder }, world) {
    if (holder.kind === 'character')
      return [fact('recruited', { force: nameIn(world, holder.force) }, { recruit: holder })];
    return [
      holder.kind === 'force' ? fact('forceJoined', { player: nameIn(world, holder.player) }) : fact('playerJoined'),
    ];
  },
  creates: ({ holder: { kind, id, name, items, marks } }) => [
    { kind, id, name },
    ...items.map((item) => ({ kind: 'item', id: item.id, name: item.name, owner: id })),
    ...marks.map((mark) => ({ kind: 'mark', id: mark.id, name: mark.label, owner: id })),
  ],
  likeness: ({ holder }) => ({ joins: holder.kind === 'character' ? holder.force : holder.kind, name: holder.name }),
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
  facts(change, world, things) {
    const { name, notes, role, type, cost, stats = {}, player, team, withdrawn, emblem = {}, epitaph } = change.to;
    const { rules } = world.campaign;
    const holder = holderOf(world, change.who);
    const was = things?.formerNames.get(change);
    return [
      name !== undefined && fact('renamed', { name, was, since: name === holder.name ? '' : name }),
      notes !== undefined && fact('notesRewritten'),
      role !== undefined && fact('roleChanged', { role: roleLabel(rules, role) }),
      type !== undefined && fact('typeRevised', { type }),
      cost !== undefined && fact('costRevised', { cost }),
      ...rules.stats.map(({ id, label }) => id in stats && fact('statRevised', { what: `${label} ${stats[id]}` })),
      player !== undefined && fact('playerChanged', { player: nameIn(world, player) }),
      team !== undefined && fact(team ? 'joinedTeam' : 'leftTeam', { team }),
      withdrawn !== undefined && fact(withdrawn ? 'withdrew' : 'rejoined'),
      ...emblemFacts(emblem, holder.kind === 'force' ? 'banner' : 'portrait'),
      epitaph !== undefined && fact(epitaph ? 'epitaphGiven' : 'epitaphRemoved', { epitaph }),
    ];
  },
  runsOn: true,
  sets: ({ who, to: { stats, emblem, ...own } }) => [
    ...eachOf(who, own),
    ...eachOf(`${who} stat`, stats),
    ...eachOf(`${who} emblem`, emblem),
  ],
});

/** A character's open matters leave with them. Without `gone`, the character comes back. */
const fate = changeKind({
  schema: z.strictObject({ kind: z.literal('fate'), who: id, ...departure }),
  apply({ who, gone, fate }, world) {
    const { gone: before, fate: former, ...character } = characterOf(world, who);
    if (gone && before) refuse(`${character.name} has left already.`);
    if (!gone && !before) refuse(`${character.name} has not left.`);
    world.put(gone ? { ...character, gone, ...(fate && { fate }), matters: [] } : character);
  },
  facts(change, { campaign: { rules } }) {
    if (!change.gone) return [fact('returned')];
    const topic = hasFallen(rules, change) ? 'death' : 'roster';
    return [fact('left', { label: fateLabel(rules, change) }, { told: fateTold(rules, change), topic })];
  },
});

export const rosterChanges = { enlist, amend, fate };
