import { expect, test } from 'vitest';
import { settle } from '../../../../scripts/play/moves.ts';
import { markText } from '../../../../shared/model/condition.ts';
import { drew, heresy } from '../../support/armies.ts';

test('a roll whose book row nobody has typed reads as waiting for the book', () => {
  const game = heresy().play(drew(), settle('Anna', 'advance', 'roll', 'Melee', 4, { 'No book to hand': true }));
  expect(game.get('Anna').marks.map((mark) => markText(game.state.campaign.rules, mark))).toEqual([
    'Melee Advance, rolled 4 (waiting for the book)',
  ]);
});
