import { expect, test } from 'vitest';
import { deed } from '../../../../../scripts/play/moves.ts';
import { placesHeldBy } from '../../../../../shared/model/place-holders.ts';
import { undealt } from '../../../../../shared/play/deeds/deal.ts';
import { nextSeason } from '../../../../../shared/play/season.ts';
import { Game } from '../../../support/game.ts';
import { CATS, DOGS, founded } from './gang.ts';

test('a gang that goes on keeps its territories, and a Generatorium’s Reputation counts once', () => {
  const last = founded();
  const deeds = nextSeason(last.state, { survivors: last.get(CATS).members });
  const next = Game.of(last.state.campaign.rules, ...deeds.map((one) => deed(one)));
  const held = placesHeldBy(next.state, next.get(CATS)).map(({ name }) => name);
  expect({ held, reputation: next.count(CATS, 'reputation') }).toEqual({
    held: ['Settlement of Wire Cats', 'Generatorium'],
    reputation: 2,
  });
  expect(undealt(next.state)).toEqual([next.get(DOGS).id]);
});
