import { expect, test } from 'vitest';
import { byHand, deed } from '../../../../scripts/play/moves.ts';
import { heresy, mordheim } from '../../support/armies.ts';

test('adjusting a named counter asks only for its new figure', () => {
  const game = mordheim();
  const adjust = deed({ kind: 'hand', subject: game.get('Reds').id, move: 'setCounter', counter: 'gold' }, 77);
  expect(game.play(adjust).get('Reds').counters.gold).toBe(77);
});

test('emptying the rules’ lists takes nothing from a roster', () => {
  const game = heresy().play(byHand('Anna', 'addItem', 'Phase-walker'));
  const catalogues = game.state.campaign.rules.catalogues.map((catalogue) => ({ ...catalogue, entries: [] }));
  game.play(deed({ kind: 'campaign', rules: { catalogues } }));
  expect([game.items('Anna'), game.field('Anna', 'points')]).toEqual([['Bolter', 'Phase-walker'], 165]);
});
