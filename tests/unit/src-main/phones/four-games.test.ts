import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { aftermath, buy, hire, muster, pass, sell } from '../../../../scripts/play/list-moves.ts';
import { Page } from '../../../../scripts/play/page.ts';
import { playOut, Seat } from '../../../../scripts/play/seat.ts';
import { forcesOf, livingOf } from '../../../../shared/model/state.ts';
import { overridesIn } from '../../../../shared/play/confirmations.ts';
import { playerOwning } from '../../../../shared/play/parties.ts';
import { obstacle } from '../../../../shared/play/run.ts';
import { testClub } from '../../support/club.ts';
import { withPhones } from '../../support/phones.ts';

const BATTLES = 14;
const warbands = ['Undead', 'Possessed'].map((warbandType) => ({ warbandType }));
const GAMES = {
  'crusade-of-vengeance': [{}, {}],
  'heroes-and-villains': ['Ultramarines', 'Word Bearers'].map((army) => ({ army, warzones: 'Calth' })),
  mousillon: warbands,
  mordheim: warbands,
};

/** Each player has a phone, and the organiser confirms only what goes against a rule. */
async function playersOn(club, seat) {
  const room = await withPhones({ club, campaign: seat.campaign });
  const phones = new Map();
  for (const player of seat.state.campaign.players) phones.set(player, await room.admit(player));

  /** Enters a finished draft as its players would, and expects the campaign that it gives on the laptop. */
  return async function enter(starter, draft, outcome) {
    const { slot, request } = draft;
    const { battle } = request;
    const blank = battle && { ...request, battle: { ...battle, casualties: {}, putOff: [] } };
    await phones.get(starter).begin({ ...draft, request: blank ?? request, inputs: {} });
    for (const [player, phone] of battle ? phones : [[starter, phones.get(starter)]]) {
      const isOwn = (id) => !battle || (playerOwning(outcome.world, id) ?? starter) === player;
      await phone.edit(slot, (typed) => {
        for (const [id, fell] of Object.entries(battle?.casualties ?? {}))
          if (isOwn(id)) typed.request.battle.casualties[id] = fell;
        typed.request.battle?.putOff.push(...battle.putOff.filter(isOwn));
        for (const { key, part } of outcome.sections) {
          for (const [path, input] of Object.entries(draft.inputs))
            if (path.startsWith(`${key}/`) && isOwn(part.who?.id)) typed.inputs[path] = input;
        }
      });
    }
    const [other] = [...phones.values()].filter(({ player }) => player !== starter);
    const breaksARule = overridesIn(outcome).length > 0;
    const confirm = (phone) => (breaksARule ? room.organiser : phone).confirm(slot, phone.player);
    const isAlone = await confirm(phones.get(starter));
    if (!isAlone) expect(await confirm(other)).toBe(true);
    seat.state = (await Seat.take(club.call, seat.campaign)).state;
    seat.version = slot;
    const comparable = (world) =>
      forcesOf(world).map(({ lastBattle, ...force }) => [force, force.members.map((id) => world.holders.get(id))]);
    expect(comparable(seat.state)).toEqual(comparable(outcome.world));
    return isAlone;
  };
}

test.each(Object.entries(GAMES))(
  '%s is played from two phones: battles, aftermaths, captives and recruits',
  async (game, forces) => {
    const club = await testClub();
    const seat = await Seat.found(club.call, 'By phone', game);
    const play = new Autoplay(seat, 3);
    for (const fields of forces) await play.addForce(8, fields);
    const enter = await playersOn(club, seat);
    const done = [];
    let slots = 0;
    async function attempt(player, intents, battle?) {
      const draft = { ...seat.draft(intents, battle), slot: `slot${++slots}` };
      const outcome = playOut(seat.state, draft, play.answer);
      if (obstacle(outcome) || outcome.parts.length === 0) return;
      const isAlone = await enter(player, draft, outcome);
      done.push(`${intents[0]?.kind ?? 'battle'} ${isAlone ? 'alone' : 'together'}`);
    }
    for (let played = 0; played < BATTLES; played++) {
      const sides = play.twoForces();
      await attempt(sides[0].player, [], play.battleBetween(sides[0].id, sides[1].id));
      for (const { id, player } of sides) {
        for (const intent of [...play.settlements(id), ...play.errands(id)]) await attempt(player, [intent]);
        if (livingOf(seat.state, seat.state.holders.get(id) as never).length < 8)
          await attempt(player, [{ ...play.recruit(id, false), id: `new${slots}` }]);
      }
    }
    expect(done).toEqual(expect.arrayContaining(['battle together', 'settle together', 'recruit alone']));
  },
);

test.each(['mordheim', 'mousillon'])('a player hires, buys, hands over and sells alone in %s', async (game) => {
  const club = await testClub();
  const seat = await Seat.found(club.call, 'By phone', game);
  await seat.play(
    muster('Band', 'Pat', 'Reikland', [
      ['Captain', '', { name: 'Chief' }],
      ['Warrior', '', { models: 2 }],
    ]),
  );
  const enter = await playersOn(club, seat);
  const pages = [
    hire('Band', ['Champion', 'Sword', { name: 'Second' }]),
    aftermath('Band', buy('Band', 'Axe'), pass('Band', 'Axe', 'Chief'), sell('Second', 'Sword')),
  ];
  for (const [index, move] of pages.entries()) {
    const { draft, outcome } = new Page(seat.state, `slot${index}`, '', [move]);
    expect(await enter(seat.state.campaign.players[0], draft, outcome)).toBe(true);
  }
});
