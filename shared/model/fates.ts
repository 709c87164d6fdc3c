import type { Character } from './holders.ts';
import type { RuleSet } from './rule-set.ts';

type Departure = Pick<Character, 'gone' | 'fate'>;

/** How someone has left, if they have. */
export const fateLabel = ({ fates }: RuleSet, { gone, fate }: Departure): string | undefined =>
  fates.find(({ id }) => id === fate)?.label || gone;

/** The same as a report tells it, if the rules say: "was dismissed". */
export const fateTold = ({ words }: RuleSet, { fate = '' }: Departure): string | undefined => words?.fates?.[fate];

/** Those who were dismissed or promoted are gone, but have not fallen. */
export function hasFallen({ words }: RuleSet, { gone, fate = '' }: Departure): boolean {
  return gone !== undefined && !words?.departed?.includes(fate);
}
