import { expect, test } from 'vitest';
import { blankRules } from '../../../../shared/editing/blank.ts';
import { findingsOn } from '../../../../shared/editing/findings.ts';
import { readThresholds } from '../../../../shared/editing/formulas/numbers.ts';
import { bandsOf, figuresOf } from '../../../../shared/editing/house-rules.ts';
import { pastedLists } from '../../../../shared/editing/lists/pasting.ts';
import { withoutAnyUse } from '../../../../shared/editing/removal.ts';
import { trial } from '../../../../shared/editing/trial.ts';
import { emptyState } from '../../../../shared/model/state.ts';
import { standIn } from '../../../../shared/play/stand-in.ts';
import { checkRules } from '../../../../shared/rules/checker.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { progressOf } from '../../../../shared/rules/lists/tracks.ts';
import { builtIn, builtInRules } from '../../../../shared/rulesets/index.ts';

const mordheim = builtInRules('mordheim');
const figure = (rules, label) => figuresOf(rules, mordheim).find((one) => one.label.startsWith(label));
const changed = (label, value, rules = mordheim) => figure(rules, label).changedTo(value);

test('new starting funds go to every list that had the usual, and Marienburg keeps its own', () => {
  const { factions, counters } = [6, 60, 600, 6000].reduce(
    (rules, typed) => changed('Gold crowns', typed, rules),
    mordheim,
  );
  const fundsOf = (name) => factions.find((faction) => faction.name.startsWith(name)).funds;
  expect({
    start: counters.find(({ id }) => id === 'gold').start,
    skaven: fundsOf('Skaven'),
    marienburg: fundsOf('Marienburg'),
  }).toEqual({
    start: 6000,
    skaven: 6000,
    marienburg: 600,
  });
});

test('a changed award is tried on a character, who is left as they were', () => {
  const rules = changed('For surviving', 3);
  const { state, draft } = standIn(rules, { table: 'injuries' });
  const experience = rules.procedures.find(({ id }) => id === 'experience');
  const { part } = trial(state, draft, experience, { subject: 'stand-in', battle: { result: 'loss' } });
  expect(part.changes).toMatchObject([{ counter: 'xp', by: 3 }]);
  expect(state.holders.get('stand-in').counters).toEqual({});
  expect(figure(rules, 'For surviving').consequence()).toBe('From now on it changes “Experience”.');
});

test('the sheet’s boxes follow the thresholds that the club sets', () => {
  const { state } = standIn(changed('Heroes advance', [3, 7]), { table: 'injuries' });
  expect(progressOf(new Evaluator(state), state.holders.get('stand-in')).text).toBe('Next advance at 3');
});

test('thresholds rise, and are shown as the bands that they make', () => {
  expect(bandsOf(readThresholds('1, 51, 51, 100').value)).toEqual([
    'below 1: 0',
    '1–50: 1',
    '51–99: 3',
    '100 or more: 4',
  ]);
  expect(readThresholds('76, 51').problem).toBe('Put the numbers in rising order.');
  expect(readThresholds('51-75').problem).toBe('Give only the lowest total of each band.');
});

const sample = (rules) =>
  ['stats', 'counters', 'roles'].flatMap((section) =>
    (rules[section] ?? [])
      .filter(
        ({ id }, at) =>
          (at < 3 || id === rules.markets?.[0].counter) && (section !== 'roles' || rules.roles.length > 1),
      )
      .map(({ id }) => ({
        section,
        id,
        heir: section === 'roles' ? rules.roles.find((role) => role.id !== id).id : undefined,
      })),
  );

test.each(builtIn.filter(({ id }) => id !== 'mousillon'))(
  '$name is sound once a stat, a counter or a role is removed and mended',
  { timeout: 60_000 },
  (rules) => {
    const faults = sample(rules).flatMap((removal) =>
      checkRules(withoutAnyUse(rules, removal).rules).map(
        ({ name, message }) => `Without ${removal.id}, ${name}: ${message}`,
      ),
    );
    expect(faults).toEqual([]);
  },
);

test('removing Movement names the lists and tables that use it, and leaves a Leg Wound with no effect', () => {
  const { rules, dependants } = withoutAnyUse(mordheim, { section: 'stats', id: 'M' });
  expect(dependants.map(({ title }) => title)).toEqual(
    expect.arrayContaining(['Tables: Serious Injuries', 'Types: Champion']),
  );
  expect(rules.types.filter(({ stats }) => 'M' in stats)).toEqual([]);
  expect(rules.tables[0].rows.find(({ title }) => title === 'Leg Wound').steps).toEqual([]);
});

test('two stats cannot share a heading', () => {
  const stats = [
    { id: 'a', label: 'WS' },
    { id: 'b', label: 'ws' },
  ];
  expect(findingsOn(emptyState('', blankRules), { ...blankRules, stats })).toEqual([
    { section: 'stats', id: 'b', name: 'ws', message: 'Two stats have this heading. Change one.' },
  ]);
});

test('profiles for known items need no prices, and a new item is told of the Price column', () => {
  expect(pastedLists(mordheim, 'Item\tRange\nBow\t24"').items).toMatchObject([
    { id: 'bow', cost: 10, profile: [{ label: 'Range', value: '24"' }] },
  ]);
  expect(() => pastedLists(mordheim, 'Item\tRange\nZap gun\t6"')).toThrow('needs a column headed “Price”');
});
