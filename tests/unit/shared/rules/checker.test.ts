import fc from 'fast-check';
import { expect, test } from 'vitest';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { checkRules, problemText } from '../../../../shared/rules/checker.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { annaRolls } from '../../support/armies.ts';
import { D6 } from '../../support/game.ts';
import { casualtyRules, row, scar, tinyGame, tinyRules } from '../../support/tiny-game.ts';

const inTable = (table) =>
  checkRules(tinyRules({ tables: [{ id: 'harm', name: 'Harm', dice: 'D6', ...table }] })).map(problemText);
const inSteps = (...steps) => checkRules(casualtyRules(steps)).map(({ message }) => message);
const define = (value) => ({ do: 'let', bind: 'it', value });

test.each(builtIn)('$name is plain JSON that passes the schema and the checker', (rules) => {
  expect(soundRules(JSON.parse(JSON.stringify(rules)))).toEqual(rules);
});

test.each([
  [{ rows: [row(1, 2), row(5, 6)] }, 'Harm: No row covers 3–4.'],
  [{ rows: [row(1, 4), row(4, 6)] }, 'Harm: More than one row covers 4.'],
  [{ rows: [row(1, 6), row(7, 8)] }, 'Harm: The dice cannot roll 7–8.'],
  [{ dice: 'D66', rows: [row(11, 15), row(22, 66)] }, 'Harm: No row covers 16–21.'],
  [{ rows: [row(1, 6), row(9, 9)], modifiers: [{ id: 'big', label: 'Big', by: 3 }] }, 'Harm: No row covers 7–8.'],
  [{ rows: [] }, 'Harm: It has no rows.'],
  [{ dice: '999D6', rows: [row(1, 6)] }, 'Harm: "999D6" is not dice.'],
  [{ rows: [row(1, 6, { do: 'fate', fate: 'eaten' })] }, 'Harm: Row 1 (Row 1): "eaten" is not among the fates.'],
])('a faulty table is reported: %#, $1', (table, message) => expect(inTable(table)).toEqual([message]));

test('a table passes exactly when each face lands on one row and each row can be rolled', () => {
  const ranges = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(5)), { minLength: 1, maxLength: 3 });
  const property = fc.property(ranges, (spans) => {
    const rows = spans.map(([from, more]) => row(from, from + more));
    const sound = D6.every((face) => rows.filter(({ from, to }) => from <= face && face <= to).length === 1);
    expect(inTable({ rows }).length === 0).toBe(sound);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test.each([
  [{ do: 'roll', table: 'gone' }, 'tables'],
  [{ do: 'row', table: 'gone', total: 1 }, 'tables'],
  [{ do: 'mark', mark: 'gone' }, 'marks'],
  [{ do: 'unmark', mark: 'gone' }, 'marks'],
  [{ do: 'mark', stats: { gone: 1 } }, 'stats'],
  [{ do: 'count', counter: 'gone', by: 1 }, 'counters'],
  [{ do: 'set', field: 'gone', to: '1' }, 'fields'],
  [{ do: 'open', matter: 'gone' }, 'matters'],
  [{ do: 'close', matter: 'gone' }, 'matters'],
  [{ do: 'call', procedure: 'gone' }, 'procedures'],
  [{ do: 'recruit', name: 'X', role: 'gone' }, 'roles'],
  [{ do: 'pick', from: 'entries', catalogue: 'gone', as: 'it', steps: [] }, 'catalogues'],
])('a broken reference in %j is reported', (step, section) =>
  expect(inSteps(step)).toEqual([`"gone" is not among the ${section}.`]),
);

test.each([
  [[scar('self.name')], /gives text, not a number/],
  [[{ ...scar(1), when: 'self.scars' }], /gives a number, not yes or no/],
  [[scar('self.scarz')], /scarz/],
  [[scar('self.stat.Luck')], /Luck/],
  [[scar('1 +')], /^"1 \+": /],
  [[{ do: 'note', text: 'By {self}' }], /gives a character/],
  [[{ do: 'if', test: 'true', then: [define('1')] }, scar('it')], /^"it": /],
  [[{ do: 'let', bind: 'self', value: '1' }], /"self" is taken/],
  [
    [{ do: 'as', who: 'force', steps: [{ do: 'fate', fate: 'dead' }] }],
    /needs a character, but here the subject is a force/,
  ],
])('a badly typed or scoped expression is reported: %#', (steps, message) =>
  expect(inSteps(...steps)).toEqual([expect.stringMatching(message)]),
);

test('an id that is used twice, or hides a built-in name, is reported', () => {
  const counters = ['scars', 'scars', 'name'].map((id) => ({ id, label: id, on: 'character' }));
  expect(checkRules(tinyRules({ counters })).map(({ message }) => message)).toEqual([
    'The id "scars" is taken.',
    'The id "name" is taken.',
  ]);
});

test('a step of no known kind is refused with its place in the file', () => {
  expect(() => soundRules(casualtyRules([{ do: 'explode' }]))).toThrow('at procedures[0].steps[0].do');
});

test.each([
  ['map', '[1].map(x, x)'],
  ['filter', '[1].filter(x, true)'],
  ['all', '[1].all(x, true)'],
  ['exists', 'min(1, [1].exists(x, true) ? 1 : 0)'],
  ['has', 'has(self.name)'],
  ['matches', "self.name.matches('(a+)+')"],
  ['bind', 'cel.bind(x, 1, x)'],
  ['split', "{'a': self.name.split('')}"],
  ['timestamp', '[timestamp(0)]'],
])('rules cannot call "%s"', (name, source) => {
  expect(inSteps(define(source))).toEqual([expect.stringContaining(`"${name}" is not a function that rules can use`)]);
});

test.each([
  ['sum([1, 2, 3])', '6'],
  ['passed(5, [2, 5, 9])', '2'],
  ['largestSet([3, 1, 3, 1, 2])[1]', '3'],
  ['max(min(7, 4), 2) / 3', '1'],
  ["same('Emperor’s  Own', \"emperor's own\")", 'yes'],
  ["among('calth', ['Armatura', 'Calth'])", 'yes'],
])('%s gives %s', (source, value) => {
  expect(tinyGame([{ do: 'note', text: `{${source}}` }]).play(annaRolls()).said).toContain(value);
});

test('an expression that fails as it runs is a refusal that names it', () => {
  expect(tinyGame([scar('1 / self.scars')]).obstacle(annaRolls())).toMatch(
    /^The rule "1 \/ self.scars" cannot be worked out: /,
  );
});
