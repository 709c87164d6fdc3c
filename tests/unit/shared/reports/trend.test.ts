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
  await seat.play(battle({ win: ['Force 1'], loss: ['Force 2'] }));
  expect((await lines()).map(({ name }) => name)).toEqual(names.slice(0, 12));
  await seat.play(battle({ win: ['Force 14'], loss: ['Force 1'] }));
  await seat.play(battle({ draw: ['Force 14', 'Force 13'] }));
  expect((await lines()).slice(0, 3)).toMatchObject([
    { name: 'Force 1', values: [0, 3, 6, 6, 6] },
    { name: 'Force 14', values: [0, 0, 0, 3, 4] },
    { name: 'Force 13', values: [0, 0, 0, 0, 1] },
  ]);
});

test('a chart waits for a second battle, and for a line that moves', async () => {
  const club = await testClub();
  const seat = await Seat.found(club.call, 'Early', 'crusade-of-vengeance');
  await seat.play(force('Reds', 'Ann'));
  const charts = () => club.call('trends', { campaign: seat.campaign });
  await seat.play(battle({ win: ['Reds'], loss: ['Orks'] }));
  expect(await charts()).toEqual([]);
  await seat.play(battle({ win: ['Orks'], loss: ['Reds'] }));
  expect(await charts()).toHaveLength(1);

  const beaten = await Seat.found(club.call, 'Beaten', 'crusade-of-vengeance');
  await beaten.play(force('Reds', 'Ann'));
  for (const foe of ['Orks', 'Eldar']) await beaten.play(battle({ win: [foe], loss: ['Reds'] }));
  expect(await club.call('trends', { campaign: beaten.campaign })).toEqual([]);
});
