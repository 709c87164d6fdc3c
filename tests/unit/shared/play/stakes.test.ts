import { describe, expect, test } from 'vitest';
import { battle, closePeriod, deed } from '../../../../scripts/play/moves.ts';
import {
  addPlace,
  arrangeMap,
  collect,
  editPlace,
  givePlace,
  removePlace,
  stake,
} from '../../../../scripts/play/place-moves.ts';
import { placesOf, worthHeld } from '../../../../shared/model/places.ts';
import { stakeWarnings } from '../../../../shared/model/stake-warnings.ts';
import { nextSeason } from '../../../../shared/play/season.ts';
import { checkRules } from '../../../../shared/rules/checker.ts';
import { dominion, dominionRules, holders, placeIn } from '../../support/dominion.ts';
import { Game, range } from '../../support/game.ts';

const beats = (winner, loser) => battle({ win: [winner], loss: [loser] });

describe('a staked place', () => {
  test('goes to the winner, stays with a holder who wins or draws, and is taken from one who loses', () => {
    const game = dominion().play(beats('Wolves', 'Foxes'), stake('Farm'));
    expect(game.said).toContain('Farm goes to Wolves');
    game.play(beats('Wolves', 'Foxes'), stake('Farm'));
    game.play(battle({ draw: ['Wolves', 'Foxes'] }), stake('Farm'));
    expect(game.said).toContain('Farm stays with Wolves');
    game.play(beats('Foxes', 'Wolves'), stake('Farm'));
    expect(game.said).toContain('Farm goes to Foxes, from Wolves');
    expect(holders(game.state)).toEqual({ Farm: 'Foxes' });
  });

  test('stays unclaimed after a draw, or a win by an outsider', () => {
    const game = dominion().play(battle({ draw: ['Wolves', 'Foxes'] }), stake('Farm'));
    expect(game.said).toContain('Farm stays unclaimed');
    expect(holders(game.play(beats('Bandits', 'Foxes'), stake('Farm')).state)).toEqual({});
  });

  test('is never given to one of several winners, or taken by an outsider, without asking', () => {
    const game = dominion().play(givePlace('Farm', 'Wolves'));
    const allied = battle({ win: [['Ravens', 'Crows']], loss: ['Wolves'] });
    expect(game.offers(allied, stake('Farm'))).toEqual([
      'Ravens',
      'Crows',
      'Birds (the team)',
      'It stays with Wolves',
      'Nobody',
    ]);
    expect(game.offers(beats('Bandits', 'Wolves'), stake('Farm'))).toEqual(['It stays with Wolves', 'Nobody']);
    expect(holders(game.play(allied, stake('Farm', 'Birds')).state)).toEqual({ Farm: 'Birds' });
  });

  test('that a team holds is kept by any of its forces', () => {
    const game = dominion().play(givePlace('Farm', 'Birds')).play(beats('Crows', 'Wolves'), stake('Farm'));
    expect(holders(game.state)).toEqual({ Farm: 'Birds' });
  });

  test('counts its worth for its holder only', () => {
    const game = dominion().play(givePlace('Mine', 'Wolves'));
    const worth = (name) => worthHeld(game.state.campaign, { force: game.get(name).id });
    expect([worth('Wolves'), worth('Foxes')]).toEqual([2, 0]);
  });
});

test('in any season, the mine is with whoever last won a battle for it, and has paid its holder for every battle', () => {
  const names = ['Ravens', 'Wolves', 'Foxes'];
  for (const seed of range(1, 15)) {
    let state = seed;
    const below = (count) => (state = (state * 48271) % 2147483647) % count;
    const game = dominion();
    const gold = [0, 0, 0];
    let holder;
    for (let night = 0; night < 12; night++) {
      const first = below(3);
      const second = (first + 1 + below(2)) % 3;
      const isDrawn = below(4) === 0;
      const isStaked = below(2) === 0;
      const die = 1 + below(6);
      if (isStaked && !isDrawn) holder = first;
      const isPaid = holder === first || holder === second;
      if (isPaid) gold[holder] += 10 * die;
      game.play(
        isDrawn ? battle({ draw: [names[first], names[second]] }) : beats(names[first], names[second]),
        ...(isStaked ? [stake('Mine')] : []),
        ...(isPaid ? [collect('Mine', names[holder], die)] : []),
      );
    }
    expect([holders(game.state).Mine, names.map((name) => game.count(name, 'gold'))]).toEqual([names[holder], gold]);
  }
});

describe('a boon', () => {
  test('pays after the battle that wins the place and each one after, but not the one that loses it', () => {
    const game = dominion().play(beats('Wolves', 'Foxes'), stake('Mine'), collect('Mine', 'Wolves', 3));
    game.play(beats('Ravens', 'Wolves'), collect('Mine', 'Wolves', 5));
    game.play(beats('Ravens', 'Foxes'));
    game.play(beats('Foxes', 'Wolves'), stake('Mine'), collect('Mine', 'Foxes', 1));
    expect(['Wolves', 'Foxes', 'Ravens'].map((name) => game.count(name, 'gold'))).toEqual([80, 10, 0]);
  });

  test('holds up the record until its dice are rolled', () => {
    expect(dominion().obstacle(beats('Wolves', 'Foxes'), stake('Mine'))).toMatch(/^Wolves: .* is not rolled yet/);
  });

  test('pays each force of the holding team when a round ends, on dice of its own', () => {
    const game = dominion().play(closePeriod('Round 2')).play(givePlace('Farm', 'Birds'));
    game.play(closePeriod('Round 3'), collect('Farm', null, 2, 6));
    expect(['Ravens', 'Crows', 'Wolves'].map((name) => game.count(name, 'gold'))).toEqual([20, 60, 0]);
  });

  test('for gaining and losing follows the place, by battle or by hand', () => {
    const game = dominion().play(beats('Wolves', 'Ravens'), stake('Shrine'));
    const fame = () => ['Wolves', 'Ravens', 'Crows'].map((name) => game.count(name, 'fame'));
    expect(fame()).toEqual([2, 0, 0]);
    game.play(beats('Ravens', 'Wolves'), stake('Shrine'));
    expect(fame()).toEqual([0, 2, 0]);
    game.play(givePlace('Shrine', 'Birds'));
    expect(fame()).toEqual([0, 2, 2]);
    game.play(givePlace('Shrine', null, { Apply: false }));
    expect(fame()).toEqual([0, 2, 2]);
  });

  test('is not paid for a place that is entered as it stands', () => {
    const game = dominion().play(addPlace('Home', { holder: 'Wolves', boons: ['awe'] }));
    expect([holders(game.state), game.count('Wolves', 'fame')]).toEqual([{ Home: 'Wolves' }, 0]);
  });

  test('is checked like any rule, and is for a force', () => {
    const faults = (step) => checkRules({ ...dominionRules, boons: [{ id: 'b', name: 'B', lost: [step] }] });
    expect(faults({ do: 'count', counter: 'silver', by: 1 })).toMatchObject([{ section: 'boons', id: 'b' }]);
    expect(faults({ do: 'fate', fate: 'dead' })).toHaveLength(1);
  });
});

describe('an attack', () => {
  const warnings = (game, place, ...forces) =>
    stakeWarnings(
      game.state,
      placeIn(game.state, place),
      forces.map((name) => game.get(name).id),
    );

  test('on a place that is not next to one’s own is a warning, and is recorded all the same', () => {
    const game = dominion().play(givePlace('Shrine', 'Wolves'));
    expect(warnings(game, 'Farm', 'Wolves', 'Foxes')).toEqual([]);
    expect(warnings(game, 'Mine', 'Wolves', 'Foxes')).toEqual(['Mine is not next to any place held by Wolves.']);
    game.play(beats('Wolves', 'Foxes'), stake('Mine'), collect('Mine', 'Wolves', 1));
    expect(holders(game.state).Mine).toBe('Wolves');
  });

  test('can cross the border of a region, or start from a place of the team’s', () => {
    const game = dominion().play(givePlace('Shrine', 'Birds'));
    game.play(arrangeMap({ Farm: [100, 500], Mine: [500, 500], Shrine: [900, 500] }));
    expect(warnings(game, 'Mine', 'Crows', 'Foxes')).toHaveLength(1);
    expect(warnings(game.play(arrangeMap({}, { regions: true })), 'Mine', 'Crows', 'Foxes')).toEqual([]);
  });

  test('on a place whose holder is elsewhere is a warning', () => {
    const game = dominion().play(givePlace('Farm', 'Ravens'));
    expect(warnings(game, 'Farm', 'Wolves', 'Foxes')).toEqual(['The holder of Farm is not in this battle.']);
  });
});

test('a link belongs to both its places, and goes when either is removed', () => {
  const game = dominion();
  const links = (name) => placeIn(game.state, name).links.length;
  expect(['Mine', 'Farm', 'Shrine'].map(links)).toEqual([1, 2, 1]);
  game.play(editPlace('Mine', { links: ['Shrine'] }));
  expect(['Mine', 'Farm', 'Shrine'].map(links)).toEqual([1, 1, 2]);
  game.play(givePlace('Shrine', 'Wolves')).play(removePlace('Shrine'));
  expect(placesOf(game.state).map(({ name, links }) => [name, links])).toEqual([
    ['Mine', []],
    ['Farm', []],
  ]);
  expect(game.count('Wolves', 'fame'), 'Its boons end with the holding').toBe(0);
});

test('a form that cannot be read says which field is wrong', () => {
  expect(dominion().obstacle(addPlace(' '))).toBe('The name cannot be blank.');
  expect(dominion().obstacle(addPlace('Ford', { worth: 'lots' }))).toBe('Its worth must be a whole number.');
  expect(dominion().obstacle(givePlace('Mine', null))).toBe('Mine is held by nobody already.');
});

test('the next season has the same places, links and map, all to be won again', () => {
  const game = dominion().play(givePlace('Mine', 'Wolves'), arrangeMap({ Mine: [100, 200] }, { regions: true }));
  const next = Game.of(dominionRules, ...nextSeason(game.state, { survivors: [] }).map((one) => deed(one)));
  expect(placesOf(next.state)).toEqual(placesOf(game.state).map(({ holder, ...place }) => place));
  expect(next.state.campaign.map).toEqual({ regions: true });
});
