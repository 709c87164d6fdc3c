import { expect, test } from 'vitest';
import { battle, byHand, deed, editForce } from '../../../../scripts/play/moves.ts';
import { awardsOf, honoursOf, leadersOf } from '../../../../shared/model/honours.ts';
import { newPlace } from '../../../../shared/model/place.ts';
import { standingsOf } from '../../../../shared/model/standings.ts';
import { columnsOf } from '../../../../shared/model/standings-table.ts';
import { mordheim, won } from '../../support/armies.ts';
import { club } from '../../support/nights.ts';

const points = (world, by?) => Object.fromEntries(standingsOf(world, by).map(({ name, points }) => [name, points]));
const sources = (world) =>
  columnsOf(world, standingsOf(world))
    .slice(4, -1)
    .map(({ label }) => label);
const bonus =
  (name, points, reason = 'Painting') =>
  (page) =>
    deed({ kind: 'bonus', to: { force: page.named(name).id }, points, reason })(page);
const award =
  (name, title, citation = '') =>
  (page) =>
    deed({ kind: 'award', subject: page.named(name).id, title, citation })(page);

/** The Ants and the Bats are Order, and the Ants have beaten the Cats. */
const league = () =>
  club(1, 1, 1)
    .play(editForce('Ants', { team: 'Order' }), editForce('Bats', { team: 'Order' }))
    .play(battle({ win: ['Ants'], loss: ['Cats'] }));

test('a bonus counts for its force, its player and its team, and a team’s only for the team', () => {
  const game = league();
  expect(sources(game.state)).toEqual([]);
  game.play(bonus('Bats', '4')).play(bonus('Cats', '−1', 'Late'));
  game.play(deed({ kind: 'bonus', to: { team: 'order' }, points: '+10', reason: 'Held the bridge' }));
  expect(Object.entries(points(game.state))).toEqual([
    ['Bats', 4],
    ['Ants', 3],
    ['Cats', -1],
  ]);
  expect(points(game.state, 'player')).toEqual({ Ann: 3, Bob: 4, Cy: -1 });
  expect(points(game.state, 'team')).toEqual({ Order: 17 });
  expect(sources(game.state)).toEqual(['Bonus']);
});

test('a player keeps a bonus when the force changes hands', () => {
  const game = league().play(bonus('Bats', '4'));
  expect(points(game.play(editForce('Bats', { player: 'Cy' })).state, 'player')).toEqual({ Ann: 3, Bob: 4, Cy: 0 });
});

test('a place scores its worth for whoever holds it', () => {
  const game = league();
  const places = [
    { ...newPlace('mine', 'Mine'), worth: 2, holder: { force: game.get('Ants').id } },
    { ...newPlace('fort', 'Fort'), worth: 5, holder: { team: 'Order' } },
    { ...newPlace('moor', 'Moor'), worth: 9 },
  ];
  const world = { ...game.state, campaign: { ...game.state.campaign, places } };
  expect(points(world)).toEqual({ Ants: 5, Bats: 0, Cats: 0 });
  expect([points(world, 'player').Ann, points(world, 'team').Order]).toEqual([5, 10]);
});

test.each([
  ['0', 'Painting', 'The points cannot be 0.'],
  ['1.5', 'Painting', 'The points must be a whole number.'],
  ['2', ' ', 'The reason cannot be blank.'],
])('a bonus of %s for "%s" is refused', (amount, reason, why) => {
  expect(league().obstacle(bonus('Ants', amount, reason))).toBe(why);
});

test('an award can be shared, follows a renaming, and cannot be given twice to one holder', () => {
  const game = league()
    .play(award('Ants', 'Best painted', 'The banners'))
    .play(award('Cy', 'best painted'));
  game.play(editForce('Ants', { name: 'Adders' }));
  expect(awardsOf(game.state)).toEqual([{ title: 'Best painted', holders: 'Adders and Cy', detail: 'The banners' }]);
  expect(game.obstacle(award('Cy', 'Best Painted'))).toBe('Cy has been awarded Best Painted already.');
});

test('the club’s own Champion takes the place of the one from the standings', () => {
  const honours = honoursOf(league().play(award('Cats', 'Champion')).state);
  expect(honours.filter(({ title }) => title === 'Champion')).toMatchObject([{ holders: 'Cats' }]);
});

test('the leaders have most kills, most lasting injuries and the longest service', () => {
  const game = mordheim().play(
    won({ fell: { Cato: [22] }, after: { Anna: [{ Enemies: 2 }] }, benched: ['Dara', 'Ghouls'] }),
  );
  expect(leadersOf(mordheim().play(won()).state)).toContainEqual(
    expect.objectContaining({ title: 'Longest service', holders: '6 are level' }),
  );
  game.play(battle({ draw: ['Reds', 'Greens'], benched: ['Anna', 'Lads'] }));
  const leaders = Object.fromEntries(leadersOf(game.state).map(({ title, ...rest }) => [title, rest]));
  expect(leaders).toMatchObject({
    'Most kills': { holders: 'Anna', detail: '2' },
    'Most injured': { holders: 'Cato', detail: '1 lasting injury' },
    'Longest service': { holders: 'Bram', detail: '2 battles' },
  });
});

test('the heaviest losses count the dead, and not those who were dismissed or retired', () => {
  const game = mordheim().play(byHand('Anna', 'setFate', 'Dismissed'), byHand('Bram', 'setFate', 'Retired'));
  const losses = () => leadersOf(game.state).filter(({ title }) => title === 'Heaviest losses');
  expect(losses()).toEqual([]);
  game.play(byHand('Cato', 'setFate', 'Dead'));
  expect(losses()).toMatchObject([{ holders: 'Blues', detail: '1 fallen' }]);
});
