import { expect, test } from 'vitest';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { inspectRules, problemText } from '../../../../shared/rules/checker.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { casualtyRules, row, tinyRules } from '../../support/tiny-game.ts';

const option = (value) => ({ value, label: value, text: '' });
const declared = {
  roles: [{ id: 'hero', label: 'Hero' }],
  marks: [{ id: 'eye', label: 'Lost eye', details: ['left', 'right'] }],
  fields: [
    { id: 'race', label: 'Race', on: 'character', type: 'text', catalogue: 'races' },
    { id: 'role', label: 'Role in the war', on: 'force', type: 'text' },
  ],
  settings: [{ id: 'pace', label: 'Pace', options: [option('slow'), option('fast')] }],
  catalogues: [
    {
      id: 'races',
      name: 'Races',
      columns: [{ id: 'top', label: 'Top' }],
      entries: [{ name: 'Elf', values: { top: 5 } }],
    },
  ],
  expressions: [{ id: 'best', takes: [{ name: 'stat', type: 'string' }], value: 'self.stat[stat] > 5' }],
};
const guarded = (when) => casualtyRules([{ do: 'note', text: 'Ouch', when }], declared);
const warningsOn = (rules) => inspectRules(rules).warnings.map(problemText);

test.each([
  ["self.role == 'heor'", '"heor" is not among the roles (hero).'],
  ['"heor" != self.before.role', '"heor" is not among the roles (hero).'],
  ["self.fell && self.role in ['hero', 'heor']", '"heor" is not among the roles (hero).'],
  ["battle.result == 'won'", '"won" is not among the results (win, draw or loss).'],
  ["lookup('racs', self.race, 'top') > 1", '"racs" is not among the catalogues (races).'],
  ["lookup('races', 'Elk', 'top') > 1", '"Elk" is not among the entries of Races (Elf).'],
  ["lookup('races', self.race, 'tip') > 1", '"tip" is not among the columns of Races (top).'],
  ["settings.pace == 'fsat'", '"fsat" is not among the options of Pace (slow or fast).'],
  ["self.race == 'Elk'", '"Elk" is not among the entries of Races (Elf).'],
  ["'lift' in self.details.eye", '"lift" is not among the details of Lost eye (left or right).'],
  ["best('Mite')", '"Mite" is not among the stats (Might or Wits).'],
])('%s draws a warning, and the rules still open', (source, warning) => {
  expect(warningsOn(guarded(source))).toEqual([`casualty: "${source}": ${warning}`]);
  expect(soundRules(guarded(source)).procedures).toEqual(guarded(source).procedures);
});

test.each([
  'self.role == "hero"',
  "battle.result == ''",
  "force.role == 'raiders'",
  "lookup('races', ' elf', 'top') > 1",
  "self.type == 'Anything'",
  "best('Wits')",
])('%s draws no warning', (source) => expect(inspectRules(guarded(source))).toEqual({ faults: [], warnings: [] }));

test.each(builtIn)('$name draws no warning', (rules) => expect(warningsOn(rules)).toEqual([]));

const applies = (total) => ({ do: 'row', table: 'harm', total });
const harm = (...rows) => tinyRules({ tables: [{ id: 'harm', name: 'Harm', dice: 'D6', rows }] });
const loops = (from) => `Harm: Row ${from} (Row ${from}): It applies itself, so it may never end.`;

test('a row that applies itself draws a warning, directly or through another, and one that leads there does not', () => {
  expect(warningsOn(harm(row(1, 3, applies(2)), row(4, 6, applies(1))))).toEqual([loops(1)]);
  expect(warningsOn(harm(row(1, 3, applies(9)), row(4, 6, applies('1'))))).toEqual([loops(1), loops(4)]);
  expect(warningsOn(harm(row(1, 3, applies(4)), row(4, 6, { do: 'roll', table: 'harm' })))).toEqual([]);
});
