import { expect, test, vi } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { battle, deed, editForce, rollOn } from '../../../../scripts/play/moves.ts';
import { playOut, Seat } from '../../../../scripts/play/seat.ts';
import { localDay } from '../../../../shared/base/words.ts';
import { gamesToPlay } from '../../../../shared/model/fixtures.ts';
import { outlinedIn, requireRosters, RosterMissing } from '../../../../shared/model/outline.ts';
import { patched, stateFrom } from '../../../../shared/model/patch.ts';
import { placesOf } from '../../../../shared/model/places.ts';
import { GROUPINGS, standingsOf } from '../../../../shared/model/standings.ts';
import { forceOf, forcesOf, membersOf } from '../../../../shared/model/state.ts';
import { briefingOf } from '../../../../shared/planning/game-text.ts';
import { ratingsOf } from '../../../../shared/planning/ratings.ts';
import { forcesBehind } from '../../../../shared/play/excerpt.ts';
import { playerOwning } from '../../../../shared/play/parties.ts';
import { run, summaryOf } from '../../../../shared/play/run.ts';
import { Evaluator } from '../../../../shared/rules/evaluator.ts';
import { mattersAgainst, mattersOfForce } from '../../../../shared/rules/matters.ts';
import { fieldSuggestions, suggestionsFor } from '../../../../shared/rules/suggestions.ts';
import { outgrowPhones } from '../../support/big-club.ts';
import { testClub } from '../../support/club.ts';
import { clubNight, DAY, withPhones } from '../../support/phones.ts';

const EVENINGS = 12;
const TODAY = localDay(new Date());
const GAMES = {
  'crusade-of-vengeance': () => ({}),
  'heroes-and-villains': (number) => ({ army: 'Ultramarines', warzones: `Calth, Moon ${number}` }),
  mousillon: () => ({ warbandType: 'Undead' }),
  mordheim: () => ({ warbandType: 'Possessed' }),
};

const night = (date, forces) =>
  ({
    kind: 'night',
    night: {
      date,
      round: 1,
      odd: 'bye',
      present: forces.map(({ player }) => ({ player })),
      fixtures: [{ table: 1, forces: forces.map(({ id }) => id), why: '' }],
    },
  }) as const;

const namesInOutline = (state) => outlinedIn(state).map((id) => forceOf(state, id).name);

/** What `read` gives once the phone has fetched what it stops for, and the state that it then has. */
async function fetching(phone, state, read) {
  try {
    return { state, value: read(state) };
  } catch (error) {
    if (!(error instanceof RosterMissing)) throw error;
    const { patch } = await phone.ask('rosters', { forces: [error.force.id] });
    return fetching(phone, patched(state, patch), read);
  }
}

/** All that the screens read of the whole club, which must take no roster. */
function surveyOf(world) {
  const { marks = [], fields = [] } = world.campaign.rules;
  return {
    standings: GROUPINGS.map((by) => standingsOf(world, by)),
    places: placesOf(world),
    games: gamesToPlay(world, [], TODAY),
    details: marks.map(({ id }) => suggestionsFor(world, id)),
    values: fields.filter(({ type }) => type === 'text' || type === 'list').map((one) => fieldSuggestions(world, one)),
  };
}

function businessOf(world, id) {
  const evaluator = new Evaluator(world);
  const force = forceOf(world, id);
  return {
    roster: [force, ...membersOf(world, force)],
    matters: [...mattersOfForce(evaluator, force), ...mattersAgainst(evaluator, force)],
    briefings: gamesToPlay(world, [], TODAY).map((game) => briefingOf(world, game)),
  };
}

function outcomeOf(world, draft, startedBy) {
  requireRosters(world, forcesBehind(world, draft, startedBy));
  const { title, sections, parts, problems } = run(world, draft);
  return { title, sections, parts, problems };
}

test.each(Object.entries(GAMES))(
  'in %s, a phone with most forces in outline works out what the laptop does, whatever is played or undone',
  async (game, fieldsOf) => {
    const club = await testClub();
    const seat = await Seat.found(club.call, 'A big club', game);
    const play = new Autoplay(seat, 5);
    for (let number = 0; number < 5; number++) await play.addForce(6, fieldsOf(number));
    const horde = await outgrowPhones(seat, fieldsOf(5));
    const players = forcesOf(seat.state).filter(({ id }) => id !== horde);
    const [own, other] = players;
    vi.spyOn(play, 'twoForces').mockImplementation(() => {
      const first = play.chance.pick(players);
      const second = play.chance.pick(players.filter((force) => force !== first));
      return [forceOf(seat.state, first.id), forceOf(seat.state, second.id)];
    });
    const phone = await (await withPhones({ club, campaign: seat.campaign })).admit(own.player);
    const opened = await phone.ask('open');
    let state = stateFrom(opened);
    let { version } = opened;

    async function catchUp() {
      const missed = await phone.ask('missed', { since: version });
      for (const { patch } of missed.updates) state = patched(state, patch);
      ({ version } = missed);
      expect(surveyOf(state)).toEqual(surveyOf(seat.state));
      const id = play.chance.pick(players).id;
      expect((await fetching(phone, state, (world) => businessOf(world, id))).value).toEqual(
        businessOf(seat.state, id),
      );
    }

    const record = seat.record.bind(seat);
    let compared = 0;
    vi.spyOn(seat, 'record').mockImplementation(async (draft, answer) => {
      // Every other step is missed, so that the phone also takes several updates at once.
      if (play.chance.oneIn(2)) return record(draft, answer);
      await catchUp();
      playOut(seat.state, draft, answer ?? (() => undefined));
      const [first] = draft.request.deeds as { subject?: string; force?: string }[];
      const read = (world) => outcomeOf(world, draft, playerOwning(seat.state, first?.subject ?? first?.force));
      const onThePhone = await fetching(phone, state, read);
      expect(onThePhone.value).toEqual(read(seat.state));
      expect(outlinedIn(onThePhone.state)).toContain(horde);
      compared++;
      return record(draft, answer);
    });

    for (let evening = 0; evening < EVENINGS; evening++) {
      if (evening % 4 === 1) await seat.record(seat.draft([night(`2020-01-${10 + evening}`, play.twoForces())]));
      if (evening === EVENINGS / 2) {
        await catchUp();
        state = patched(state, (await phone.ask('rosters', { forces: [other.id] })).patch);
      }
      await play.evening();
      if (evening % 3 === 2) seat.apply(await club.call('undo', { campaign: seat.campaign, version: seat.version }));
    }
    await catchUp();
    expect(compared).toBeGreaterThan(EVENINGS / 2);
    expect(outlinedIn(state)).toHaveLength(4);
  },
);

test('a small club comes whole, and a big one with the player’s own roster, the next opponent’s and those of open battles', async () => {
  const { table, ann, bob, cy, id, fight } = await clubNight();
  const wholeOn = async (phone) => {
    const state = stateFrom(await phone.ask('open'));
    return forcesOf(state).flatMap(({ name }) => (namesInOutline(state).includes(name) ? [] : name));
  };
  expect(await wholeOn(cy)).toEqual(['Ravens', 'Wolves', 'Crows']);
  await outgrowPhones(await Seat.take(table.club.call, table.campaign), { warbandType: 'Undead' });
  await table.refresh();
  expect(await wholeOn(cy)).toEqual(['Crows']);
  await table.play(DAY, deed(night(TODAY, ['Wolves', 'Crows'].map(table.named))));
  await fight();
  expect(await Promise.all([ann, bob, cy].map(wholeOn))).toEqual([
    ['Ravens', 'Wolves'],
    ['Ravens', 'Wolves', 'Crows'],
    ['Wolves', 'Crows'],
  ]);
  expect(JSON.stringify(await cy.ask('open'))).not.toContain(id('Ulf'));
});

/** A big club, in which Cy's phone has only the Crows. */
async function bigNight() {
  const night = await clubNight();
  await outgrowPhones(await Seat.take(night.table.club.call, night.table.campaign), { warbandType: 'Undead' });
  await night.table.refresh();
  return { ...night, state: stateFrom(await night.cy.ask('open')) };
}

test('a rating is never worked out from an outline: the phone stops for the roster, or is told the laptop’s figure', async () => {
  const { table, cy, id, state } = await bigNight();
  const whole = await table.refresh();
  expect(() => ratingsOf(state, [forceOf(state, id('Ravens'))])).toThrow('The roster of Ravens is not on this phone');
  expect((await cy.ask('measures')).byForce).toEqual(Object.fromEntries(ratingsOf(whole, forcesOf(whole))!));
});

test('news of a battle between others keeps their outlines right, and carries no night that is over', async () => {
  const { table, cy, id, state } = await bigNight();
  await table.play('2026-01-10', battle({ win: ['Wolves'], loss: ['Ravens'] }));
  const before = stateFrom(await cy.ask('open'));
  const stream = await cy.listen();
  await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
  await table.play(DAY, editForce('Ravens', { name: 'Rooks' }));
  const updates = () =>
    [...stream.text.matchAll(/^data: (.*)\n/gm)].flatMap(([, data]) => JSON.parse(data).update ?? []);
  await vi.waitFor(() => expect(updates()).toHaveLength(2));
  const after = updates().reduce((now, { patch }) => patched(now, patch), before);
  expect(forceOf(after, id('Rooks'))).toMatchObject({ name: 'Rooks', record: { win: 1, draw: 0, loss: 1 } });
  expect(outlinedIn(after)).toEqual(outlinedIn(state));
  expect(after.holders.has(id('Ulf'))).toBe(false);
  expect(after.campaign.meetings).toEqual([]);
});

test('a battle that belongs before a later one is sent the past of only the rosters that the phone has', async () => {
  const { table, cy, id, state } = await bigNight();
  const draft = table.draft(DAY, battle({ win: ['Crows'], loss: ['Wolves'] }));
  await table.play('2026-03-01', battle({ win: ['Wolves'], loss: ['Crows'] }));
  const outlined = outlinedIn(state).filter((force) => force !== id('Wolves'));
  const past = stateFrom(await cy.ask('stateBefore', { draft, outlined }));
  expect(outlinedIn(past)).toEqual(outlined);
  expect(run(past, draft).parts).toEqual(run(stateFrom(await table.ask('stateBefore', { draft })), draft).parts);
});

test('a phone knows the places and the blank book rows of characters that it lacks, and fetches only those whom a new row completes', async () => {
  const club = await testClub();
  const seat = await Seat.found(club.call, 'A big club', 'heroes-and-villains');
  const play = new Autoplay(seat, 1);
  const fields = { army: 'Ultramarines', warzones: 'Calth' };
  const [own, other] = [await play.addForce(0, fields), await play.addForce(0, fields)];
  const horde = await outgrowPhones(seat, fields);
  const anna = { ...play.recruit(own), name: 'Anna' };
  const boris = { ...play.recruit(other), name: 'Boris', fields: { warzone: 'Far Moon' } };
  await seat.record(seat.draft([anna, boris]), play.answer);
  await seat.play(rollOn('Boris', 'melee', 4, { 'No book': true }));
  const phone = await (await withPhones({ club, campaign: seat.campaign })).admit(forceOf(seat.state, own).player);
  const state = stateFrom(await phone.ask('open'));
  expect(placesOf(state).map(({ name }) => name)).toEqual(['Calth', 'Far Moon']);
  expect(suggestionsFor(state, 'warzones')).toEqual(['Calth', 'Far Moon']);

  const draft = seat.draft([{ kind: 'table', subject: anna.id, table: 'melee' }]);
  const { parts } = playOut(seat.state, draft, (prompt, outcome) =>
    prompt.kind === 'dice' ? [4] : play.answer(prompt, outcome),
  );
  expect(summaryOf(parts).join()).toContain('Boris');
  const onThePhone = await fetching(phone, state, (world) => run(world, draft).parts);
  expect(onThePhone.value).toEqual(parts);
  expect(outlinedIn(onThePhone.state)).toEqual([horde]);
});
