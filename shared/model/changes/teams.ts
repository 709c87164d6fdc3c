import { name } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import { z } from '../../base/zod.ts';
import { emblem, emblemClauses } from '../emblem.ts';
import { changeKind } from './kind.ts';

const teamEmblem = changeKind({
  schema: z.strictObject({ kind: z.literal('teamEmblem'), team: name, to: emblem }),
  apply({ team, to }, world) {
    const { teamEmblems } = world.campaign;
    const known = teamEmblems.find((one) => sameName(one.team, team));
    const others = teamEmblems.filter((one) => one !== known);
    world.amend({ teamEmblems: [...others, { team, emblem: { ...known?.emblem, ...to } }] });
  },
  say: ({ team, to }) => `${team} ${emblemClauses(to, 'banner').join(' and ')}`,
});

export const teamChanges = { teamEmblem };
