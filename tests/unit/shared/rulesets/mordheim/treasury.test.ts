import { describe, expect, test } from 'vitest';
import { act, byHand, edit, force, recruit, settle } from '../../../../../scripts/play/moves.ts';
import { buy, pass, sell } from '../../../../../scripts/play/list-moves.ts';
import { accountOf } from '../../../../../shared/journal/account.ts';
import { annaRolls, drew, HUMAN, lost, mordheim, won } from '../../../support/armies.ts';
import { D6, range, rowOf } from '../../../support/game.ts';

const gold = (game) => game.count('Reds', 'gold');
const explore = (...answers) => settle('Reds', 'exploration', 'explore', ...answers);
/** Whatever the location asks: the lowest dice, and the last option. None of those finds a shard. */
const anyhow = (prompt) => (prompt.kind === 'dice' ? prompt.sides.map(() => 1) : prompt.options.at(-1).value);
const explored = (faces, ...answers) =>
  mordheim().play(byHand('Reds', 'addMatter', faces.length), explore(faces, ...answers, anyhow));
const location = (game) =>
  game.said
    .map((text) => /^Location for \w+ alike: (.*)/.exec(text)?.[1])
    .find(Boolean)
    ?.replace('’', "'");

describe('exploration', () => {
  test('takes a die for each hero who fought and stayed up, one for a win, and any extras', () => {
    const dice = (fight, ...answers) => mordheim().asks(fight, explore(...answers)).sides.length;
    expect(
      [won(), drew(), lost({ benched: ['Bram'] }), won({ fell: { Anna: [44], Lads: [6] } })].map((fight) =>
        dice(fight),
      ),
    ).toEqual([3, 2, 1, 2]);
    expect(dice(won(), { 'Extra dice': 2 })).toBe(5);
  });

  test('with no dice leaves nothing to settle, unless skills or equipment give some', () => {
    const routed = (after) => mordheim().play(lost({ fell: { Anna: [44], Bram: [44] }, after }));
    expect([routed().matters('Reds'), routed().count('Reds', 'shards')]).toEqual([[], 0]);
    expect(routed({ Reds: [{ 'Exploration dice': 1 }] }).matters('Reds')).toEqual(['Exploration, with 1 die']);
  });

  test.each(range(1, 36))('with a total of %i finds its shards', (total) => {
    const faces = [...Array(Math.floor(total / 6)).fill(6), total % 6].filter(Boolean);
    const [shards] = rowOf(
      [
        [5, 1],
        [11, 2],
        [17, 3],
        [24, 4],
        [30, 5],
        [35, 6],
        [36, 7],
      ],
      total,
    );
    expect(explored(faces).count('Reds', 'shards')).toBe(shards);
  });

  test('keeps six dice at most, the highest unless the player picks others', () => {
    const faces = [1, 1, 1, 2, 4, 5, 6, 6];
    const highest = explored(faces);
    const picked = explored(faces, { Keep: [0, 1, 2, 3, 4, 5] });
    expect([highest.count('Reds', 'shards'), location(highest)]).toEqual([4, 'Ruined Hovels']);
    expect([picked.count('Reds', 'shards'), location(picked)]).toEqual([3, 'Tavern']);
    expect(() => explored(faces, { Keep: range(0, 6) })).toThrow('Only 6 dice can be kept.');
  });

  test.each([
    [2, 'Well, Shop, Corpse, Straggler, Overturned Cart, Ruined Hovels'],
    [3, 'Tavern, Smithy, Prisoners, Fletcher, Market Hall, Returning a Favour'],
    [4, 'Gunsmith, Shrine, Townhouse, Armourer, Graveyard, Catacombs'],
    [
      5,
      "Moneylender's House, Alchemist's Laboratory, Jewelsmith, Merchant's House, Shattered Building, Entrance to the Catacombs",
    ],
    [6, "The Pit, Hidden Treasure, Dwarf Smithy, Slaughtered Warband, Fighting Arena, Noble's Villa"],
  ])('with %i alike finds %s', (size, names) => {
    expect(D6.map((face) => location(explored(Array(size).fill(face))))).toEqual(names.split(', '));
  });

  test('finds one location, by the largest set and then the higher face', () => {
    expect(
      [
        [6, 6, 1, 1, 1],
        [2, 2, 5, 5],
        [1, 2, 3],
      ].map((faces) => location(explored(faces))),
    ).toEqual(['Tavern', 'Overturned Cart', undefined]);
  });
});

describe('wyrdstone', () => {
  const PRICES = [
    [45, 40, 35, 30, 30, 25],
    [60, 55, 50, 45, 40, 35],
    [75, 70, 65, 60, 55, 50],
    [90, 80, 70, 65, 60, 55],
    [110, 100, 90, 80, 70, 65],
    [120, 110, 100, 90, 80, 70],
    [145, 130, 120, 110, 100, 90],
    [155, 140, 130, 120, 110, 100],
  ];
  const stocked = () => mordheim().play(drew(), byHand('Reds', 'setCounter', 'Wyrdstone', 12));
  const sell = (shards) => settle('Reds', 'sale', 'sell', { 'Shards sold': shards });

  test.each(range(1, 18))('fetches its price for a warband of %i, hired swords aside', (warriors) => {
    const game = stocked().play(
      act('Anna', 'dismiss'),
      act('Bram', 'dismiss'),
      byHand('Lads', 'setCounter', 'Members', warriors),
    );
    game.play(recruit('Reds', 'Ogre', { role: 'hired-sword', type: 'Ogre' }));
    const [column] = rowOf(
      [
        [3, 0],
        [6, 1],
        [9, 2],
        [12, 3],
        [15, 4],
        [16, 5],
      ],
      warriors,
    );
    const prices = PRICES.map((row) => row[column]);
    expect(range(1, 9).map((shards) => gold(game.copy().play(sell(shards))) - 500)).toEqual([...prices, prices[7]]);
  });

  test('is sold once after each battle, and never more than there is', () => {
    expect(stocked().obstacle(sell(13))).toBe('Reds: This cannot be above 12.');
    const game = stocked().play(sell(2));
    expect([game.count('Reds', 'shards'), game.obstacle(settle('Reds', 'sale', 'sell'))]).toEqual([
      10,
      'Reds no longer has that to do.',
    ]);
    expect(game.play(drew()).obstacle(sell(2))).toBeUndefined();
  });
});

describe('trading', () => {
  test('starts from 500 gold crowns, unless the club says otherwise', () => {
    expect([
      gold(mordheim()),
      mordheim()
        .play(force('Poor', 'Pat', { counters: { gold: '350' } }))
        .count('Poor', 'gold'),
    ]).toEqual([500, 350]);
  });

  test('buys and sells at a typed price, one apiece for a group, and the account shows every crown', () => {
    const game = mordheim()
      .play(buy('Anna', 'Cleaver', 5, 'Close combat'))
      .play(buy('Lads', 'Bow'))
      .play(sell('Lads', 'Spear', { 'Sale price': 4 }));
    expect([game.items('Anna'), game.items('Lads')]).toEqual([['Sword', 'Rope', 'Cleaver'], ['Bow']]);
    expect(
      accountOf(game.history, game.get('Reds').id, 'gold').map(({ title, by, balance }) => [title, by, balance]),
    ).toEqual([
      ['Opening balance', 500, 500],
      ['Cleaver for Anna', -5, 495],
      ['Bow for Lads', -30, 465],
      ['Spear sold by Lads', 12, 477],
    ]);
  });

  test('offers the price and kind that the club has typed before', () => {
    const game = mordheim().play(buy('Blues', 'Wolf cloak', 20, 'Armour'));
    expect([gold(game.play(buy('Anna', 'wolf  cloak'))), game.items('Anna').at(-1)]).toEqual([480, 'Wolf cloak']);
  });

  test('asks what kind of thing a new ware is, with no default', () => {
    expect(mordheim().offers(buy('Anna', 'Sallet', 10))).toEqual([
      'Close combat',
      'Missile',
      'Armour',
      'Miscellaneous',
    ]);
  });

  test('needs the race of a newcomer who can advance, and not of a beast that cannot', () => {
    const obstacle = (learns) => mordheim().obstacle(recruit('Reds', 'Snik', { fields: { race: '', learns } }));
    expect([obstacle(true), obstacle(false)]).toEqual(['Choose the race.', undefined]);
  });

  test('refuses to spend more gold than there is', () => {
    expect(mordheim().obstacle(buy('Lads', 'Cannon', 200, 'Missile'))).toBe(
      'Not enough gold crowns: Reds has 500, and this takes 600.',
    );
  });

  test('moves equipment between warriors and the stash, with none made or lost', () => {
    const game = mordheim().play(pass('Lads', 'Spear', 'Bram'));
    expect([game.items('Bram'), game.items('Reds')]).toEqual([
      ['Sword', 'Rope', 'Spear'],
      ['Spear', 'Spear'],
    ]);
    expect(game.obstacle(pass('Reds', 'Spear', 'Lads'))).toBe('Lads need one Spear apiece, 3 in all, and Reds has 2.');
    game.play(pass('Bram', 'Spear', 'Reds'), pass('Reds', 'Spear', 'Lads'));
    expect([game.items('Lads'), game.items('Reds')]).toEqual([['Spear'], []]);
  });

  test('is closed to a captive, and to a casualty who has not rolled', () => {
    const game = mordheim().play(drew({ fell: { Anna: [61] }, putOff: ['Bram'] }));
    for (const who of ['Anna', 'Bram'])
      expect(game.obstacle(pass(who, 'Sword', 'Reds'))).toBe(`${who} cannot trade now.`);
  });

  test('hires a newcomer for their cost and equipment, for each member', () => {
    const bowmen = { role: 'henchman', cost: '25', items: 'Bow', counters: { members: '2' }, asHeStands: false };
    expect(gold(mordheim().play(recruit('Reds', 'Bowmen', bowmen)))).toBe(430);
  });

  test('adds members to an experienced group from one 2D6 of experience, at 2 gold crowns a point', () => {
    const game = mordheim()
      .play(byHand('Lads', 'setCounter', 'Experience', 3))
      .play(act('Lads', 'reinforce', { 'How many': 2 }, 34));
    expect([gold(game), game.count('Lads', 'members')]).toEqual([500 - 2 * (25 + 10 + 2 * 3), 5]);
    expect(game.obstacle(act('Lads', 'reinforce'))).toBe(
      'Lads: They would need 3 experience in all, and 1 is available.',
    );
    expect(game.play(drew()).asks(act('Lads', 'reinforce')).label).toBe('Experience available');
  });

  test('pays upkeep after each battle, or the hired sword leaves fully equipped', () => {
    const ogre = { role: 'hired-sword', type: 'Ogre', items: 'Club', fields: { upkeep: '30' } };
    const game = mordheim()
      .play(recruit('Reds', 'Ogre', ogre))
      .play(drew());
    expect(game.canPlay('Ogre')).toBe(false);
    expect([gold(game.play(settle('Ogre', 'upkeep', 'pay'))), game.canPlay('Ogre')]).toEqual([470, true]);
    game.play(drew(), settle('Ogre', 'upkeep', 'leave'));
    expect([game.get('Ogre').gone, gold(game), game.items('Reds')]).toEqual(['Left', 470, []]);
  });

  test('puts a dismissed warrior’s equipment in the stash', () => {
    const game = mordheim().play(act('Bram', 'dismiss'), act('Lads', 'dismiss', { 'How many': 2 }));
    expect([game.items('Reds'), game.items('Lads'), game.count('Lads', 'members')]).toEqual([
      ['Sword', 'Rope', 'Spear', 'Spear'],
      ['Spear'],
      1,
    ]);
  });
});

describe('when the leader is gone', () => {
  const appoint = (...answers) => settle('Reds', 'succession', 'appoint', ...answers);
  const withRival = (Ld, xp) =>
    mordheim()
      .play(recruit('Reds', 'Rival', { stats: HUMAN, counters: { xp } }), edit('Rival', { stats: { Ld } }))
      .play(annaRolls(11));
  const leaders = (game) =>
    ['Anna', 'Bram', 'Rival'].filter((name) => !game.get(name).gone && game.field(name, 'leader'));

  // Bram has Ld 8 and 20 experience.
  test.each([
    ['9', '0', 'Rival'],
    ['7', '50', 'Bram'],
    ['8', '21', 'Rival'],
    ['8', '19', 'Bram'],
  ])('a rival with Ld %s and %s experience leaves %s proposed', (Ld, xp, heir) =>
    expect(leaders(withRival(Ld, xp).play(appoint()))).toEqual([heir]),
  );

  test('a full tie goes to a die', () => {
    expect(withRival('8', '20').asks(appoint()).lots).toHaveLength(2);
  });

  test('nobody takes over until the player confirms, and the player may choose another', () => {
    const game = withRival('9', '0');
    expect([leaders(game), game.matters('Reds')]).toEqual([[], expect.arrayContaining(['A new leader is needed'])]);
    expect(leaders(game.play(appoint({ 'Who leads': 'Bram' })))).toEqual(['Bram']);
  });

  test('all the injuries come first', () => {
    const game = mordheim().play(drew({ fell: { Anna: [11] }, putOff: ['Bram'] }));
    expect(game.obstacle(appoint())).toBe('All the warband’s injuries come first.');
  });

  test('and is then brought back, the warband settles on one leader', () => {
    const game = withRival('9', '0').play(appoint()).play(byHand('Anna', 'setFate'));
    expect(leaders(game.play(appoint({ 'Who leads': 'Anna' })))).toEqual(['Anna']);
  });
});
