import { expect, test } from 'vitest';
import { writeEffect } from '../../../../shared/editing/effects.ts';
import { Provisions } from '../../../../shared/editing/provisions.ts';
import { columnEffect, isRowUnderstood } from '../../../../shared/editing/suggested.ts';
import { saySteps } from '../../../../shared/rules/steps/index.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';

const rules = builtInRules('mordheim');

test.each([
  'Temporarily loses 1 Strength',
  '−1 Strength (one game)',
  '−1 Ld. Heals after D3 games',
  '−1 Ld while he recovers.',
  'His horse is killed. He is unharmed',
  'Roll a D6: 1 = His horse is killed. 2-6 = No effect.',
])('“%s” is not wholly understood, as a row’s text or as its title', (words) => {
  expect(isRowUnderstood(rules, { title: 'Hurt', text: words })).toBe(false);
  expect(isRowUnderstood(rules, { title: words })).toBe(false);
});

test.each([
  ['Dead', ''],
  ['Dead', 'All his equipment is lost.'],
  ['Lamed', '-1 Movement'],
  ['Winded', 'The warrior has -1 S for the next battle.'],
  ['Laid up', 'She must miss the next D3 games while she recovers, and gains 1 experience.'],
  ['Bad arm', 'Roll a D6: 1 = -1 WS. 2-3 = Misses the next game. 4-6 = No effect.'],
])('“%s: %s” is wholly understood', (title, text) => {
  expect(isRowUnderstood(rules, { title, text })).toBe(true);
});

test.each([
  ['miss', 'd3', 'misses the next D3 games'],
  ['lose:T', '1', '−1 T for good'],
  ['lose:T', '−1', '−1 T for good'],
  ['miss', '0', undefined],
] as const)('a column that is used as “%s” makes of %s: %s', (use, cell, sentence) => {
  const provisions = new Provisions(rules);
  const suggestion = columnEffect(use, cell);
  expect(suggestion && saySteps(rules, writeEffect(suggestion(provisions)))).toBe(sentence);
});
