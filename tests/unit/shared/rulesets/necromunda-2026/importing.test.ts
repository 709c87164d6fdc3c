import { expect, test } from 'vitest';
import { deed } from '../../../../../scripts/play/moves.ts';
import { readRosterText } from '../../../../../shared/import/roster/read.ts';
import { fitted, recruitDeeds } from '../../../../../shared/import/roster/recruits.ts';
import { markName } from '../../../../../shared/model/condition.ts';
import { CATS, founded } from './gang.ts';

/** The marks of a new recruit from a sheet, who is asked only for what `answers` gives. */
function marksOfImported(type, skills, ...answers) {
  const game = founded();
  const { rules } = game.state.campaign;
  const [character] = readRosterText(`Name,Type,Skills\nLux,${type},${skills}`).characters;
  const listed = rules.types.find(({ name }) => name === type);
  const fit = fitted(rules, character, {
    role: listed.role,
    listed,
    stats: new Map(),
    columns: new Map([['Skills', 'marks']]),
  });
  const [recruit] = recruitDeeds(fit, game.get(CATS).id, 'lux', false);
  return game
    .play(deed(recruit, ...answers))
    .get('Lux')
    .marks.map(markName)
    .sort();
}

test('a Ganger whose sheet says Sniper is that Specialist, with its skill', () => {
  expect(marksOfImported('Sister', 'Sniper')).toEqual(['Skill: Precision Shot', 'Specialist: Sniper']);
});

test('a Champion whose sheet has a skill rolls for a Tactic, and chooses no second skill', () => {
  expect(marksOfImported('Matriarch', 'Sprint', 31)).toEqual(['Skill: Inspiring', 'Skill: Sprint']);
});
