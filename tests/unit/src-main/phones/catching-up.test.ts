import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { battle, editForce } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { patched, stateFrom } from '../../../../shared/model/patch.ts';
import { forceOf, forcesOf } from '../../../../shared/model/state.ts';
import { run } from '../../../../shared/play/run.ts';
import { testClub } from '../../support/club.ts';
import { clubNight, DAY, withPhones } from '../../support/phones.ts';

const GAMES = {
  'crusade-of-vengeance': {},
  'heroes-and-villains': { army: 'Ultramarines', warzones: 'Calth' },
  mousillon: { warbandType: 'Undead' },
  mordheim: { warbandType: 'Possessed' },
};

test.each(Object.entries(GAMES))(
  'in %s, a phone that catches up has the laptop’s campaign, whatever is played or undone',
  async (game, fields) => {
    const club = await testClub();
    const seat = await Seat.found(club.call, 'A club', game);
    const play = new Autoplay(seat, 5);
    for (let number = 0; number < 3; number++) await play.addForce(6, fields);
    const phone = await (await withPhones({ club, campaign: seat.campaign })).admit(forcesOf(seat.state)[0].player);
    const opened = await phone.ask('open');
    let state = stateFrom(opened);
    let { version } = opened;
    for (let evening = 0; evening < 6; evening++) {
      await play.evening();
      if (evening % 3 === 2) seat.apply(await club.call('undo', { campaign: seat.campaign, version: seat.version }));
      const missed = await phone.ask('missed', { since: version });
      for (const { patch } of missed.updates) state = patched(state, patch);
      ({ version } = missed);
      // No player's screen shows these two.
      const { basedOn, rulings, ...rules } = seat.state.campaign.rules;
      expect(state).toEqual({ ...seat.state, campaign: { ...seat.state.campaign, rules } });
    }
  },
);

test('a phone hears of a battle between others, and of a new name', async () => {
  const { table, cy, id } = await clubNight();
  const before = stateFrom(await cy.ask('open'));
  const stream = await cy.listen();
  await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
  await table.play(DAY, editForce('Ravens', { name: 'Rooks' }));
  const updates = () =>
    [...stream.text.matchAll(/^data: (.*)\n/gm)].flatMap(([, data]) => JSON.parse(data).update ?? []);
  await expect.poll(updates).toHaveLength(2);
  const after = updates().reduce((now, { patch }) => patched(now, patch), before);
  expect(forceOf(after, id('Rooks'))).toMatchObject({ name: 'Rooks', record: { win: 1, draw: 0, loss: 0 } });
});

test('a battle that belongs before a later one comes out on a phone as on the laptop', async () => {
  const { table, cy } = await clubNight();
  const draft = table.draft(DAY, battle({ win: ['Crows'], loss: ['Wolves'] }));
  await table.play('2026-03-01', battle({ win: ['Wolves'], loss: ['Crows'] }));
  const partsFor = async (asker) => run(stateFrom(await asker.ask('stateBefore', { draft })), draft).parts;
  expect(await partsFor(cy)).toEqual(await partsFor(table));
});
