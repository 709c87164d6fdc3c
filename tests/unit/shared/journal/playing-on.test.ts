import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { match } from '../../../../scripts/play/list-moves.ts';
import { deed } from '../../../../scripts/play/moves.ts';
import { forcesOf, livingOf } from '../../../../shared/model/state.ts';
import { hasUnmatched } from '../../../../shared/play/unmatched.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { GAMES, opened, sample } from '../../support/format-1.ts';
import * as format2 from '../../support/format-2.ts';
import { rulesOf } from '../../support/laptops.ts';
import { windowOn } from '../../support/table.ts';

const likeliest = ({ options }) => options[0].value;
const livingIn = ({ seat: { state } }) => forcesOf(state).flatMap((force) => livingOf(state, force));
const profiles = (table) => livingIn(table).map(({ name, stats, items }) => [name, stats, items.map((it) => it.name)]);

/** The sample with the rules update taken and, where the game has lists, every force matched to them. */
async function upToDate(game) {
  const table = await opened(await sample(`${game}.muster`));
  const { edits } = await table.ask('rulesUpdate');
  await table.play('2026-12-01', deed({ kind: 'campaign', update: true, ruleEdits: edits }));
  for (const { name } of forcesOf(table.seat.state).filter((force) => hasUnmatched(table.seat.state, force)))
    await table.play('2026-12-01', match(name, likeliest as never));
  return table;
}

/** A battle and each side's aftermath. */
async function evening({ seat }, seed, date) {
  const play = new Autoplay(seat, seed);
  const [first, second] = play.twoForces().map(({ id }) => id) as [string, string];
  await seat.record(seat.draft([], { ...play.battleBetween(first, second), date }), play.answer);
  for (const force of [first, second]) for (const intent of play.settlements(force)) await play.attempt([intent]);
}

test.each(['mordheim', 'mousillon'])('matching format 1 warbands of %s to the lists changes nobody', async (game) => {
  const table = await upToDate(game);
  const { state } = table.seat;
  expect(forcesOf(state).filter((force) => hasUnmatched(state, force))).toEqual([]);
  expect(livingIn(table).filter(({ listed }) => listed && listed !== '-').length).toBeGreaterThan(10);
  expect(profiles(table)).toEqual(profiles(await opened(await sample(`${game}.muster`))));
});

test.each(GAMES)('an updated format 1 campaign of %s plays on, into its next season', async (game) => {
  const table = await upToDate(game);
  const { battles } = table.seat.state.campaign;
  for (const seed of [1, 2]) await evening(table, seed, `2026-12-0${seed + 1}`);
  expect([table.seat.state.campaign.battles, await table.ask('review')]).toEqual([battles + 2, []]);

  const survivors = livingIn(table).map(({ id }) => id);
  const next = await windowOn(table.club, await table.ask('nextSeason', { id: 'next', name: 'Next', survivors }));
  expect(rulesOf(next).basedOn).toEqual(rulesOf(table).basedOn);
  const lasting = (season) => livingIn(season).map(({ name, listed, counters }) => [name, listed, counters['xp'] ?? 0]);
  expect(lasting(next)).toEqual(lasting(table));
  await evening(next, 3, '2026-12-09');
  const after = [next.seat.state.campaign.battles, await next.ask('review'), await next.ask('rulesUpdate')];
  expect(after).toEqual([1, [], null]);
});

test.each(format2.CAMPAIGNS)('the format 2 sample %s takes the rules update, and plays on', async (name) => {
  const table = await opened(await format2.sample(`${name}.muster`));
  const before = { living: profiles(table), review: (await table.ask('review')).map(({ slot }) => slot) };
  const { edits } = await table.ask('rulesUpdate');
  await table.play('2026-12-01', deed({ kind: 'campaign', update: true, ruleEdits: edits }));
  expect(profiles(table)).toEqual(before.living);
  expect(rulesOf(table).procedures).toEqual(builtInRules(rulesOf(table).id).procedures);
  expect(await table.ask('rulesUpdate')).toBeNull();

  const { battles } = table.seat.state.campaign;
  await evening(table, 1, '2030-01-01');
  expect(table.seat.state.campaign.battles).toBe(battles + 1);
  expect((await table.ask('review')).map(({ slot }) => slot)).toEqual(before.review);
});

test.each(GAMES)('a format 1 battle of %s is corrected after the update, and only that is reviewed', async (game) => {
  const table = await upToDate(game);
  await evening(table, 1, '2026-12-02');
  const before = table.seat.state;
  const { journal } = JSON.parse(await sample(`${game}.muster`));
  const battles = journal.filter(({ content }) => content.request?.battle?.scenario);
  expect(battles.length).toBeGreaterThan(3);

  for (const { slot } of battles) {
    const draft = await table.ask('reopen', { slot });
    await table.seat.record({ ...draft, request: { ...draft.request, note: 'In the rain' } }, undefined, 'Forgot');
  }
  expect([table.seat.state.holders, await table.ask('review')]).toEqual([before.holders, []]);

  const draft = await table.ask('reopen', { slot: battles[0].slot });
  const { sides } = draft.request.battle;
  const winner = sides.find(({ result }) => result === 'win').force;
  for (const side of sides) side.result = 'draw';
  // The advances that were rolled on its page went with the win.
  draft.request.deeds = [];
  await table.seat.record(draft, new Autoplay(table.seat, 1).answer, 'It was a draw');
  const { win, draw } = before.holders.get(winner)!['record'];
  expect(table.seat.state.holders.get(winner)!['record']).toMatchObject({ win: win - 1, draw: draw + 1 });
  const reviewed = (await table.ask('review')).map(({ title }) => title);
  expect(reviewed.filter((title) => /^Update the rules|^Match /.test(title))).toEqual([]);
  await table.undo();
  expect([table.seat.state.holders, await table.ask('review')]).toEqual([before.holders, []]);
});
