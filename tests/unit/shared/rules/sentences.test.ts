import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { saySteps } from '../../../../shared/rules/steps/index.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { add, either, forGood, misses, note } from '../../../../shared/rulesets/phrases.ts';

const rules = {
  ...JSON.parse(readFileSync('tests/fixtures/rules/necromunda.json', 'utf8')),
  marks: [{ id: 'scar', label: 'Scar' }],
};
const roll = (dice) => ({ do: 'roll', dice, bind: 'n' });
const unless = (condition) => [either(condition, [add('xp', 1)])];

test.each([
  [[forGood({ WS: 1, T: -1 })], 'WS worse by 1, −1 T for good'],
  [[forGood({ BS: -1 })], 'BS better by 1 for good'],
  [[roll('D3'), misses('n')], 'misses the next D3 games'],
  [[roll('2D6'), add('credits', '-10 * n')], '−10 × 2D6 credits'],
  [[roll('D6'), note('It costs {5 * (n + 1)}')], 'note “It costs 5 × (D6 + 1)”'],
  [unless("self.role != 'fighter'"), 'if the character’s role is not Fighter, +1 experience'],
  [unless('self.marks.scar >= 2'), 'if the character has Scar twice or more, +1 experience'],
  [unless("battle.result == ''"), 'if there was no battle, +1 experience'],
  [unless('battle.opponents > 0'), 'if there was a battle, +1 experience'],
  [unless('force.credits < 30'), 'if the force’s credits is below 30, +1 experience'],
  [
    unless("!(battle.result == 'win' || self.marks.scar > 0)"),
    'if the battle was not won and the character does not have Scar, +1 experience',
  ],
])('steps read as plain words: %#', (steps, sentence) => {
  expect(saySteps(rules, steps as never)).toBe(sentence);
});

test.each(builtIn)('no row of $name reads back as code', (game) => {
  for (const { steps } of game.tables.flatMap(({ rows }) => rows))
    expect(saySteps(game, steps)).not.toMatch(/[{}[\]=<>|]|&&|\bself\b|[a-z]\.[a-z]/);
});

test('any jumble of names and signs has a sentence', () => {
  const pieces = "self stat marks before settings id name . . . [ ] ( ) ! - + > == in && ? : 1 'x' min ,".split(' ');
  const jumble = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((words) => words.join(' '));
  const says = (source) => void expect(saySteps(rules, unless(source))).toMatch(/^if .+, \+1 experience$/);
  fc.assert(fc.property(jumble, says), { seed: 8, numRuns: 3000 });
});
