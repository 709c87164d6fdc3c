import { expect, test } from 'vitest';
import { force } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { clubNight, send } from '../../support/phones.ts';

/** Ann is admitted to Ashes, and phones are then let into Embers, where she plays too. */
async function twoCampaigns() {
  const night = await clubNight();
  const { club, campaign: ashes } = night.table;
  const seat = await Seat.found(club.call, 'Embers', 'mousillon');
  await seat.play(force('Rooks', 'Ann'));
  const embers = seat.campaign;
  const { open } = await club.call('letPhonesJoin', { campaign: embers });
  const { key } = night.ann;
  async function post(path, campaign, input?) {
    const { status, text } = await send(open.url, `${path}?seat=${key}&campaign=${campaign}`, {
      body: JSON.stringify({ input }),
    });
    return { status, ...JSON.parse(text) };
  }
  const waiting = async () => (await night.room.seated()).filter(({ isAdmitted }) => !isAdmitted);
  return {
    ...night,
    club,
    ashes,
    embers,
    open,
    post,
    waiting,
    opens: async (campaign, through = campaign) => (await post('/api/open', through, { campaign })).ok,
    askToJoinEmbers: () => post('/join', embers, { player: seat.state.campaign.players[0], key }),
    admit: async () => club.call('admitPhone', { phone: (await waiting())[0].id }),
  };
}

test('one code serves two campaigns, and a key opens only those that it was admitted to', async () => {
  const { room, ashes, embers, open, post, waiting, opens, askToJoinEmbers, admit } = await twoCampaigns();
  expect(open.url).toBe(room.url);
  expect((await post('/welcome', embers)).value).toMatchObject({
    name: 'Embers',
    others: [{ name: 'Ashes', hasSeat: true }],
  });
  const access = async () => ({
    ashes: await opens(ashes),
    embers: await opens(embers),
    embersByTheOtherSeat: await opens(embers, ashes),
  });
  expect(await access()).toEqual({ ashes: true, embers: false, embersByTheOtherSeat: false });
  await askToJoinEmbers();
  expect(await waiting()).toMatchObject([{ campaign: embers, name: 'Ann' }]);
  expect(await access()).toEqual({ ashes: true, embers: false, embersByTheOtherSeat: false });
  await admit();
  expect(await access()).toEqual({ ashes: true, embers: true, embersByTheOtherSeat: false });
});

test('turning one campaign off leaves the other on, and tells a stranger nothing more of it', async () => {
  const { club, ashes, embers, post, opens, askToJoinEmbers, admit } = await twoCampaigns();
  await askToJoinEmbers().then(admit);
  await club.call('stopPhones', { campaign: embers });
  expect({ ashes: await opens(ashes), embers: await opens(embers) }).toEqual({ ashes: true, embers: false });
  expect(JSON.stringify(await post('/welcome', embers))).not.toContain('Embers');
  expect(await askToJoinEmbers()).toMatchObject({ status: 400 });
});

test('taking back a request keeps the other seat, but a phone that is handed on loses both', async () => {
  const { ashes, embers, post, opens, askToJoinEmbers, admit } = await twoCampaigns();
  await askToJoinEmbers();
  await post('/leave', embers);
  expect(await opens(ashes)).toBe(true);
  await askToJoinEmbers().then(admit);
  await post('/leave', embers);
  expect({ ashes: await opens(ashes), embers: await opens(embers) }).toEqual({ ashes: false, embers: false });
});
