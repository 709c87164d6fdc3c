import type { Id } from '../base/schemas.ts';
import type { Character } from './holders.ts';
import type { RuleSet } from './rule-set.ts';

export const fateId = ({ fates }: RuleSet, gone: string): Id => fates.find(({ label }) => label === gone)?.id ?? '';

/** Those who were dismissed or promoted are gone, but have not fallen. */
export function hasFallen(rules: RuleSet, { gone }: Pick<Character, 'gone'>): boolean {
  return gone !== undefined && !rules.words?.departed?.includes(fateId(rules, gone));
}
