import { refuse } from '../../base/refusal.ts';
import { name } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { teamEmblemOf } from '../../model/colours.ts';
import { emblem as chosen, type Emblem } from '../../model/emblem.ts';
import { holderOf, nameIn } from '../../model/state.ts';
import { about, deedKind, keyed } from './kind.ts';

/** Only what differs, so that a colour chosen on one laptop and a banner on another both survive a merge. */
function newIn(wanted: Emblem, has: Emblem = {}): Emblem | undefined {
  const keys = (['colour', 'picture'] as const).filter(
    (key) => wanted[key] !== undefined && wanted[key] !== (has[key] ?? ''),
  );
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, wanted[key]])) : undefined;
}

/** A character's portrait, or a force's colour and banner. */
const emblem = deedKind({
  restates: true,
  schema: z.strictObject({ kind: z.literal('emblem'), ...about, ...chosen.shape }),
  isForm: true,
  isForPlayers: true,
  perform(deed, run, section) {
    const holder = holderOf(run.world, deed.subject);
    if (holder.kind === 'player') refuse('A player has no colours. A force has.');
    if (holder.kind === 'character' && deed.colour) refuse(`${holder.name} wears the colour of their force.`);
    const emblem = newIn(deed, holder.emblem);
    if (emblem) run.change(section, { kind: 'amend', who: holder.id, to: { emblem } });
  },
  title: ({ subject }, world) =>
    `${world.holders.get(subject)?.kind === 'character' ? 'A portrait of' : 'Colours for'} ${nameIn(world, subject)}`,
});

const teamEmblem = deedKind({
  restates: true,
  schema: z.strictObject({ kind: z.literal('teamEmblem'), ...keyed, team: name, ...chosen.shape }),
  isForm: true,
  perform(deed, run, section) {
    const to = newIn(deed, teamEmblemOf(run.world, deed.team));
    if (to) run.change(section, { kind: 'teamEmblem', team: deed.team, to });
  },
  title: ({ team }) => `Colours for ${team}`,
});

export const emblemDeeds = { emblem, teamEmblem };
