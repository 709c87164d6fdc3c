import type { Clock } from '../../../shared/editing/effect-kinds.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';

export const clockLabels = ({ period }: RuleSet): Record<Clock | 'always', string> => ({
  always: 'for good',
  fought: 'for his next games:',
  battles: 'for his force’s next games:',
  periods: `for ${period.toLowerCase()}s, counting this one:`,
});
