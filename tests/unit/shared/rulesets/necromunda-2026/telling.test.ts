import { expect, test } from 'vitest';
import { aftermath } from '../../../../../scripts/play/list-moves.ts';
import { closePeriod, deed } from '../../../../../scripts/play/moves.ts';
import { givePlace, stake } from '../../../../../scripts/play/place-moves.ts';
import { figuresOf } from '../../../../../shared/editing/house-rules.ts';
import { editsBetween } from '../../../../../shared/model/rule-edits.ts';
import { reportOf } from '../../../../../shared/reports/report.ts';
import { markdownOf } from '../../../../../shared/reports/writers/markdown.ts';
import { Ledger } from '../../../support/ledger.ts';
import { closed, does, DOGS, dogsWin, founded } from './gang.ts';

const printed = (game, kind) => markdownOf(reportOf(game.history, { kind }));

test('the status sheet says what each territory pays', () => {
  expect(printed(founded(), 'status')).toMatch(/Old Ruins.*20 credits a cycle/);
});

test('a territory that gives Reputation is named once', () => {
  expect(founded().play(givePlace('Generatorium', DOGS)).said).toContain('For gaining Generatorium');
});

test('striking out the win of a territory holds back its income, and review does not say that of the whole close', () => {
  const game = new Ledger(founded().history).on('2030-01-01').play(dogsWin(), stake('Old Ruins'));
  const { slot } = game;
  game.play(closePeriod('Cycle 2')).strike(slot);
  expect(game.state.campaign.periods).toHaveLength(2);
  expect(game.review.flatMap(({ held }) => held.flatMap(({ summary }) => summary))).toEqual([
    'the part that depends on this',
  ]);
});

test('Trade Points keep their capitals, for 2 as for 1', () => {
  const { said } = closed().play(aftermath(DOGS, does('Vex', 'visit'), does('Dora', 'visit')));
  expect(said).toContain('+2 Trade Points');
  expect(said).toContain('+1 Trade Point');
});

test('the rules reference prints a wage that the club has changed', () => {
  const { rules } = founded().state.campaign;
  const wage = figuresOf(rules, rules).find(({ label }) => label === 'Credits for working a territory');
  const game = founded().play(deed({ kind: 'campaign', ruleEdits: editsBetween(rules, wage.changedTo(20)) }));
  expect(printed(game, 'rules')).toContain('Credits for working a territory: 20');
});
