import { BOON_MOMENTS, type Boon, type BoonMoment } from '../model/place.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { saySteps } from './steps/index.ts';

export function boonOccasions({ period }: RuleSet): Record<BoonMoment, string> {
  return {
    gained: 'On gaining the place',
    lost: 'On losing the place',
    afterBattle: 'After each of the holder’s battles',
    periodEnd: `When a ${period.toLowerCase()} ends`,
  };
}

/** Its reminder, then a sentence for each occasion on which it does something. */
export function boonText(rules: RuleSet, boon: Boon): string {
  const occasions = boonOccasions(rules);
  const effects = BOON_MOMENTS.map((moment) => ({ moment, words: saySteps(rules, boon[moment]) }));
  const sentences = effects.filter(({ words }) => words).map(({ moment, words }) => `${occasions[moment]}: ${words}.`);
  return [boon.text, ...sentences].filter(Boolean).join(' ');
}
