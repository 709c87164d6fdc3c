import { expect, test } from 'vitest';
import { battle } from '../../../../scripts/play/moves.ts';
import { findNamed } from '../../../../scripts/play/page.ts';
import { openHistory } from '../../../../shared/journal/history.ts';
import { Ledger, ledger } from '../../support/ledger.ts';

const TWO_WINNERS = 'Opposing sides cannot both have won';
const threeWay = () => ledger().play(battle({ win: ['Ravens'], loss: ['Wolves', 'Foxes'], fell: { Bran: [5] } }));
const wins = (game) => ['Ravens', 'Wolves', 'Foxes'].map((name) => findNamed(game.state, name).record.win);

test('two allies can win a battle, and two opponents cannot', () => {
  expect(wins(ledger().play(battle({ win: [['Ravens', 'Wolves']], loss: ['Foxes'] })))).toEqual([1, 1, 0]);
  expect(() => ledger().play(battle({ win: ['Ravens', 'Wolves'], loss: ['Foxes'] }))).toThrow(TWO_WINNERS);
});

test('a correction of a three-way game can change its winner, but not add a second', () => {
  const game = threeWay();
  const draft = game.reopen(game.slot);
  const [ravens, wolves] = draft.request.battle!.sides;
  wolves.result = 'win';
  expect(() => game.record(draft)).toThrow(TWO_WINNERS);
  ravens.result = 'loss';
  expect(wins(game.record(draft))).toEqual([0, 1, 0]);
});

test('an older file’s battle with two opposing winners needs no review, and its dice can be corrected', () => {
  const { history, journal, slot } = threeWay();
  const older = structuredClone(journal);
  const { request, parts } = older.at(-1)!.content;
  const played = parts.flatMap(({ changes }) => changes).find(({ kind }) => kind === 'played');
  for (const { sides } of [request!.battle!, played as never]) sides[1].result = 'win';
  const game = new Ledger(openHistory(history.origin, older));
  expect(game.review).toEqual([]);
  expect(wins(game.correct(slot, 2))).toEqual([1, 1, 0]);
  expect(findNamed(game.state, 'Bran').marks).toMatchObject([{ label: 'Limp' }]);
});
