import fc from 'fast-check';
import { expect, test } from 'vitest';
import { battle, force, recruit, settle } from '../../../../scripts/play/moves.ts';
import { blankRules } from '../../../../shared/editing/blank.ts';
import { readCondition, writeCondition } from '../../../../shared/editing/conditions.ts';
import { linesOf, NEW_EFFECTS, writeEffect } from '../../../../shared/editing/effects.ts';
import { freshId } from '../../../../shared/rules/fresh-id.ts';
import { withTable } from '../../../../shared/editing/pasted-table.ts';
import { Provisions } from '../../../../shared/editing/provisions.ts';
import { negated, quantityText, readQuantity } from '../../../../shared/editing/quantity.ts';
import { readSpan, withRow } from '../../../../shared/editing/rows.ts';
import { withBetter, withStats } from '../../../../shared/editing/stats.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { saySteps } from '../../../../shared/rules/steps/index.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { Game } from '../../support/game.ts';

const base = withStats(blankRules, 'M 5" WS 4+ S3');
const dice = (text) => readQuantity(text).value!;
const site = { subject: 'character', title: 'Hurt' } as const;
const offer = (label) => (provisions) => NEW_EFFECTS.find((one) => one.label === label)!.make(provisions, site);

/** Rules in which every casualty suffers these effects. */
function inflicting(suggestions, rules = base) {
  const rows = [{ from: 1, to: 6, title: 'Hurt', text: '', suggestions }];
  const wiring = { roles: rules.roles.map(({ id }) => id), instead: true };
  return soundRules(withTable(rules, { name: 'Harm', dice: 'D6', rows, wiring }).rules);
}

const gangs = (rules, more = {}) =>
  Game.of(
    rules,
    force('Rats', 'Ann'),
    recruit('Rats', 'Ash', { stats: '5 4 3', items: 'Axe, Rope', ...more }),
    force('Cats', 'Ben'),
    recruit('Cats', 'Flo', {}),
  );
const falls = (...answers) => battle({ win: ['Cats'], loss: ['Rats'], fell: { Ash: [1, ...answers] } });

test.each(NEW_EFFECTS)(
  '“$label” is sound in blank and built-in rules, reopens in a form, and reads without code',
  ({ label }) => {
    for (const start of [inflicting([]), ...builtIn]) {
      const rules = inflicting([offer(label)], start);
      const { steps } = rules.tables.at(-1)!.rows[0];
      expect(linesOf(steps).map(({ effect }) => effect?.kind)).toEqual([offer(label)(new Provisions(start)).kind]);
      expect(saySteps(rules, steps)).not.toMatch(/[{}[\]=<>&|]|\bself\b|[a-z]\.[a-z]/);
    }
  },
);

test('the forms give back every step of the built-in tables exactly, whether or not they can show it', () => {
  const lists = builtIn.flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.map(({ steps = [] }) => steps)));
  for (const steps of lists)
    expect(linesOf(steps).flatMap((line) => (line.effect ? writeEffect(line.effect) : line.steps))).toEqual(steps);
});

test('a step with more to it than its form holds is not offered as a form', () => {
  expect(linesOf([{ do: 'fate', fate: 'dead', when: 'self.battles > 3' }])[0].effect).toBeUndefined();
});

test('a captive of blank rules cannot play until freed, and the captor may keep the equipment', () => {
  const rules = inflicting([offer('Be captured')]);
  const game = gangs(rules).play(falls());
  expect(game.canPlay('Ash')).toBe(false);
  game.play(settle('Ash', rules.matters![0].id, 'stripped'));
  expect([game.canPlay('Ash'), game.items('Cats')]).toEqual([true, ['Axe', 'Rope']]);
});

test('a price is rolled before the player decides, and whoever does not pay dies', () => {
  const treatment = (provisions) => {
    const counter = provisions.ensureCounter('Experience', 'character');
    return { kind: 'pay', counter, amount: dice('2D6x10'), paid: [], unpaid: writeEffect(provisions.death()) };
  };
  const game = gangs(inflicting([treatment]), { counters: { experience: '100' } });
  expect(game.offers(falls(34))).toEqual(['Pay 70', 'Do not pay']);
  expect(game.copy().play(falls(34, 'Pay 70')).count('Ash', 'experience')).toBe(30);
  expect(game.play(falls(34, 'Do not pay')).get('Ash').gone).toBe('Dead');
});

test.each(['5', 'D3+4'])('a loss of %s takes what there is, and reopens in its form', (typed) => {
  const loss = (provisions) =>
    provisions.counting(provisions.ensureCounter('Experience', 'character'), negated(dice(typed)));
  const rules = inflicting([loss]);
  expect(linesOf(rules.tables[0].rows[0].steps)[0].effect).toMatchObject({ amount: negated(dice(typed)) });
  const left = (experience) =>
    gangs(rules, { counters: { experience } })
      .play(typed === '5' ? falls() : falls(1))
      .count('Ash', 'experience');
  expect(['2', '9'].map(left)).toEqual([0, 4]);
});

test('the attacker can gain by a casualty, and an opponent from outside the campaign is passed over', () => {
  const reward = (provisions) => ({
    kind: 'attacker',
    steps: writeEffect(offer('Gain or lose experience, gold or the like')(provisions)),
  });
  const game = gangs(inflicting([reward])).play(falls('Flo'));
  game.play(battle({ win: ['Strangers'], loss: ['Rats'], fell: { Ash: [1] } }));
  expect([game.count('Flo', 'experience'), game.count('Ash', 'experience')]).toEqual([1, 0]);
});

test('once a role becomes a group, a death that was written earlier takes one member', () => {
  const provisions = new Provisions(inflicting([offer('Die')]));
  for (const isGroup of [true, false, true]) provisions.group('character', isGroup);
  expect(linesOf(provisions.rules.tables[0].rows[0].steps)[0].effect?.kind).toBe('leave');
  const game = gangs(soundRules(provisions.rules), { counters: { members: '2' } }).play(falls());
  expect([game.count('Ash', 'members'), game.get('Ash').gone]).toEqual([1, undefined]);
  expect(game.play(falls()).get('Ash').gone).toBe('Dead');
});

test('a penalty stays a penalty when its stat is changed to “lower is better”', () => {
  const rules = inflicting([offer('Change a stat')]);
  expect(gangs(rules).play(falls()).stat('Ash', 'M')).toBe(4);
  expect(
    gangs(withBetter(rules, 'M', 'lower'))
      .play(falls())
      .stat('Ash', 'M'),
  ).toBe(6);
});

test('a line of stats says how each is written', () => {
  expect(base.stats).toEqual([
    { id: 'M', label: 'M', suffix: '"' },
    { id: 'WS', label: 'WS', suffix: '+', better: 'lower' },
    { id: 'S', label: 'S' },
  ]);
});

test('stats with commas between them can be several words', () => {
  const labels = (line) => withStats(blankRules, line).stats.map(({ label }) => label);
  expect(labels('Weapon Skill, Hit Points')).toEqual(['Weapon Skill', 'Hit Points']);
  expect(labels('M WS, Ld')).toEqual(['M', 'WS', 'Ld']);
});

test.each([
  ['2', '2'],
  ['d3', 'D3'],
  ['50 + D6', 'D6+50'],
  ['2d6 × 10', '2D6x10'],
  ['D6−1', 'D6-1'],
])('the amount %s is %s, gained or lost', (typed, text) => {
  expect(quantityText(dice(typed))).toBe(text);
  const effect = { kind: 'counter', counter: 'xp', amount: negated(dice(typed)) } as const;
  expect(linesOf(writeEffect(effect))[0].effect).toEqual(effect);
});

test.each(['', '0', '-1', 'D1', 'many', '1.5'])('“%s” is not an amount', (typed) => {
  expect(readQuantity(typed).problem).toMatch(/number from 1 up/);
});

test.each([
  { kind: 'role', roles: ['a'] },
  { kind: 'role', roles: ['a', 'b-c'] },
  { kind: 'mark', mark: 'old-scar', least: 2 },
  { kind: 'counter', owner: 'force', counter: 'gold', least: 30 },
  { kind: 'result', result: 'win' },
  { kind: 'type', type: 'Ogre’s "pet"' },
  { kind: 'setting', setting: 'mood', value: "it's \\ grim" },
])('a condition on a $kind reopens as it was written', (condition) => {
  const rules = { ...base, roles: [{ id: 'a' }, { id: 'b-c' }], counters: [{ id: 'gold', on: 'force' }] };
  expect(readCondition(writeCondition(condition as never), rules)).toEqual(condition);
});

test('any name gives a new id that a condition can use', () => {
  const names = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('in', 'constructor', 'Role', 'true', 'Cost'));
  const property = fc.property(names, (label) => {
    const first = freshId(label);
    const counters = [first, freshId(label, [{ id: first }])].map((id) => ({ id, label: 'x', on: 'character' }));
    const when = writeCondition({ kind: 'counter', owner: 'self', counter: first, least: 1 });
    expect(() => soundRules({ ...base, counters, procedures: [{ id: 'p', when, steps: [] }] })).not.toThrow();
  });
  fc.assert(property, { seed: 8 });
});

test('a new row fills the first gap, and an open range runs to the top of the dice', () => {
  const rows = [
    { from: 11, to: 14, title: 'a' },
    { from: 23, to: 66, title: 'b' },
  ];
  expect(withRow(rows, 'D66').rows[1]).toMatchObject({ from: 15, to: 22 });
  expect(readSpan('9+', '2D6').value).toEqual({ from: 9, to: 12, andUp: true });
  expect(readSpan('5-3', 'D6').problem).toBeDefined();
});
