import { expect, test } from 'vitest';
import { Provisions } from '../../../../shared/editing/provisions.ts';
import { purposes } from '../../../../shared/journal/migration/to-3/purposes.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';

const deathAmong = (rules) => new Provisions({ ...builtInRules('mordheim'), ...rules }).death().fate;

test('a death uses the fate that the rules declare for it, and never one that only sounds like it', () => {
  const deadbeat = { id: 'deadbeat', label: 'Deadbeat' };
  expect(deathAmong({ fates: [deadbeat, { id: 'gone', label: 'Gone' }], death: 'gone' })).toBe('gone');
  expect(deathAmong({ fates: [deadbeat] })).toBe('dead');
});

test('the rules of an earlier format keep the fate that served for a death', () => {
  const old = {
    fates: [
      { id: 'retired', label: 'Retired' },
      { id: 'slain', label: 'Slain' },
    ],
  };
  expect(deathAmong(purposes.reduce((rules, upgrade) => upgrade.rules?.(rules) ?? rules, old))).toBe('slain');
});
