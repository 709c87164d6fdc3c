import type { Id, TypedValues } from '../../shared/base/schemas.ts';
import { typedFields } from '../../shared/model/attributes.ts';
import type { Character } from '../../shared/model/holders.ts';
import type { RuleSet } from '../../shared/model/rule-set.ts';
import type { Intent } from '../../shared/play/deeds/index.ts';
import { copyForm } from '../../shared/play/filled-forms.ts';
import { newId } from './drafts.svelte.ts';

export type Recruit = Extract<Intent, { kind: 'recruit' }>;

export function blankPlayer(): Intent {
  return { kind: 'player', id: newId(), name: '', team: '', withdrawn: false };
}

export function blankForce(): Extract<Intent, { kind: 'force' }> {
  return {
    kind: 'force',
    id: newId(),
    name: '',
    player: '',
    team: '',
    withdrawn: false,
    notes: '',
    fields: {},
    counters: {},
    results: {},
  };
}

export function blankRecruit({ roles }: RuleSet, force: Id): Recruit {
  const profile = { name: '', role: roles[0].id, type: '', cost: '', notes: '', stats: {}, fields: {} };
  return { kind: 'recruit', id: newId(), force, ...profile, counters: {}, items: '', asHeStands: false };
}

/** What was picked from the rules' lists, which comrades tend to share. */
export function choicesOf(rules: RuleSet, { role, fields }: Recruit): TypedValues {
  const listed = typedFields(rules, { kind: 'character', role }).filter(({ catalogue }) => catalogue);
  return Object.fromEntries(
    Object.entries(fields).filter(([id, value]) => value && listed.some((field) => field.id === id)),
  );
}

/** A blank form that keeps the last one's choices. */
export function recruitAfter(rules: RuleSet, last: Recruit): Recruit {
  const { force, role, asHeStands } = last;
  return { ...blankRecruit(rules, force), role, asHeStands, fields: choicesOf(rules, last) };
}

export function copyOf(rules: RuleSet, character: Character): Recruit {
  return { ...blankRecruit(rules, character.force), ...copyForm(rules, character) };
}
