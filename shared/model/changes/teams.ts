import { name } from '../../base/schemas.ts';
import { folded, sameName, series } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { emblem, type Emblem } from '../emblem.ts';
import { fact, linesOf, type Facts } from '../wording/fact.ts';
import { changeKind, eachOf } from './kind.ts';

export const emblemFacts = ({ colour, picture }: Emblem, called: 'portrait' | 'banner'): Facts => [
  colour !== undefined && fact(colour ? 'coloured' : 'uncoloured'),
  picture !== undefined && fact(picture ? 'pictured' : 'unpictured', { picture: called }),
];

export const teamEmblem = changeKind({
  schema: z.strictObject({ kind: z.literal('teamEmblem'), team: name, to: emblem }),
  apply({ team, to }, world) {
    const { teamEmblems } = world.campaign;
    const known = teamEmblems.find((one) => sameName(one.team, team));
    const others = teamEmblems.filter((one) => one !== known);
    world.amend({ teamEmblems: [...others, { team, emblem: { ...known?.emblem, ...to } }] });
  },
  facts: ({ team, to }) => [fact('teamEmblem', { team, changes: series(linesOf(emblemFacts(to, 'banner'))) })],
  sets: ({ team, to }) => eachOf(`team ${folded(team)}`, to),
});
