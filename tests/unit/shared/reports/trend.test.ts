import { expect, test } from 'vitest';
import { battle, force } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { testClub } from '../../support/club.ts';

test('a force that climbs into the top twelve is charted from the start of the campaign', async () => {
  const club = await testClub();
  const seat = await Seat.found(club.call, 'Crowded', 'crusade-of-vengeance');
  const names = Array.from({ length: 14 }, (_, at) => `Force ${at + 1}`);
  await seat.play(...names.map((name) => force(name, `Player of ${name}`)));
  const lines = async () => (await club.call('trends', { campaign: seat.campaign }))[0].lines;
  await seat.play(battle({ win: ['Force 1'], loss: ['Force 14'] }));
  expect((await lines()).map(({ name }) => name)).toEqual(names.slice(0, 12));
  await seat.play(battle({ win: ['Force 14'], loss: ['Force 1'] }));
  await seat.play(battle({ draw: ['Force 14', 'Force 13'] }));
  expect((await lines()).slice(0, 3)).toMatchObject([
    { name: 'Force 14', values: [0, 0, 3, 4] },
    { name: 'Force 1', values: [0, 3, 3, 3] },
    { name: 'Force 13', values: [0, 0, 0, 1] },
  ]);
});
