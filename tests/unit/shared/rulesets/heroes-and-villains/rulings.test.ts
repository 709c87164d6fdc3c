import { expect, test } from 'vitest';
import { byHand, closePeriod, deed, edit, settle } from '../../../../../scripts/play/moves.ts';
import { Evaluator } from '../../../../../shared/rules/evaluator.ts';
import { allMatters, whyNotYet } from '../../../../../shared/rules/matters.ts';
import { annaRolls, drew, heresy, lost, won } from '../../../support/armies.ts';
import { D6 } from '../../../support/game.ts';

const advance = (who, ...answers) => settle(who, 'advance', 'roll', ...answers);
const mission = ['Anna', 'liberation'];
const NO_BOOK = { 'No book': true };

// The names in these book rows are made up.
const raise = (die, stat, limit) => ['Characteristic', die, `Better ${stat}`, stat, limit];

test('H1: the causes are alternatives, and Instant Death and Destroyer are separate ticks', () => {
  expect(
    heresy()
      .asks(annaRolls())
      .modifiers.map(({ kind }) => kind),
  ).toEqual(['choice', 'tick', 'tick']);
  const sum = (answers) => heresy().asks(annaRolls(answers)).layout.modifier;
  expect([sum({ How: 'Fell Back' }), sum({ How: 'In a Challenge', Instant: true, Destroyer: true })]).toEqual([-1, 3]);
});

test('H3: a Fatality earns no advances', () => {
  const game = heresy().play(won({ fell: { Anna: [6] } }));
  expect([game.count('Anna', 'earned'), game.count('Bram', 'earned')]).toEqual([0, 2]);
});

test('H3: a captive earns advances, and rolls them once free', () => {
  const game = heresy().play(annaRolls(5));
  expect(game.obstacle(advance('Anna'))).toBe('A captive rolls advances once free.');
  expect(
    game
      .play(won({ mission }))
      .play(advance('Anna', 'Melee', 1, NO_BOOK))
      .advancesDue('Anna'),
  ).toBe(0);
});

test('H3: a captive’s advance says why it must wait, and a free hero’s does not', () => {
  const evaluator = new Evaluator(heresy().play(annaRolls(5)).state);
  const due = (name) => allMatters(evaluator).find(({ holder, rule }) => holder.name === name && rule.id === 'advance');
  expect(['Anna', 'Bram'].map(due).map((open) => whyNotYet(evaluator, open, open.rule.ways[0]))).toEqual([
    'A captive rolls advances once free.',
    undefined,
  ]);
});

test.each([
  ['+1 WS', 'Characteristic Increase'],
  ['ws+1', 'Characteristic Increase'],
  ['Blademaster', 'Blademaster'],
])('a book row typed as "%s" leaves the mark %s, so that its effect is said once', (title, label) => {
  expect(
    heresy()
      .play(drew())
      .play(advance('Anna', 'Characteristic', 1, title, 'WS', 9))
      .marks('Anna'),
  ).toEqual([label]);
});

test('H3: an injury roll that was put off comes before the advance', () => {
  expect(
    heresy()
      .play(won({ putOff: ['Anna'] }))
      .obstacle(advance('Anna')),
  ).toBe('The injury roll comes first.');
});

test('H4: a win earns two advances and a draw or loss one, only for those who were fielded', () => {
  const due = (fight) => ['Anna', 'Bram'].map(heresy().play(fight({ benched: ['Bram'] })).advancesDue);
  expect([won, drew, lost].map(due)).toEqual([
    [2, 0],
    [1, 0],
    [1, 0],
  ]);
});

test('H5: two advances are rolled one at a time, now or later, and may be on the same table', () => {
  const game = heresy()
    .play(won(), advance('Anna', 'Melee', 1, NO_BOOK))
    .play(drew({ benched: ['Anna'] }));
  expect(game.advancesDue('Anna')).toBe(1);
  expect(game.play(advance('Anna', 'Melee', 2, NO_BOOK)).marks('Anna')).toEqual([
    'Melee Advance, rolled 1',
    'Melee Advance, rolled 2',
  ]);
  expect(game.obstacle(advance('Anna'))).toBe('Anna has not earned this at that point.');
});

test('H6: an increase must be taken, and again, until the stat is at its limit', () => {
  const game = heresy()
    .play(won())
    .play(won())
    .play(advance('Anna', ...raise(1, 'WS', 7)));
  expect(game.play(advance('Anna', 'Characteristic', 1)).stat('Anna', 'WS')).toBe(7);
  game.play(advance('Anna', 'Characteristic', 1, 2, 'Better I', 'I', 9));
  expect(game.said).toContain('WS is at its limit of 7: rolled again.');
  expect(game.condition('Anna')).toEqual({ forGood: { WS: 2, I: 1 } });
});

test('H6: a temporary penalty makes no room under the limit', () => {
  const game = heresy().play(annaRolls(4));
  expect(game.asks(advance('Anna', ...raise(1, 'W', 3)))).toMatchObject({
    kind: 'dice',
    label: 'Characteristic Increase',
  });
});

test('H6: with every stat at its limit, the roll ends and does not loop', () => {
  const rows = D6.map((total) => deed({ kind: 'book', table: 'characteristic', total }, 'Better WS', 'WS', 5));
  const game = heresy()
    .play(won(), ...rows)
    .play(advance('Anna', 'Characteristic'));
  expect(game.said).toContain('No result on Characteristic Increase could stand, so there is no roll.');
});

test('H7: the player may roll a duplicate again, and one that is kept adds nothing', () => {
  const game = heresy().play(won(), advance('Anna', 'Melee', 4, 'Duellist', { 'Does it change': 'A' }));
  expect(game.offers(advance('Anna', 'Melee', 4))).toEqual(['Roll again', 'Keep it']);
  expect(
    game
      .copy()
      .play(advance('Anna', 'Melee', 4, 'Roll again', 5, 'Brawler'))
      .marks('Anna'),
  ).toEqual(['Duellist', 'Brawler']);
  expect(game.play(advance('Anna', 'Melee', 4, 'Keep it')).condition('Anna')).toEqual({ forGood: { A: 1 } });
  expect(game.advancesDue('Anna')).toBe(0);
});

test('H13: a hero on the winning side can be captured', () => {
  expect(
    heresy()
      .play(won({ fell: { Anna: [5] } }))
      .condition('Anna'),
  ).toEqual({ open: ['Held by Blues'] });
});

test('H14: a Liberation stays open through battles and sub-eras, until it is played or given up', () => {
  const game = heresy().play(annaRolls(5)).play(won()).play(closePeriod('Two')).play(closePeriod('Three'));
  expect(allMatters(new Evaluator(game.state)).map(({ matter }) => matter.label)).toContain('Held by Blues');
  expect(game.play(settle('Anna', 'liberation', 'abandon')).condition('Anna')).toEqual({ gone: 'Fatality' });
});

test('H15: a drawn Liberation fails, and only the rescuers earn from a Liberation', () => {
  expect(heresy().play(annaRolls(5)).play(drew({ mission })).condition('Anna')).toEqual({ gone: 'Fatality' });
  const game = heresy().play(annaRolls(5)).play(won({ mission }));
  expect([game.canPlay('Anna'), game.advancesDue('Anna'), game.advancesDue('Bram')]).toEqual([true, 1, 3]);
});

test('H17: Primarchs and Special Characters can die, and gain no advances', () => {
  const game = heresy().play(won());
  expect(['Lorgar', 'Erebus'].map(game.advancesDue)).toEqual([0, 0]);
  game.play(won({ fell: { Lorgar: [66], Erebus: [6] } }));
  expect(['Lorgar', 'Erebus'].map((name) => game.get(name).gone)).toEqual(['Fatality', 'Fatality']);
});

test('H18: only a Primarch rolls two dice, keeping the lower and then adding modifiers once', () => {
  const dice = (who) => heresy().asks(drew({ fell: { [who]: [] } })).sides.length;
  expect(['Anna', 'Erebus', 'Lorgar'].map(dice)).toEqual([1, 1, 2]);
  const game = heresy().play(drew({ fell: { Lorgar: [{ Destroyer: true }, 62] } }));
  expect(game.said).toContain('Injury: 6, 2, keeping the lowest, +1 (Destroyer) = 3, Shaken');
});

test('H19: the escape is one unmodified die, which a hero does not get', () => {
  const game = heresy().play(drew({ fell: { Anna: [5], Lorgar: [{ Destroyer: true }, 44, 3] } }));
  expect(game.rolls.map(({ table, total }) => `${table} ${total}`)).toEqual(['Injury 5', 'Injury 5', 'Escape 3']);
  expect(game.matters('Lorgar')).toEqual(['Held by Blues']);
});

test('H21: Wounds stop at 1 and the others at 0', () => {
  const game = heresy()
    .play(edit('Erebus', { stats: { W: '1', T: '1' } }))
    .play(drew({ fell: { Erebus: [5, 6] } }));
  expect([game.stat('Erebus', 'W'), game.stat('Erebus', 'T')]).toEqual([1, 0]);
});

test('H22: a row of Characteristic Increase asks which stat it raises, and the limit', () => {
  const asked = (...answers) =>
    heresy()
      .play(won())
      .asks(advance('Anna', 'Characteristic', 3, 'Tough', ...answers)).label;
  expect([asked(), asked('T')]).toEqual(['Which stat does it raise?', 'The limit for T']);
});

test('H23: the rules and the record say "Fatality" and never "dead", for a captive too', () => {
  const game = heresy()
    .play(annaRolls(5))
    .play(lost({ mission, fell: { Bram: [6] } }));
  expect(game.condition('Anna')).toEqual(game.condition('Bram'));
  expect(JSON.stringify([game.state.campaign.rules, game.said])).not.toMatch(/\bdead\b/i);
  expect(heresy().offers(byHand('Anna', 'setFate'))).toContain('Fatality');
});

test('book rows: a row is typed once, applied, and kept for the campaign', () => {
  const game = heresy().play(won(), advance('Anna', 'Melee', 4, 'Duellist', { 'Does it change': 'WS' }));
  game.play(advance('Cato', 'Melee', 4));
  for (const who of ['Anna', 'Cato']) expect([game.marks(who), game.stat(who, 'WS')]).toEqual([['Duellist'], 6]);
});

test('book rows: a skipped row is noted, and filling it later offers to complete those records', () => {
  const game = heresy().play(won(), advance('Anna', 'Melee', 4, NO_BOOK));
  expect(game.marks('Anna')).toEqual(['Melee Advance, rolled 4']);
  const typed = (...answers) => deed({ kind: 'book', table: 'melee', total: 4 }, 'Duellist', ...answers);
  expect(
    game
      .copy()
      .play(typed({ Complete: false }))
      .marks('Anna'),
  ).toEqual(['Melee Advance, rolled 4']);
  expect(game.copy().play(typed()).marks('Anna')).toEqual(['Duellist']);
  expect(game.play(advance('Cato', 'Melee', 4, 'Duellist')).marks('Anna')).toEqual(['Duellist']);
});

test('book rows: a hero’s own skipped record, completed by a second roll of it, makes that roll a duplicate', () => {
  const game = heresy().play(won(), advance('Anna', 'Melee', 4, NO_BOOK));
  expect(game.play(advance('Anna', 'Melee', 4, 'Duellist', 'Keep it')).marks('Anna')).toEqual(['Duellist']);
});

test('book rows: a row that the dice cannot roll cannot be typed in', () => {
  expect(heresy().obstacle(deed({ kind: 'book', table: 'melee', total: 7 }))).toBe(
    'Melee Advance has no row 7 to type in.',
  );
});
