import { sureMatch } from '../../model/matching.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import type { Guide, LineKind } from './account.ts';
import { namesWithCommas } from './commas.ts';
import { knownMark } from './listed-marks.ts';
import { stashDestination } from './stash.ts';

/** What a campaign's rules can tell a reader. A name that is both a type and an item, as a hound's may be, says nothing. */
export function guideOf(rules: RuleSet): Guide {
  function kindOf(name: string): LineKind | undefined {
    const isType = rules.types?.some((type) => sureMatch([type], name));
    const isItem = sureMatch(rules.items, name) !== undefined;
    if (isType) return isItem ? undefined : 'character';
    if (stashDestination(rules, name) !== 'item') return 'figure';
    if (isItem) return 'kit';
    return knownMark(rules, name) && 'mark';
  }
  // The whole text is read again at each keystroke, and few of its names change.
  const kinds = new Map<string, LineKind | undefined>();
  return {
    withCommas: namesWithCommas(rules),
    statLabels: rules.stats.map(({ label }) => label),
    kindOf: (name) => (kinds.has(name) ? kinds : kinds.set(name, kindOf(name))).get(name),
  };
}
