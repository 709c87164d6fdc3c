import { expect, test } from 'vitest';
import { indexForEffect, linesOf } from '../../../../shared/editing/effects.ts';
import { inspectRules } from '../../../../shared/rules/checker.ts';
import { rules } from '../../support/warbands.ts';

const dies = { do: 'fate', fate: 'dead' } as const;
const learns = { do: 'count', counter: 'xp', by: 1 } as const;
const pays = { do: 'count', counter: 'gold', by: -5 } as const;

const warningsOf = (...steps) =>
  inspectRules({ ...rules, actions: [{ id: 'trial', label: 'Trial', steps }] }).warnings.map(({ message }) => message);

test('rules that give a character something after their death are warned about', () => {
  expect(warningsOf(dies, learns)).toEqual([expect.stringContaining('after the character has left')]);
});

test('a force can still pay after a death, and a death that is not certain can be followed by anything', () => {
  expect(warningsOf(learns, dies, pays)).toEqual([]);
  expect(warningsOf({ ...dies, when: 'self.xp > 9' }, learns)).toEqual([]);
});

test('a new effect goes before a death, even one that is not last', () => {
  expect(indexForEffect(linesOf([learns, dies, pays]))).toBe(1);
});
