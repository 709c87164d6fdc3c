import { MAX_TITLE } from '../../base/limits.ts';
import type { Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import type { RunContext } from '../../rules/run-context.ts';
import { Form } from '../form.ts';
import { businessDeeds } from './business.ts';
import { campaignDeeds } from './campaign.ts';
import { characterDeeds } from './characters.ts';
import { deal } from './deal.ts';
import { emblemDeeds } from './emblems.ts';
import { hand } from './hand.ts';
import { hire } from './hire.ts';
import type { DeedKind } from './kind.ts';
import { match } from './match.ts';
import { musterDeeds } from './muster.ts';
import { nightDeeds } from './nights.ts';
import { stock } from './stock.ts';
import { placeDeeds } from './places.ts';
import { storyDeeds } from './story.ts';
import { tradeDeeds } from './trade.ts';

const KINDS = {
  ...musterDeeds,
  ...characterDeeds,
  ...businessDeeds,
  ...campaignDeeds,
  hand,
  hire,
  ...tradeDeeds,
  match,
  ...emblemDeeds,
  ...storyDeeds,
  ...placeDeeds,
  deal,
  stock,
  ...nightDeeds,
};

type Schema = (typeof KINDS)[keyof typeof KINDS]['schema'];
export type Deed = z.infer<Schema>;
export type DeedOf<Kind extends Deed['kind']> = Extract<Deed, { kind: Kind }>;
/** A deed before it has been given its key. */
export type Intent = { [Kind in Deed['kind']]: Omit<DeedOf<Kind>, 'key'> }[Deed['kind']];

export const deed = z.discriminatedUnion(
  'kind',
  Object.values(KINDS).map(({ schema }) => schema) as [Schema, ...Schema[]],
);

export const kindOf = (deed: Deed): DeedKind<z.ZodMiniType> => KINDS[deed.kind];

export const unnamedBy = (deed: Deed): Id[] => kindOf(deed).unnamed?.(deed) ?? [];

function subjectOf(deed: Deed): Id | undefined {
  if ('subject' in deed) return deed.subject;
  return 'id' in deed ? deed.id : undefined;
}

/** Gives the deed's title. */
export function perform(deed: Deed, run: RunContext): string {
  const title = kindOf(deed).title(deed, run.world).slice(0, MAX_TITLE);
  run.section(deed.key, subjectOf(deed), (section) => {
    section.part.title = title;
    const work = (): void => kindOf(deed).perform(deed, run, section, new Form(run.evaluator.rules, section));
    if (kindOf(deed).isSelfEvident) run.allOrNothing(section, work);
    else work();
  });
  return title;
}
