import { describe, expect, test } from 'vitest';
import { battle, deed, editForce, force } from '../../../../scripts/play/moves.ts';
import { addPlace } from '../../../../scripts/play/place-moves.ts';
import { currentNight, gamesOf, gamesToPlay, nextGameOf } from '../../../../shared/model/fixtures.ts';
import { reseated, withFixture } from '../../../../shared/planning/by-hand.ts';
import { briefingOf } from '../../../../shared/planning/game-text.ts';
import { scenarioDice } from '../../../../shared/planning/scenarios.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { crusade, heresy } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';
import {
  byeNames,
  changeNight,
  club,
  DAY,
  gameOf,
  musters,
  pairAgain,
  pairsOf,
  plan,
  wonBy,
} from '../../support/nights.ts';
import { tinyRules } from '../../support/tiny-game.ts';

const challenge =
  (from, to, more = {}) =>
  (page) =>
    deed({ kind: 'challenge', subject: page.named(from).id, to: page.named(to).id, ...more })(page);
const seat = (game, at, ...forces) =>
  changeNight((night) =>
    reseated(
      game.state,
      night,
      gameOf(game.state, at).table,
      forces.map((name) => game.get(name).id),
    ),
  );
const four = () => club(100, 110, 200, 210);

describe('pairing', () => {
  test('close ratings meet, and each game says why', () => {
    const { state } = four().play(plan());
    expect(pairsOf(state)).toEqual(['Ants v Bats', 'Cats v Dogs']);
    expect(gameOf(state, 'Ants').why).toBe('A first meeting; 10 apart in rating.');
  });

  test('a rematch is worse than any gap in rating', () => {
    const game = four().play(battle({ win: ['Ants'], loss: ['Bats'] }));
    expect(pairsOf(game.play(plan()).state)).toEqual(['Ants v Cats', 'Bats v Dogs']);
  });

  test('team-mates meeting is worse than a rematch, however the team is spelt', () => {
    const teams = { Ants: 'Order', Bats: 'order', Cats: 'Chaos', Dogs: 'Chaos' };
    const game = four().play(...Object.entries(teams).map(([name, team]) => editForce(name, { team })));
    game.play(battle({ draw: ['Ants', 'Cats'] })).play(battle({ draw: ['Ants', 'Dogs'] }));
    game.play(battle({ draw: ['Bats', 'Cats'] })).play(battle({ draw: ['Bats', 'Dogs'] }));
    expect(pairsOf(game.play(plan()).state).join()).not.toContain('Ants v Bats');
  });

  test('a player with two forces gets one seat, with the force that suits or the one that they brought', () => {
    const game = club(100, 200).play(force('Apes', 'Ann', { fields: { rating: '190' } }));
    expect(pairsOf(game.copy().play(plan()).state)).toEqual(['Apes v Bats']);
    const present = [{ player: game.get('Ann').id, force: game.get('Ants').id }, { player: game.get('Bob').id }];
    expect(pairsOf(game.play(plan({ present })).state)).toEqual(['Ants v Bats']);
  });

  test('the absent and the withdrawn get neither a game nor a bye', () => {
    const game = club(100, 110, 120, 130).play(editForce('Dogs', { withdrawn: true }));
    game.play(plan({ absent: ['Bob'] }));
    expect([pairsOf(game.state), byeNames(game.state)]).toEqual([['Ants v Cats'], []]);
  });

  test('three share a table if the club prefers, and it is asked only once', () => {
    const game = club(100, 105, 110, 200, 210).play(plan({ odd: 'three' }));
    expect(pairsOf(game.state)).toEqual(['Ants v Bats v Cats', 'Dogs v Eels']);
    expect(byeNames(game.play(plan({ date: '2026-03-12' })).state)).toEqual([]);
  });

  test('a challenge comes first, waits for both players, and ends when they have played', () => {
    const game = four().play(challenge('Ants', 'Dogs'));
    expect(pairsOf(game.copy().play(plan({ absent: ['Di', 'Cy'] })).state)).toEqual(['Ants v Bats']);
    expect(pairsOf(game.play(plan()).state)).toEqual(['Ants v Dogs', 'Bats v Cats']);
    expect(gameOf(game.state, 'Ants').why).toContain('Ants issued a challenge.');
    expect(game.record(wonBy(game.state, 'Dogs')).state.campaign.challenges).toEqual([]);
  });

  test('a challenge that is pinned late brings its stakes to the game that was planned already', () => {
    const game = four().play(addPlace('Mine')).play(plan());
    const stakes = [game.state.campaign.places[0].id];
    game.play(challenge('Ants', 'Bats', { stakes }));
    expect(wonBy(game.play(pairAgain()).state, 'Ants').request.battle.stakes).toEqual(stakes);
  });

  test('of two challenges to one player the older is played, and a withdrawn one is not', () => {
    const game = four().play(challenge('Ants', 'Dogs')).play(challenge('Bats', 'Dogs'));
    expect(pairsOf(game.copy().play(plan()).state)).toContain('Ants v Dogs');
    game.play(challenge('Ants', 'Dogs', { withdraws: true }));
    expect(pairsOf(game.play(plan()).state)).toContain('Bats v Dogs');
    expect(game.obstacle(challenge('Ants', 'Ants'))).toBe('A challenge needs two different players.');
  });

  test('a waiting rescue is paired although it is a rematch, and its battle is that mission', () => {
    const game = crusade().play(battle({ draw: ['Reds', 'Blues'] }));
    const open = { id: 'held', kind: 'rescue1', label: 'Held', holds: 'captive' };
    const against = { force: game.get('Blues').id, name: 'Blues' };
    game.play(deed({ kind: 'carry', subject: game.get('Anna').id, open: { ...open, against } })).play(plan());
    expect(pairsOf(game.state)).toEqual(['Blues v Reds']);
    expect(gameOf(game.state, 'Reds').why).toContain('The rescue of Anna.');
    expect(game.record(wonBy(game.state, 'Reds')).canPlay('Anna')).toBe(true);
  });

  test.each(['Rita', 'Bill', 'Gwen'])('%s, who has a hunt waiting, gets a game for it', (name) => {
    const game = heresy();
    const open = { id: 'lost', kind: 'lostRelic', label: 'Lost relic', detail: 'Anathame' };
    game.play(deed({ kind: 'carry', subject: game.get(name).id, open })).play(plan());
    expect(nextGameOf(game.state, game.get(name).id).why).toContain('The Relic Hunt for the Anathame.');
  });
});

describe('changing the night', () => {
  test('a swap changes both tables, and both are kept when the night is paired again', () => {
    const game = four().play(plan());
    const [first, second] = gameOf(game.state, 'Ants').forces.map((id) => game.state.holders.get(id).name);
    game.play(seat(game, 'Ants', first, 'Dogs'));
    const swapped = [`${first} v Dogs`, `${second} v Cats`].sort();
    expect(pairsOf(game.state)).toEqual(swapped);
    expect(gameOf(game.state, 'Dogs').why).toMatch(/^Chosen by hand\. A first meeting/);
    expect(pairsOf(game.play(pairAgain()).state)).toEqual(swapped);
  });

  test('whoever is sitting out can be given a seat', () => {
    const game = club(100, 110, 300).play(plan());
    expect(byeNames(game.state)).toEqual(['Cy']);
    game.play(seat(game, 'Ants', 'Cats', 'Ants'));
    expect([pairsOf(game.state), byeNames(game.state)]).toEqual([['Ants v Cats'], ['Bob']]);
  });

  test('latecomers break up a game that has not begun, and none that is begun or played', () => {
    const game = club(100, 200, 10, 11, 101, 201).play(plan({ absent: ['Ed', 'Flo'] }));
    const before = gameOf(game.state, 'Cats');
    const kept = ['Ants v Bats', 'Cats v Dogs', 'Eels v Foxes'];
    const drafts = [wonBy(game.state, 'Ants')];
    expect(pairsOf(game.copy().play(pairAgain({ drafts })).state)).toEqual(kept);
    expect(pairsOf(game.copy().record(drafts[0]).play(pairAgain()).state)).toEqual(kept);
    expect(pairsOf(game.play(pairAgain()).state)).toEqual(['Ants v Eels', 'Bats v Foxes', 'Cats v Dogs']);
    expect(gameOf(game.state, 'Cats').table).toBe(before.table);
  });

  test('a kept game is given up when one of its players goes home', () => {
    const game = four().play(plan());
    game.play(changeNight((night) => withFixture(night, gameOf(game.state, 'Ants').table, { kept: true })));
    game.play(pairAgain({ absent: ['Bob'] }));
    expect([pairsOf(game.state), byeNames(game.state)]).toEqual([['Cats v Dogs'], ['Ann']]);
  });

  test('nobody can be recorded at two tables', () => {
    const twice = changeNight((night) => withFixture(night, 2, { forces: night.fixtures[0].forces }));
    expect(four().play(plan()).obstacle(twice)).toMatch(/has two seats in one round/);
  });
});

describe('a fixture', () => {
  test('opens as one battle whoever opens it, with its sides and scenario, and is then played', () => {
    const game = four().play(plan());
    game.play(changeNight((night) => withFixture(night, gameOf(game.state, 'Ants').table, { scenario: 'Ambush' })));
    const draft = wonBy(game.state, 'Ants', '2026-03-06');
    expect(wonBy(game.state, 'Bats').slot).toBe(draft.slot);
    expect(draft.request.battle).toMatchObject({ date: DAY, scenario: 'Ambush' });
    expect(nextGameOf(game.state, game.get('Bob').id, [draft]).state).toBe('begun');
    expect(nextGameOf(game.record(draft).state, game.get('Bob').id)).toBeUndefined();
    expect(gamesToPlay(game.state)).toHaveLength(1);
  });

  test('can be played ahead of its night', () => {
    const game = four().play(plan());
    game.record(wonBy(game.state, 'Ants', '2026-03-02'));
    expect(gameOf(game.state, 'Ants').state).toBe('played');
  });

  test('is played by a battle of its forces that was begun by hand that day, and by no other', () => {
    const fight = battle({ win: ['Ants'], loss: ['Bats'] });
    const game = four().play(plan({ date: '2026-01-03' }));
    expect(gameOf(game.copy().play(fight).state, 'Ants').state).toBe('played');
    game.play(battle({ win: ['Ants'], loss: ['Cats'] })).play(fight);
    expect(gameOf(game.state, 'Ants').state).toBe('waiting');
  });

  test('in a second round is another game, even between the same two', () => {
    const game = club(100, 110).play(plan());
    game.record(wonBy(game.state, 'Ants')).play(plan());
    expect(gamesOf(game.state)).toMatchObject([{ state: 'waiting', night: { round: 2 } }]);
    expect(game.record(wonBy(game.state, 'Bats')).state.campaign.battles).toBe(2);
  });

  test('in a second round has a new opponent, even if the first round is not recorded yet', () => {
    expect(pairsOf(four().play(plan()).play(plan()).state)).toEqual(['Ants v Cats', 'Bats v Dogs']);
  });

  test('is still tonight’s after midnight, and lapses when a later night is planned', () => {
    const game = four().play(plan());
    expect(currentNight(game.state, '2026-03-06').date).toBe(DAY);
    expect(currentNight(game.state, '2026-03-07')).toBeUndefined();
    game.play(plan({ date: '2026-03-12' }));
    expect(gamesToPlay(game.state).map(({ night }) => night.date)).toEqual(['2026-03-12', '2026-03-12']);
    expect(gamesToPlay(game.state, [], DAY)).toHaveLength(4);
  });

  test.each([
    [50, 0],
    [51, 1],
    [75, 1],
    [76, 2],
    [101, 3],
    [151, 4],
    [300, 4],
    [301, 5],
  ])('in Mordheim, with a gap of %i, promises the underdog +%i', (gap, bonus) => {
    const { underdog } = builtInRules('mordheim').fields.find(({ id }) => id === 'rating');
    const fields = [{ id: 'rating', label: 'Rating', on: 'force', type: 'number', underdog }];
    const expressions = builtInRules('mordheim').expressions.filter(({ id }) => id === 'underdogGaps');
    const game = Game.of(tinyRules({ fields, expressions, chart: 'rating' }), ...musters(100, 100 + gap)).play(plan());
    expect(briefingOf(game.state, gameOf(game.state, 'Ants'))).toEqual(
      bonus ? [`Underdog: Ants, +${bonus} experience for each survivor.`] : [],
    );
  });
});

test('a scenario is rolled on the game’s table, or among the club’s own', () => {
  const dice = scenarioDice(builtInRules('mordheim'), {});
  expect(dice.sides).toEqual([6, 6]);
  expect(dice.pick([3, 4]).scenario).toBe('Skirmish');
  expect(dice.pick([1, 1])).toEqual({ roll: [1, 1] });
  expect(scenarioDice(tinyRules(), {})).toBeUndefined();
  const own = scenarioDice(tinyRules(), { scenarios: ['Raid', 'Siege', 'Duel'] });
  expect([own.sides, own.pick([3]).scenario]).toEqual([[3], 'Duel']);
});
