import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findingsOn } from '../../../../shared/editing/findings.ts';
import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
import { problemText } from '../../../../shared/rules/checker.ts';
import { namelessIn, withEveryName } from '../../../../shared/rules/nameless.ts';
import { builtIn, builtInRules } from '../../../../shared/rulesets/index.ts';
import { check } from '../../../../src-main/cli/check.ts';
import { scratchFolder } from '../../support/table.ts';
import { band, rules } from '../../support/warbands.ts';

const byId = (list, id) => list.find((rule) => rule.id === id);
const exploration = (rules) => byId(rules.matters, 'exploration');

test.each([
  ['These rules: They have no name.', (rules) => rules, 'name', 'Mordheim'],
  ['These rules: They have no word for a stretch of the campaign.', (rules) => rules, 'period', 'Period'],
  ['One of the tables: It has no name.', (rules) => byId(rules.tables, 'shardsFound'), 'name', 'Shards found'],
  ['One of the fields: It has no name.', (rules) => byId(rules.fields, 'straggler'), 'label', 'Straggler'],
  ['One of the matters: It has no name.', exploration, 'name', 'Exploration'],
  ['Exploration: One of its ways has no name.', (rules) => exploration(rules).ways[1], 'label', 'Skip'],
])('“%s” stops the editor saving, but the file opens and the blank is filled', (finding, find, key, filled) => {
  const edited = structuredClone(rules);
  find(edited)[key] = ' ';
  const read = readRulesFile(Buffer.from(JSON.stringify(edited)));
  expect(
    findingsOn(band().state, read)
      .filter(({ advice }) => !advice)
      .map(problemText),
  ).toEqual([finding]);
  find(edited)[key] = filled;
  expect(withEveryName(read)).toEqual(edited);
});

test.each(builtIn.map(({ id }) => id))('everything in %s has a name, and keeps it', (id) => {
  expect(namelessIn(builtInRules(id))).toEqual([]);
  expect(withEveryName(builtInRules(id))).toEqual(builtInRules(id));
});

test('the command line’s check names a blank name', async () => {
  const path = join(await scratchFolder(), 'house.rules.json');
  await writeFile(path, JSON.stringify({ ...rules, name: '' }));
  expect(await check(path)).toContain('Warning: These rules: They have no name.');
});
