import type { Values } from '../base/schemas.ts';
import { addressOf, editsBetween, type RuleEdit } from '../model/rule-edits.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Draft } from '../play/request.ts';

/** The edits to the rules, if this draft is the editor's. */
export function editIn({ corrects, request: { deeds } }: Draft): RuleEdit[] | undefined {
  const [deed] = deeds;
  return !corrects && deeds.length === 1 && deed?.kind === 'campaign' && !deed.update ? deed.ruleEdits : undefined;
}

/** The settings that the editor's draft changes. */
export function settingsIn({ request }: Draft): Values {
  const [deed] = request.deeds;
  return (deed?.kind === 'campaign' && deed.settings) || {};
}

/** The edits that lead to `edited`. A rule that was being edited already remembers the version that its edit began from. */
export function revisedEdits(saved: RuleSet, edited: RuleSet, earlier: RuleEdit[]): RuleEdit[] {
  const begun = new Map(earlier.flatMap((edit) => (edit.was === undefined ? [] : [[addressOf(edit), edit.was]])));
  return editsBetween(saved, edited).map((edit) =>
    edit.was === undefined ? edit : { ...edit, was: begun.get(addressOf(edit)) ?? edit.was },
  );
}
