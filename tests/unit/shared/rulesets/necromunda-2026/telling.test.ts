import { expect, test } from 'vitest';
import { aftermath, buy } from '../../../../../scripts/play/list-moves.ts';
import { closePeriod, deed, editForce } from '../../../../../scripts/play/moves.ts';
import { givePlace, stake } from '../../../../../scripts/play/place-moves.ts';
import { figuresOf } from '../../../../../shared/editing/house-rules.ts';
import { editsBetween } from '../../../../../shared/model/rule-edits.ts';
import { summaryOf } from '../../../../../shared/play/run.ts';
import { reportOf } from '../../../../../shared/reports/report.ts';
import { markdownOf } from '../../../../../shared/reports/writers/markdown.ts';
import { asStarted } from '../../../../../shared/rulesets/shelf.ts';
import { Game } from '../../../support/game.ts';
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

test.each([
  ['Recovery', 31, 21, { was: [], now: ['Bull: Action'] }],
  ['a Critical Injury', 63, 21, { was: [], now: ['Bull: Action'] }],
  ['Out Cold', 21, 31, { was: ['Bull: Action'], now: [] }],
  ['Out Cold to Horrid Scars', 21, 15, undefined],
])('correcting %s lists a closed cycle if its actions change, until it is saved again', (_, first, second, listed) => {
  const game = new Ledger(founded().history).on('2030-01-01');
  const earlier = game.takeHome();
  const { slot } = game.play(dogsWin({ fell: { Bull: [first] } }));
  const close = game.play(closePeriod('Cycle 2')).slot;
  game.replace(slot, earlier, dogsWin({ fell: { Bull: [second] } }));
  expect(game.review).toMatchObject(listed ? [{ title: 'Close Cycle 1', ...listed }] : []);
  if (listed) expect(game.record(game.reopen(close)).review).toEqual([]);
  expect(game.matters('Bull').includes('Action')).toBe(second !== 31);
});

test('an item that is refused for want of Trade Points takes no credits from the page’s balance', () => {
  const game = closed().play(aftermath(DOGS, does('Dora', 'visit')));
  const rich = game.play(aftermath(DOGS, ...['Bull', 'Cole', 'Gil'].map((name) => does(name, 'work'))));
  const page = rich.page(aftermath(DOGS, buy('Vex', 'Power sword')));
  expect(page.outcome.problems[0].message).toContain('Not enough Trade Points');
  expect(page.named(DOGS).counters.credits).toBe(rich.count(DOGS, 'credits'));
  expect(summaryOf(page.outcome.parts)).toEqual([]);
});

test('summaries and reports name only the Gang Tactics that come or go', () => {
  const game = closed().play(does('Dora', 'tactics', 65));
  expect(game.said).toContain('Gang Tactics: adds Crossfire');
  const kept = game.field(DOGS, 'tactics').filter((name) => name !== 'Hidden Stash');
  game.play(editForce(DOGS, { fields: { tactics: kept.join(', ') } }));
  expect(game.said).toContain('Gang Tactics: drops Hidden Stash');
  const told = JSON.stringify(new Ledger(game.history).chronicle());
  expect(told).toContain('added Crossfire to their Gang Tactics');
  expect(told).toContain('dropped Hidden Stash from their Gang Tactics');
});

test('the rules reference says that a row adds its Gang Tactic', () => {
  expect(printed(founded(), 'rules')).toContain('Adds “Crossfire” to their Gang Tactics');
});

test('the rules reference spells out a row that branches only once the club has edited its table', () => {
  const rules = asStarted(founded().state.campaign.rules);
  const tables = rules.tables.map((table) => ({ ...table, name: `Our ${table.name}` }));
  const edited = Game.of(rules, deed({ kind: 'campaign', ruleEdits: editsBetween(rules, { ...rules, tables }) }));
  expect(printed(Game.of(rules), 'rules')).not.toMatch(/Applied: (Pick|If|Follow)/);
  expect(printed(edited, 'rules')).toContain('Applied: Follow the rule “Taking an advancement”.');
});
