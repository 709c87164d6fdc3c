import { expect, test } from 'vitest';
import { markFrom } from '../../../../shared/import/roster/listed-marks.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';

const skill = (rules, name) => markFrom(rules, { name, heading: 'Skills' });

test('skills, spells and advances get the marks that the rules give for them, whatever those are called', () => {
  const mordheim = builtInRules('mordheim');
  const decoy = { id: 'skilledRider', label: 'Skilled rider' };
  const rules = { ...mordheim, marks: [decoy, ...mordheim.marks.map((mark) => ({ ...mark, label: 'Gift' }))] };
  expect(skill(rules, 'Juggling')).toMatchObject({ kind: 'skill', detail: 'Juggling' });
  expect(skill(rules, 'Warpfire')).toMatchObject({ kind: 'spell', detail: 'Warpfire (difficulty 8)' });
  expect(markFrom(rules, { name: '+1 WS' })).toMatchObject({ kind: 'advance', stats: { WS: 1 } });
});

test('a Trench Crusade skill is its own mark, and an unknown one is not Skill & Expertise', () => {
  const rules = builtInRules('trench-crusade');
  expect(skill(rules, 'Melee Proficiency')).toMatchObject({ label: 'Melee Proficiency', stats: { melee: 1 } });
  expect(skill(rules, 'Juggling')).toEqual({ label: 'Juggling' });
});
