import { expect, test } from 'vitest';
import { Seat } from '../../../../../scripts/play/seat.ts';
import { testClub } from '../../../support/club.ts';

test('a new campaign counts victory points as the book does: only games score, and ties are shared', async () => {
  const { state } = await Seat.found((await testClub()).call, 'The front', 'trench-crusade');
  expect(state.campaign.league).toMatchObject({ counts: 'total', bye: 0, tieBreaks: [] });
});
