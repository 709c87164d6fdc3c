import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { battle, force } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { testClub } from '../../support/club.ts';

test('the chart that is kept up step by step is the one drawn afresh, through undos and strikes', async () => {
  const club = await testClub();
  const seat = await Seat.found(club.call, 'Charted', 'mordheim');
  const { campaign } = seat;
  const play = new Autoplay(seat, 3);
  const chart = () => club.call('trends', { campaign });
  for (let force = 0; force < 3; force++) await play.addForce(4);
  for (let round = 0; round < 6; round++) {
    await play.evening(chart);
    for (let undos = play.chance.between(0, 6); undos > 0 && seat.state.campaign.battles > round / 2; undos--) {
      seat.apply(await club.call('undo', { campaign, version: seat.version }));
      await chart();
    }
    const { entries } = await club.call('chronicle', { campaign, skip: 0, take: 500 });
    const first = entries.findLast(({ isBattle }) => isBattle);
    if (round === 4) seat.apply(await club.call('strike', { campaign, slot: first.slot, reason: '' }));
    const kept = await chart();
    await club.restart();
    expect(kept).toEqual(await chart());
  }
  expect((await chart())[0].battles.length).toBeGreaterThan(2);
});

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
