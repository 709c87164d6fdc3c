import { expect, test } from 'vitest';
import { checkRules, problemText } from '../../../../shared/rules/checker.ts';
import { Budget } from '../../../../shared/rules/budget.ts';
import { inWords } from '../../../../shared/rules/in-words.ts';
import { languageOf } from '../../../../shared/rules/language.ts';
import { annaRolls } from '../../support/armies.ts';
import { casualtyRules, scar, tinyGame, tinyRules } from '../../support/tiny-game.ts';

const number = (name) => ({ name, type: 'int' });
const above = {
  id: 'above',
  takes: [{ name: 'stat', type: 'string' }, number('least')],
  value: 'self.stat[stat] > least',
};
const twofold = { id: 'twofold', takes: [number('n')], value: 'n + n' };
const faults = (expressions, ...steps) => checkRules(casualtyRules(steps, { expressions })).map(problemText);

test.each([
  ['twofold(self.stat.Might)', 6],
  ['twofold(twofold(1)) + 1', 5],
  ["above('Wits', 3) ? 7 : 1", 7],
  ["above('Might', 3) ? 7 : 1", 1],
  ['both()', 14],
  ['twofold(2) + n', 104],
  ['sum(steps()) + mightOf(me())', 6],
])('a casualty with Might 3 and Wits 4 who takes %s scars takes %i', (by, expected) => {
  const expressions = [
    { id: 'both', value: 'twofold(self.stat.Might + self.stat.Wits)' },
    { id: 'steps', value: '[1, 2]' },
    { id: 'me', value: 'self' },
    { id: 'mightOf', takes: [{ name: 'who', type: 'Character' }], value: 'who.stat.Might' },
    above,
    twofold,
  ];
  const game = tinyGame([{ do: 'let', bind: 'n', value: '100' }, scar(by)], { expressions });
  expect(game.play(annaRolls()).count('Anna', 'scars')).toBe(expected);
});

test.each([
  [[{ id: 'spin', value: 'spin() + 1' }], 'spin: It is worked out from itself.'],
  [
    [
      { id: 'hen', value: 'egg()' },
      { id: 'egg', value: 'hen()' },
    ],
    'hen: It is worked out from itself.',
  ],
  [[{ id: 'min', value: '1' }], 'min: The id "min" is taken.'],
  [[{ id: 'in', value: '1' }], 'in: The id "in" is taken.'],
  [[{ id: 'has', value: '1' }], 'has: The id "has" is taken.'],
  [[{ id: 'bool', takes: [{ name: 'a', type: 'bool' }], value: '1' }], 'bool: The id "bool" is taken.'],
  [[twofold, twofold], 'twofold: The id "twofold" is taken.'],
  [[{ ...twofold, takes: [number('n'), number('n')] }], 'twofold: Two parameters have one name.'],
  [[{ ...twofold, takes: [number('self')], value: '1' }], 'twofold: "self" is taken: choose another name.'],
  [[{ id: 'nosy', value: 'luck' }], 'nosy: "luck": Unknown variable: luck.'],
])('a faulty named expression is reported: %#, $1', (expressions, message) => {
  expect(faults(expressions)[0]).toBe(message);
});

test.each(["twofold('two')", 'twofold()', "above('Wits', 1)", 'triple(1)'])('%s is not an amount', (by) => {
  expect(faults([above, twofold], scar(by))).toEqual([expect.stringContaining(`"${by}"`)]);
});

test('a force’s rule cannot use an expression about a character, even through another', () => {
  const expressions = [above, { id: 'clever', value: "above('Wits', 3)" }];
  const procedures = [{ id: 'pay', for: 'force', when: 'clever()', steps: [] }];
  expect(checkRules(tinyRules({ expressions, procedures })).map(problemText)).toEqual([
    'pay: "clever" uses "self", but here the subject is a force.',
  ]);
});

const chain = (count, value) =>
  Array.from({ length: count }, (_, at) => ({ id: `f${at}`, value: at === 0 ? '1' : value(`f${at - 1}()`) }));

test('expressions that multiply each other, or run very deep, are refused', () => {
  expect(faults(chain(9, (last) => Array(5).fill(last).join(' + ')))[0]).toMatch(/passes 10000 characters/);
  expect(faults(chain(1000, (last) => last).reverse()).join()).toMatch(/10 deep at most/);
});

test('a call costs a run as much as the expression written out', () => {
  const language = languageOf(tinyRules({ expressions: chain(5, (last) => Array(5).fill(last).join(' + ')) }));
  const budget = new Budget();
  expect(() => {
    for (let calls = 0; calls < 10_000; calls++) language.evaluate('f4()', () => undefined, budget);
  }).toThrow(/too many steps/);
});

test.each([
  [twofold, 'twofold(self.scars) * 3', 'value', '(the character’s scars + the character’s scars) × 3'],
  [{ ...twofold, words: 'twice {n}' }, 'twofold(4)', 'value', 'twice 4'],
  [{ ...twofold, words: 'twice {twofold(n)}' }, 'twofold(4)', 'value', 'twice the twofold of 4'],
  [
    { id: 'hurt', value: 'self.scars > 1 || self.fell' },
    '!hurt()',
    'condition',
    'the character’s scars is at most 1 and the character did not fall',
  ],
  [{ id: 'hurt', value: 'self.fell', words: 'he is hurt' }, '!hurt()', 'condition', 'it is not so that he is hurt'],
  [{ id: 'hurt', value: 'self.fell', opposite: 'he is well' }, '!hurt()', 'condition', 'he is well'],
])('a named expression is put into words: %#, $3', (expression, source, as, words) => {
  expect(inWords(tinyRules({ expressions: [expression] }), source, as)).toBe(words);
});

test.each(['worth', 'isUntried', 'rankIn', 'armyTotal', 'armyGap', 'resultOn'])(
  'a club’s own %s is the one that its rules call, and methods still work beside it',
  (id) => {
    const expressions = [{ id, takes: [{ name: 'word', type: 'string' }, number('n')], value: 'n + 1' }];
    const step = scar(`${id}('any', 4) + self.worth()`);
    expect(faults(expressions, step)).toEqual([]);
    expect(tinyGame([step], { expressions }).play(annaRolls()).count('Anna', 'scars')).toBe(5);
  },
);

test('a club’s own battle field called staked is the one that its rules read', () => {
  const fields = [{ id: 'staked', label: 'Staked', on: 'battle', type: 'number', start: 3 }];
  expect(checkRules(casualtyRules([scar('battle.staked')], { fields }))).toEqual([]);
  expect(
    tinyGame([scar('battle.staked')], { fields })
      .play(annaRolls())
      .count('Anna', 'scars'),
  ).toBe(3);
});
