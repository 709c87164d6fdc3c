import { describe, expect, test } from 'vitest';
import { battle, byHand, editForce, force, settle } from '../../../../scripts/play/moves.ts';
import { addPlace, removePlace } from '../../../../scripts/play/place-moves.ts';
import {
  byesOf,
  currentNight,
  gamesOf,
  isAhead,
  nextGameOf,
  stakesTonight,
} from '../../../../shared/model/fixtures.ts';
import { reseated, withFixture } from '../../../../shared/planning/by-hand.ts';
import { fixtureDraft, withSides } from '../../../../shared/planning/fixture-draft.ts';
import { briefingOf } from '../../../../shared/planning/game-text.ts';
import { blankNight, paired } from '../../../../shared/planning/pairing.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { mordheim } from '../../support/armies.ts';
import { placeIn } from '../../support/dominion.ts';
import { Game } from '../../support/game.ts';
import { byeNames, changeNight, club, DAY, gameOf, pairAgain, pairsOf, plan, wonBy } from '../../support/nights.ts';

const week = (number) => new Date(Date.parse(DAY) + number * 7 * 86_400_000).toISOString().slice(0, 10);
const opened = (world, game, today = DAY) => fixtureDraft(world, game, { today, now: today }).request.battle;
const staked = (name, more = {}) =>
  changeNight((night, page) => withFixture(night, 1, { stakes: [placeIn(page.world, name).id], ...more }));

describe('byes', () => {
  test('a newcomer who joins after nine nights plays, and then sits out one night in three like the others', () => {
    const game = club(1, 1, 1, 1);
    for (let night = 0; night < 9; night++) game.play(plan({ date: week(night), absent: ['Di'] }));
    const byes = [9, 10, 11, 12, 13, 14].flatMap((night) =>
      byeNames(game.play(plan({ date: week(night), absent: ['Cy'] })).state),
    );
    expect(byes[0]).not.toBe('Di');
    expect(byes.toSorted()).toEqual(['Ann', 'Ann', 'Bob', 'Bob', 'Di', 'Di']);
  });

  test('in 1,000 drop-in seasons, nobody has two byes running while someone present could have had it', () => {
    const { state } = club(10, 20, 30, 40, 50, 60, 70);
    const { players, forces } = state.campaign;
    let seed = 32;
    const below = (most) => (seed = (seed * 48_271) % 2_147_483_647) % most;
    const unfair = [];
    let byes = 0;
    for (let season = 0; season < 1000; season++) {
      const stays = players.map(() => ({ joins: below(3) ? 0 : below(8), leaves: below(3) ? 8 : below(8) }));
      const challenges = below(3) ? [] : [{ from: forces[below(3)], to: forces[3 + below(4)] }];
      const world = { holders: state.holders, campaign: { ...state.campaign, challenges } };
      const satOutLast = new Set();
      for (let number = 0; number < 8; number++) {
        const came = players.filter((_, at) => stays[at].joins <= number && number <= stays[at].leaves && below(4));
        const night = paired(world, {
          ...blankNight(world, week(number)),
          present: came.map((player) => ({ player })),
        });
        world.campaign = { ...world.campaign, nights: [...world.campaign.nights, night] };
        const [bye] = byesOf(world, night).map(({ id }) => id);
        if (satOutLast.has(bye) && came.some((player) => !satOutLast.has(player))) unfair.push({ season, number });
        for (const player of came) satOutLast.delete(player);
        if (bye) satOutLast.add(bye);
        if (bye) byes++;
      }
    }
    expect(unfair).toEqual([]);
    expect(byes).toBeGreaterThan(3000);
  }, 60_000);
});

describe('warzones', () => {
  const heresy = (...warzones) =>
    Game.of(
      builtInRules('heroes-and-villains'),
      ...warzones.map((zones, at) => force('ABCD'[at], `Player ${at}`, { fields: { warzones: zones } })),
    );

  test('forces that share one are paired, even for a rematch, and their battle has it by either route', () => {
    const game = heresy('Calth', 'Prospero', 'Armatura, prospero', 'Calth');
    const { state } = game.play(battle({ win: ['A'], loss: ['D'] })).play(plan());
    expect(pairsOf(state)).toEqual(['A v D', 'B v C']);
    expect(briefingOf(state, gameOf(state, 'B'))).toEqual(['Warzone: Prospero.']);
    const planned = opened(state, gameOf(state, 'B'));
    expect(planned.fields).toEqual({ foughtIn: 'Prospero' });
    const begun = { ...planned, fixture: undefined, fields: {}, sides: planned.sides.slice(1) };
    expect(withSides(state, begun, planned.sides).fields).toEqual({ foughtIn: 'Prospero' });
    const typed = { ...begun, fields: { foughtIn: 'Terra' } };
    expect(withSides(state, typed, planned.sides).fields).toEqual({ foughtIn: 'Terra' });
  });

  test('a game between forces that share none says so', () => {
    const { state } = heresy('Calth', 'Prospero').play(plan());
    expect(briefingOf(state, gameOf(state, 'A'))).toEqual(['They share no warzone.']);
  });
});

describe('a latecomer', () => {
  const waiting = (odd) =>
    club(1, 1, 1)
      .play(addPlace('Mill'))
      .play(plan({ absent: ['Cy'], odd }))
      .play(staked('Mill', { scenario: 'Ambush' }));
  const TERMS = ['Scenario: Ambush.', 'At stake: Mill.'];

  test('leaves a table its stake and scenario by making it three', () => {
    const { state } = waiting('three').play(pairAgain());
    expect(pairsOf(state)).toEqual(['Ants v Bats v Cats']);
    expect(briefingOf(state, gameOf(state, 'Cats'))).toEqual(TERMS);
  });

  test('leaves them too by taking a seat, whether paired again or seated by hand', () => {
    const repaired = waiting('bye').play(pairAgain({ absent: ['Bob'] }));
    const seated = waiting('bye').play(
      changeNight((night, page) => reseated(page.world, night, 1, [page.named('Ants').id, page.named('Cats').id])),
    );
    for (const { state } of [repaired, seated]) expect(briefingOf(state, gameOf(state, 'Cats'))).toEqual(TERMS);
  });
});

describe('planning ahead while tonight’s games are on', () => {
  const tonight = () => club(10, 11, 50, 51).play(addPlace('Mill'), addPlace('Gate')).play(plan()).play(staked('Mill'));

  test.each([
    ['next week', week(1)],
    ['round 2', DAY],
  ])('%s leaves tonight on the maps and the wall, and tonight’s pairs count as met', (_, date) => {
    const game = tonight();
    const [first] = game.state.campaign.nights;
    const pairs = pairsOf(game.state);
    const { state } = game.play(plan({ date, today: DAY })).play(staked('Gate'));
    expect(pairsOf(state).filter((pair) => pairs.includes(pair))).toEqual([]);
    expect(currentNight(state, DAY)).toEqual(first);
    expect(stakesTonight(state, DAY)).toEqual([placeIn(state, 'Mill').id]);
  });

  test('round 2 takes over once it has a result, though a game of round 1 was never played', () => {
    const game = tonight().play(plan());
    game.record(wonBy(game.state, 'Ants'));
    expect(currentNight(game.state, DAY).round).toBe(2);
  });

  test('a game that lapsed last week does not count as met', () => {
    const game = tonight().play(plan({ date: week(1) }));
    expect(pairsOf(game.state)).toEqual(['Ants v Bats', 'Cats v Dogs']);
  });

  test('a game that runs past midnight is still the next on a phone, and next week’s is ahead until its day', () => {
    const game = tonight().play(plan({ date: week(1), today: DAY }));
    expect(nextGameOf(game.state, game.get('Ann').id, [], '2026-03-06').night.date).toBe(DAY);
    const [next] = gamesOf(game.state);
    expect({ today: isAhead(next, DAY), onItsDay: isAhead(next, week(1)) }).toEqual({ today: true, onItsDay: false });
  });
});

test('a game says that its force has withdrawn or that its stake was removed, and opens without that stake', () => {
  const game = club(1, 1).play(addPlace('Mill')).play(plan()).play(staked('Mill'));
  const { state } = game.play(editForce('Bats', { withdrawn: true }), removePlace('Mill'));
  expect(briefingOf(state, gameOf(state, 'Ants'))).toEqual([
    'Bats has withdrawn.',
    'Removed, and so no longer at stake: Mill.',
  ]);
  expect(opened(state, gameOf(state, 'Ants')).stakes).toBeUndefined();
});

test.each([
  ['a map of the catacombs lets its reader', 4, 'Reds'],
  ['a fake map lets the opponent', 1, 'Blues'],
])('%s choose the scenario', (_, die, chooser) => {
  const game = mordheim().play(byHand('Reds', 'addItem', 'Mordheim map'), settle('Reds', 'map', 'read', die));
  const present = ['Reds', 'Blues'].map((name) => ({ player: game.get(name).player }));
  const { state } = game.play(plan({ present }));
  expect(briefingOf(state, gameOf(state, 'Reds'))).toContain(`${chooser} may choose the scenario.`);
});
