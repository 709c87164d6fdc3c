import { describe, expect, test } from 'vitest';
import { battle, deed, editForce } from '../../../../scripts/play/moves.ts';
import { honoursOf } from '../../../../shared/model/honours.ts';
import { standingsOf } from '../../../../shared/model/standings.ts';
import { columnsOf, tieText } from '../../../../shared/model/standings-table.ts';
import { nextSeason } from '../../../../shared/play/season.ts';
import { mordheim } from '../../support/armies.ts';
import { byeNames, club, DAY, gameOf, plan, wonBy } from '../../support/nights.ts';
import { ashes } from '../../support/table.ts';

const NAMES = { A: 'Ants', B: 'Bats', C: 'Cats', D: 'Dogs', E: 'Eels' };
const ranking = (more) =>
  deed({ kind: 'campaign', league: { counts: 'total', bye: 0, scores: false, tieBreaks: [], ...more } });

const friendly = (page) => void (page.draft.request.battle.friendly = true);
const scored = (scores) => (page) => {
  page.draft.request.battle.sides.forEach((side, index) => (side.score = scores[index]));
  page.redraw();
};

/** "A>B" is a win and "A=B" a draw. Scores may follow, as in "A>B:5-2". */
function season(forces, league, results) {
  const game = club(...Array(forces).fill(1));
  if (league) game.play(ranking(league));
  for (const result of results.split(' ')) {
    const [[a, sign, b], scores] = result.split(':');
    const sides = sign === '>' ? { win: [NAMES[a]], loss: [NAMES[b]] } : { draw: [NAMES[a], NAMES[b]] };
    game.play(battle(sides), scored(scores?.split('-') ?? []));
  }
  return game;
}

const table = ({ state }, by?) =>
  standingsOf(state, by).map((row) => `${row.rank} ${row.name} ${row.points} ${tieText(row)}`.trim());

describe('ways of counting', () => {
  // The Ants won both their games. The Bats won two of four and drew one; the Cats won one of five and drew one.
  const RESULTS = 'A>B A>C B>C B>C B=C C>D';

  test('total points reward the extra games', () => {
    expect(table(season(4, {}, RESULTS))).toEqual(['1 Bats 7', '2 Ants 6', '3 Cats 4', '4 Dogs 0']);
  });

  test('points for each game put the unbeaten first, in the table and in the honours', () => {
    const game = season(4, { counts: 'average' }, RESULTS);
    expect(table(game)).toEqual(['1 Ants 3', '2 Bats 1.75', '3 Cats 0.8', '4 Dogs 0']);
    expect(honoursOf(game.state)[0]).toEqual({ title: 'Champion', holders: 'Ants', detail: '3 points a game' });
    const rows = standingsOf(game.state);
    expect(columnsOf(game.state, rows).map(({ label, text }) => `${label} ${text(rows[2])}`)).toEqual([
      'Played 5',
      'Won 1',
      'Drawn 1',
      'Lost 3',
      'Points 4',
      'Per game 0.80',
    ]);
  });

  test('the best two games leave out the rest, and a bonus is added to them', () => {
    const game = season(4, { counts: { best: 2 } }, RESULTS);
    game.play(deed({ kind: 'bonus', to: { force: game.get('Dogs').id }, points: '5', reason: 'Paint' }));
    expect(table(game)).toEqual(['1 Ants 6', '1 Bats 6', '3 Dogs 5', '4 Cats 4']);
  });
});

describe('tie-breaks', () => {
  test('head to head orders three who are level by their games with each other', () => {
    expect(table(season(4, { tieBreaks: ['headToHead'] }, 'C>B C>A B>A B>D A>D A>D'))).toEqual([
      '1 Cats 6 ahead on head to head',
      '2 Bats 6 ahead on head to head',
      '3 Ants 6',
      '4 Dogs 0',
    ]);
  });

  test('three who beat each other in a circle share a place, unless score difference parts them', () => {
    const circle = 'A>B:2-1 B>C:9-1 C>A:4-1';
    expect(table(season(3, { tieBreaks: ['headToHead'] }, circle))).toEqual(['1 Ants 3', '1 Bats 3', '1 Cats 3']);
    // The Bats are +7, the Ants −2 and the Cats −5.
    expect(table(season(3, { tieBreaks: ['headToHead', 'difference'] }, circle))).toEqual([
      '1 Bats 3 ahead on score difference',
      '2 Ants 3 ahead on score difference',
      '3 Cats 3',
    ]);
  });

  test('two of three who are still level are parted by their own game', () => {
    // The Ants are +4, and the others both −2.
    expect(table(season(3, { tieBreaks: ['headToHead', 'difference'] }, 'A>C:5-0 C>B:3-0 B>A:1-0'))).toEqual([
      '1 Ants 3 ahead on score difference',
      '2 Cats 3 ahead on head to head',
      '3 Bats 3',
    ]);
  });

  test('wins and fewest games each order three who are level, whichever the club puts first', () => {
    // The Ants drew three. The Bats won one of four, the Cats their only game, and the Dogs three and drew three.
    const results = 'A=D A=D A=D B>D D>B D>B D>B C>D';
    expect(table(season(4, { tieBreaks: ['wins'] }, results)).slice(1)).toEqual([
      '2 Bats 3',
      '2 Cats 3 ahead on wins',
      '4 Ants 3',
    ]);
    expect(table(season(4, { tieBreaks: ['fewestGames', 'wins'] }, results)).slice(1)).toEqual([
      '2 Cats 3 ahead on fewest games',
      '3 Ants 3 ahead on fewest games',
      '4 Bats 3',
    ]);
  });

  test('opponents’ strength favours whoever met the better forces', () => {
    // For each game the Dogs have 1.8 points (9 in 5) and the Eels none, so the Cats' opponents average 1.8, the Bats' 0.6 and the Ants' 0.
    expect(table(season(5, { tieBreaks: ['opponents'] }, 'A>E B>E D>B C>D D>C D>C C>D A>E B>E'))).toEqual([
      '1 Dogs 9',
      '2 Cats 6 ahead on opponents’ strength',
      '3 Bats 6 ahead on opponents’ strength',
      '4 Ants 6',
      '5 Eels 0',
    ]);
  });

  test('players and teams are parted as their forces are', () => {
    const game = season(3, { tieBreaks: ['headToHead'] }, 'B>A A>C');
    game.play(editForce('Ants', { team: 'Order' }), editForce('Bats', { team: 'Chaos' }));
    expect(table(game, 'player')).toEqual(['1 Bob 3 ahead on head to head', '2 Ann 3', '3 Cy 0']);
    expect(table(game, 'team')).toEqual(['1 Chaos 3 ahead on head to head', '2 Order 3']);
  });
});

test('a withdrawn force ranks last, but an older campaign keeps its order until the organiser chooses', () => {
  const game = season(3, undefined, 'A>B A>C B>C').play(editForce('Ants', { withdrawn: true }));
  expect(table(game)).toEqual(['1 Ants 6', '2 Bats 3', '3 Cats 0']);
  expect(table(game.play(ranking({})))).toEqual(['1 Bats 3', '2 Cats 0', '3 Ants 6']);
});

test('a new campaign gives a win’s points for a bye and breaks ties head to head, and its next season does too', async () => {
  const state = await (await ashes()).refresh();
  const league = { counts: 'total', bye: 3, tieBreaks: ['headToHead', 'fewestGames', 'wins', 'opponents'] };
  expect(state.campaign.league).toMatchObject(league);
  expect(nextSeason(state, { survivors: [] })[0]).toMatchObject({ league });
});

test('a bye scores once its round has a result, counts as a game, and lapses if its player finds a game', () => {
  const game = club(10, 11, 90)
    .play(ranking({ bye: 2, counts: 'average' }))
    .play(plan());
  expect(byeNames(game.state)).toEqual(['Cy']);
  expect(table(game)).toEqual(['1 Ants 0', '1 Bats 0', '1 Cats 0']);
  game.record(wonBy(game.state, 'Ants'));
  expect(gameOf(game.state, 'Ants').state).toBe('played');
  expect(table(game)).toEqual(['1 Ants 3', '2 Cats 2', '3 Bats 0']);
  const onTheNight = (page) => void (page.draft.request.battle.date = DAY);
  game.play(battle({ draw: ['Cats', 'Visitors'] }), onTheNight, friendly);
  expect(table(game)).toContain('2 Cats 2');
  game.play(battle({ draw: ['Cats', 'Visitors'] }), onTheNight);
  expect(table(game)).toContain('2 Cats 1');
});

test('a friendly kills and gives experience, but scores nothing and breaks no tie', () => {
  const game = mordheim().play(ranking({ tieBreaks: ['headToHead'] }));
  game.play(battle({ win: ['Blues'], loss: ['Reds'], fell: { Anna: [11] } }), friendly);
  expect(game.get('Anna').gone).toBeTruthy();
  expect(game.state.holders.get(game.get('Blues').members[0]).counters.xp).toBeGreaterThan(0);
  for (const row of standingsOf(game.state)) expect(row).toMatchObject({ rank: 1, played: 0, points: 0 });
});

test('a battle has a score for every side or for none', () => {
  const fight = battle({ win: ['Ants'], loss: ['Bats'] });
  expect(club(1, 1).obstacle(fight, scored(['4', '']))).toMatch(/^The score /);
  expect(club(1, 1).obstacle(fight, scored(['4', 'two']))).toMatch(/^The score /);
  expect(club(1, 1).obstacle(fight, scored(['', ' ']))).toBeUndefined();
});
