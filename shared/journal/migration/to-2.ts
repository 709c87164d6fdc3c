import { isObject, type Json } from '../../base/json.ts';
import { editsBetween, valueAt, type RuleEdit } from '../../model/rule-edits.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Draft } from '../../play/request.ts';
import { CHANGES, within, type Upgrade } from './upgrade.ts';

const hashNames: Upgrade = {
  entry: (entry) =>
    within(entry, 'content', ({ print, basis, ...content }) => ({
      ...content,
      changesHash: print,
      historyHash: basis,
    })),
};

function withSectionsAsEdits(change: Json): Json {
  const { rules, ...rest } = change;
  if (change['kind'] !== 'campaign' || !isObject(rules)) return change;
  const edits = Object.entries(rules).map(([section, now]) => ({ section, now: section === 'format' ? 2 : now }));
  return { ...rest, ruleEdits: edits };
}

const sectionsAsEdits: Upgrade = { entry: (entry) => within(entry, CHANGES, withSectionsAsEdits) };

export const TO_2: Upgrade[] = [hashNames, sectionsAsEdits];

/**
 * An unsaved edit of format 1 holds whole sections, and does not say what it started from. A rule that it lacks was
 * removed only if the campaign began with it. Any other was probably added since, and stays.
 */
export function draftWithRuleEdits(draft: Draft, origin: RuleSet, present: RuleSet): Draft {
  const isMeant = (edit: RuleEdit): boolean =>
    edit.now !== undefined || !edit.id || valueAt(origin, edit) !== undefined;
  const deeds = draft.request.deeds.map((deed) => {
    if (deed.kind !== 'campaign' || !deed.rules) return deed;
    const { rules, ...rest } = deed;
    return { ...rest, ruleEdits: editsBetween(present, { ...present, ...rules }).filter(isMeant) };
  });
  return { ...draft, request: { ...draft.request, deeds } };
}
