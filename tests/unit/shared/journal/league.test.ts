import { describe, expect, test } from 'vitest';
import { deed } from '../../../../scripts/play/moves.ts';
import { standingsOf } from '../../../../shared/model/standings.ts';
import { beats, ledger, mergedAfter, ulfRolls } from '../../support/ledger.ts';

const ranking = (more) =>
  deed({ kind: 'campaign', league: { counts: 'total', bye: 0, scores: true, tieBreaks: ['difference'], ...more } });

const asFriendly = (draft, friendly = true) => Object.assign(draft.request.battle, { friendly });
const withScores = (draft, scores) => draft.request.battle.sides.forEach((side, at) => (side.score = scores[at]));
const altered = (move, alter) => (page) => {
  move(page);
  alter(page.draft);
  page.redraw();
};
const friendly = (move) => altered(move, asFriendly);
const scored = (move, ...scores) => altered(move, (draft) => withScores(draft, scores));

function corrected(game, slot, alter) {
  const draft = game.reopen(slot);
  alter(draft);
  return game.record(draft);
}

const points = ({ state }, by?) => Object.fromEntries(standingsOf(state, by).map(({ name, points }) => [name, points]));
const order = ({ state }) => standingsOf(state).map(({ name }) => name);
const limps = (game) => game.get('Ulf').marks.map(({ label }) => label);

describe('a friendly', () => {
  test('that was recorded as a league game loses its points by a correction, keeps its injury, and regains them by Undo', () => {
    const game = ledger().play(ulfRolls(2));
    corrected(game, game.slot, asFriendly);
    expect(points(game).Wolves).toBe(0);
    expect(points(game, 'player').Bob).toBe(0);
    expect(limps(game)).toEqual(['Limp']);
    expect(points(game.undo()).Wolves).toBe(3);
  });

  test('stays one when its dice are corrected, and scores once it is unticked', () => {
    const game = ledger().play(friendly(ulfRolls(2)));
    const { slot } = game;
    expect(points(game.correct(slot, 5)).Wolves).toBe(0);
    expect(points(corrected(game, slot, (draft) => asFriendly(draft, false))).Wolves).toBe(3);
  });

  test('from another laptop scores nothing, and injures once though both recorded it', () => {
    const game = mergedAfter([friendly(ulfRolls(2))], [friendly(ulfRolls(2))]);
    expect(points(game).Wolves).toBe(0);
    expect(limps(game)).toEqual(['Limp']);
  });

  test('that one laptop ticked and the other did not counts once, and review shows both', () => {
    const game = mergedAfter([friendly(ulfRolls(5))], [ulfRolls(5)]);
    expect(game.state.campaign.battles).toBe(1);
    const shown = game.review.flatMap(({ double }) => double.rows.flat().map(({ summary }) => summary.join()));
    expect(shown.map((summary) => /friendly/i.test(summary)).sort()).toEqual([false, true]);
  });
});

describe('scores', () => {
  // The Wolves and the Foxes each beat the Ravens, so only the margin parts them.
  const wolvesWin = scored(beats('Wolves', 'Ravens'), '5', '4');
  const foxesWin = scored(beats('Foxes', 'Ravens'), '6', '2');

  test('that are corrected change who is ahead', () => {
    const game = ledger().each(ranking({}), foxesWin, wolvesWin);
    expect(order(game)).toEqual(['Foxes', 'Wolves', 'Ravens']);
    corrected(game, game.slot, (draft) => withScores(draft, ['9', '4']));
    expect(order(game)).toEqual(['Wolves', 'Foxes', 'Ravens']);
  });

  test('from two laptops rank one table, and those of a battle that both recorded count once', () => {
    const byThree = scored(beats('Wolves', 'Ravens'), '5', '2');
    const game = mergedAfter([byThree], [byThree, foxesWin], [ranking({})]);
    expect(order(game)).toEqual(['Foxes', 'Wolves', 'Ravens']);
  });

  test('that two laptops typed differently are both shown in review', () => {
    const game = mergedAfter([wolvesWin], [scored(beats('Wolves', 'Ravens'), '7', '4')], [ranking({})]);
    const shown = game.review.flatMap(({ double }) => double.rows.flat().flatMap(({ summary }) => summary)).join();
    expect(shown).toContain('5–4');
    expect(shown).toContain('7–4');
  });

  test('outlast a correction that is made after the club has stopped asking for them', () => {
    const game = ledger().each(ranking({}), wolvesWin, scored(beats('Foxes', 'Ravens', { Ulf: [2] }), '6', '2'));
    const { slot } = game;
    game.play(ranking({ scores: false })).correct(slot, 5);
    expect(order(game)).toEqual(['Foxes', 'Wolves', 'Ravens']);
    expect(game.review).toEqual([]);
  });
});

describe('how the table is ranked', () => {
  const twoWins = [beats('Wolves', 'Ravens'), beats('Wolves', 'Foxes')];

  test('on one laptop also ranks what the other played', () => {
    const game = mergedAfter([ranking({ counts: { best: 1 } })], twoWins);
    expect(points(game).Wolves).toBe(3);
    expect(game.review).toEqual([]);
  });

  test('in two ways on two laptops is by the later, and review says so', () => {
    const game = mergedAfter([ranking({ counts: 'average' })], [ranking({ counts: 'total' })], twoWins);
    expect(points(game).Wolves).toBe(6);
    expect(game.review.map(({ objections }) => objections)).toEqual([[expect.stringContaining('overrules')]]);
  });

  test('can be struck out after later battles, which all count again and need no review', () => {
    const game = ledger().play(ranking({ counts: { best: 1 } }));
    const { slot } = game;
    game.each(...twoWins).strike(slot);
    expect(points(game).Wolves).toBe(6);
    expect(game.review).toEqual([]);
  });
});
