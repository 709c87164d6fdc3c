import type { RuleSet } from '../model/rule-set.ts';
import type { Draft } from '../play/request.ts';

/** The changed sections, if this draft is the editor's. */
export function editIn({ corrects, request: { deeds } }: Draft): Partial<RuleSet> | undefined {
  const [deed] = deeds;
  return !corrects && deeds.length === 1 && deed?.kind === 'campaign' ? deed.rules : undefined;
}
