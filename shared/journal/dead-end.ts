import type { World } from '../model/state.ts';
import { kindOf, type Deed } from '../play/deeds/index.ts';
import type { Request } from '../play/request.ts';
import { isPrompt, type Outcome } from '../play/run.ts';

/** Whether a deed's dialog has something to fill in, apart from its rolls and questions. */
function hasForm(world: World, deed: Deed): boolean {
  const kind = kindOf(deed);
  return kind.standsAlone ?? kind.hasSubject?.(deed, world) ?? false;
}

function reasonFor(world: World, deed: Deed, { sections }: Outcome): string | undefined {
  const { problems: [problem] = [], shown = [] } = sections.find(({ key }) => key === deed.key) ?? {};
  if (!problem || shown.some(isPrompt) || hasForm(world, deed)) return undefined;
  const isOwed =
    deed.kind === 'settle' && world.campaign.rules.matters?.some(({ id, due }) => due && id === deed.matter);
  const holder = isOwed ? world.holders.get(deed.subject) : undefined;
  // For a character, the run itself says what has been earned and what is dropped.
  return holder && holder.kind !== 'character' ? `${holder.name} has not earned this at that point.` : problem.message;
}

/** Why a request cannot be recorded whatever is typed, if that is so. A battle can always be rearranged. */
export function deadEnd(world: World, { battle, deeds }: Request, outcome: Outcome): string | undefined {
  if (battle) return undefined;
  const reasons = deeds.map((deed) => reasonFor(world, deed, outcome));
  return reasons.includes(undefined) ? undefined : reasons[0];
}
