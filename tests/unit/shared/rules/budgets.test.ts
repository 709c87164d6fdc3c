import { expect, test } from 'vitest';
import { recruit } from '../../../../scripts/play/moves.ts';
import { checkRules } from '../../../../shared/rules/checker.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { annaRolls, drew, HUMAN, mordheim } from '../../support/armies.ts';
import { range } from '../../support/game.ts';
import { casualtyRules, row, scar, tinyGame, tinyRules } from '../../support/tiny-game.ts';

const forEver = (...steps) => [{ do: 'repeat', times: 1_000_000_000, steps }];
const call = (procedure, given?) => ({ do: 'call', procedure, with: given });
const doubling = (first, twice) => [
  { do: 'let', bind: 'x', value: first },
  ...Array(100).fill({ do: 'let', bind: 'x', value: twice }),
];
const LONG_ID = 'p'.repeat(100);
const LOOPS = /probably loops/;

test.each([
  ['an empty loop', forEver(), {}, LOOPS],
  ['a loop of long notes', forEver({ do: 'note', text: 'x'.repeat(2000) }), {}, LOOPS],
  ['a loop of questions', forEver({ do: 'ask', type: 'tick', bind: 'it', label: 'Again?' }), {}, LOOPS],
  ['a loop of marks', forEver({ do: 'mark', label: 'Scar' }), {}, LOOPS],
  ['a loop of new items', forEver(scar(1), { do: 'give', item: 'Thing {self.scars}' }), {}, LOOPS],
  ['a loop of recruits', forEver({ do: 'recruit', name: 'Twin', role: 'fighter', like: 'self' }), {}, LOOPS],
  [
    'a loop of tallies',
    forEver({ do: 'tally', from: 'entries', catalogue: 'big', as: 'it', bind: 'all' }),
    {
      catalogues: [
        { id: 'big', name: 'Big', columns: [], entries: range(1, 1000).map((n) => ({ name: `${n}`, values: {} })) },
      ],
    },
    LOOPS,
  ],
  [
    'a loop of huge dice that never stand',
    forEver({ do: 'roll', dice: '30D100', rows: [row(30, 3000)], reroll: { when: 'true', because: 'No' } }),
    {},
    LOOPS,
  ],
  ['a procedure that calls itself', [call('casualty')], {}, LOOPS],
  [
    'a procedure that makes huge paths',
    [call(LONG_ID)],
    { procedures: [{ id: LONG_ID, steps: [call(LONG_ID)] }] },
    LOOPS,
  ],
  [
    'procedures that each call the next twice',
    [call('p1')],
    {
      procedures: range(1, 60).map((n) => ({
        id: `p${n}`,
        steps: n < 60 ? [call(`p${n + 1}`), call(`p${n + 1}`)] : [],
      })),
    },
    LOOPS,
  ],
  [
    'a counter that moves itself',
    [scar(1)],
    { counters: [{ id: 'scars', label: 'Scars', on: 'character', steps: [scar(1)] }] },
    LOOPS,
  ],
  [
    'a field worked out from itself',
    [scar('self.worth')],
    { fields: [{ id: 'worth', label: 'Worth', on: 'character', type: 'number', compute: 'self.worth + 1' }] },
    /Worth is worked out from itself/,
  ],
  ['text that doubles', doubling("'ab'", 'x + x'), {}, /the text is too long/],
  ['a list that doubles', doubling('[1]', 'x + x'), {}, /the list is too long/],
  ['a number that doubles', doubling('1', 'x + x'), {}, /the number is too large/],
  [
    'a map, which could double unseen',
    [{ do: 'let', bind: 'x', value: "{'a': 1}" }],
    {},
    /cannot hold that kind of value/,
  ],
  ['a huge pool', [{ do: 'pool', label: 'Pool', count: 1_000_000, sides: 6, bind: 'dice' }], {}, /30 dice at most/],
])('rules with %s are refused, and do not flood the page', (_, steps, sections, message) => {
  const { outcome } = tinyGame(steps, sections).page(annaRolls());
  expect(outcome.problems[0].message).toMatch(message);
  expect(outcome.sections.flatMap(({ shown, part }) => [...shown, ...part.lines]).length).toBeLessThan(1000);
});

test('a pool whose dice cannot all differ is refused, and not rolled for ever', () => {
  const game = tinyGame([{ do: 'pool', label: 'Pool', count: 4, sides: 3, distinct: true, bind: 'dice' }]);
  expect(game.obstacle(annaRolls(1231))).toBe('4 D3 cannot all differ.');
});

const procedures = (step) => range(1, 1000).map((n) => ({ id: `p${n}`, steps: Array(200).fill(step) }));

test.each([
  ['huge dice', tinyRules({ procedures: procedures({ do: 'roll', dice: '30D100', rows: [row(30, 3000)] }) })],
  [
    'huge tables',
    tinyRules({
      tables: range(1, 1000).map((n) => ({
        id: `t${n}`,
        name: 'T',
        dice: '30D100',
        rows: range(1, 500).map((from) => row(from, 3000)),
      })),
    }),
  ],
  ['expressions', tinyRules({ procedures: procedures(scar('self.scars + 1')) })],
  ['faults', tinyRules({ procedures: procedures({ do: 'fate', fate: 'eaten' }) })],
  ['expressions in one text', casualtyRules(Array(200).fill({ do: 'note', text: '{1}'.repeat(600) }))],
])('the checker stops at rules with too many %s', (_, rules) => {
  const problems = checkRules(rules);
  expect(problems.at(-1).message).toMatch(/too large to check/);
  expect(problems.length).toBeLessThan(20_000);
});

test('two warbands of 200 are well within the budget, and a screen can keep its evaluator', () => {
  const horde = (band) => range(1, 200).map((n) => recruit(band, `${band} ${n}`, { stats: HUMAN }));
  const game = mordheim();
  for (const move of [...horde('Reds'), ...horde('Blues')]) game.play(move);
  expect(game.play(drew({ after: { Reds: [{ Scenario: 1 }] } })).count('Reds 200', 'xp')).toBe(2);
  const evaluator = new Evaluator(game.state);
  const rating = game.state.campaign.rules.fields.find(({ id }) => id === 'rating');
  for (let redraw = 0; redraw < 600; redraw++) expect(evaluator.working(game.get('Reds'), rating)).toHaveLength(203);
});
