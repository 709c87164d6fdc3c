import { expect, test } from 'vitest';
import { reportOf } from '../../../../shared/reports/report.ts';
import { htmlOf } from '../../../../shared/reports/writers/html.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { Game } from '../../support/game.ts';
import { readHtml } from './readers.ts';

const referenceOf = (rules) => readHtml(htmlOf(reportOf(Game.of(rules).history, { kind: 'rules' }))).text;

test('the reference prints the club’s own price for an item, and a rare one’s dice and rarity', () => {
  const rules = builtInRules('mordheim');
  const items = rules.items.map((item) => (item.name === 'Heavy armour' ? { ...item, cost: 25 } : item));
  const text = referenceOf({ ...rules, items });
  expect(text).toContain('Heavy armour 25');
  expect(text).toMatch(/Elf bow 35 \+ 3D6[ gc]* \(rare 12\)/);
});

test('a game that sells nothing prints no prices', () => {
  expect(referenceOf(builtInRules('crusade-of-vengeance'))).not.toMatch(/Prices/i);
});
