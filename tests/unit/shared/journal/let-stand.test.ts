import { expect, test } from 'vitest';
import { act, rollOn } from '../../../../scripts/play/moves.ts';
import { openHistory } from '../../../../shared/journal/history.ts';
import { Ledger, ledger } from '../../support/ledger.ts';

/** Ulf's purchase is held back by his death, and is let stand in a release whose replay came to another hash. */
function reviewedInAnotherRelease() {
  const game = ledger();
  const [ulf, inga] = ['Ulf', 'Inga'].map((name) => game.play(rollOn(name, 'injury', 5)).slot);
  const purchase = game.play(act('Ulf', 'buy'), act('Inga', 'buy')).slot;
  const apart = game.takeHome();
  const journal = structuredClone(game.correct(ulf, 1).accept(purchase).journal);
  journal.at(-1)!.content.accepted!++;
  return { game: new Ledger(openHistory(game.history.origin, journal)), apart, inga, purchase };
}

test('what a reviewer let stand is not listed again by a later release, or after play goes on', () => {
  const { game } = reviewedInAnotherRelease();
  expect(game.review).toEqual([]);
  expect(game.play(act('Inga', 'buy')).review).toEqual([]);
  expect(game.undo().review).toEqual([]);
});

test('it is listed again once something before it is corrected, here or on another laptop meanwhile', () => {
  const here = reviewedInAnotherRelease();
  expect(here.game.correct(here.inga, 1).review).toMatchObject([{ slot: here.purchase, counts: 'none' }]);
  const { game, apart, inga, purchase } = reviewedInAnotherRelease();
  expect(game.mergeIn(apart.correct(inga, 1)).review).toMatchObject([{ slot: purchase, counts: 'none' }]);
});
