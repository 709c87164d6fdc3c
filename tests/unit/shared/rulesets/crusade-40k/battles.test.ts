import { describe, expect, test } from 'vitest';
import { unit } from '../../../../../scripts/examples/orders-of-battle.ts';
import { act, battle, byHand, closePeriod, editForce, force } from '../../../../../scripts/play/moves.ts';
import { destroyed, fight, having, host, nobody, setting, veteran } from '../../../support/crusade-forces.ts';
import { D6 } from '../../../support/game.ts';

const squad = (...marks) => host(veteran('Squad', 'INFANTRY', 0, { stats: '6 4 3 2 6 2' }), having('Squad', ...marks));
const behind = (points, more = {}) => fight({ outsiders: { Foe: { crusadePoints: `${points}` } }, ...more });
const blessingsIn = (game) => game.said.filter((line) => /^Blessing \d of/.test(line));

describe('blessings', () => {
  test.each([
    [0, 0],
    [4, 0],
    [5, 1],
    [9, 1],
    [10, 2],
    [15, 2],
    [19, 2],
    [20, 4],
    [60, 4],
  ])('a gap of %i gives %i, all different', (gap, count) => {
    const game = host().play(behind(gap, { before: { Host: [nobody] }, after: { Host: [nobody] } }));
    expect(new Set(blessingsIn(game).map((line) => line.split(': ')[1])).size).toBe(count);
  });

  test('only the army counts, and not the units that stay behind', () => {
    const game = squad('Headhunters').play(behind(5, { benched: ['Squad'], before: { Host: [nobody] } }));
    expect(game.said).toContain('Crusade points: 0, underdog by 5');
  });

  test('allies add up their Crusade points, and compare with the highest enemy', () => {
    const game = squad('Headhunters').play(
      force('Kin', 'Bob'),
      unit('Kin', 'Chief', 'CHARACTER', 50),
      ...having('Chief', 'Born Hunter', 'Sigil of Sol'),
    );
    const outsiders = { Foe: { crusadePoints: '7' }, Other: { crusadePoints: '8' } };
    const { parts } = game.page(battle({ win: [['Host', 'Kin']], loss: ['Foe', 'Other'], outsiders })).outcome;
    expect(
      parts.flatMap(({ lines }) => lines.map(({ text }) => text)).filter((text) => text.startsWith('Crusade')),
    ).toEqual(['Crusade points: 1, underdog by 4', 'Crusade points: 3, underdog by 4']);
  });

  test.each([
    ['tyrannic', 'Tyranids', 'Mass Devouring', 'Hellfire Shells', 8],
    ['tyrannic', 'Imperium', 'Hellfire Shells', 'Mass Devouring', 8],
    ['pariah', 'Necrons', 'Rightful Heirs', 'Unexpected Meddlers', 12],
    ['pariah', 'Chaos', 'Unexpected Meddlers', 'Empowered by Faith', 12],
    ['nachmund', 'Chaos', 'Warp Assault', 'Clandestine Goals', 13],
  ])('in %s, %s are offered %s and not %s, among %i', (book, allegiance, theirs, others, count) => {
    const offered = host(setting({ book }), editForce('Host', { fields: { allegiance } })).offers(behind(5));
    expect({ theirs: offered.includes(theirs), others: offered.includes(others), count: offered.length }).toEqual({
      theirs: true,
      others: false,
      count,
    });
  });

  test.each([
    ['Under half', 6],
    ['At least half', 7],
    ['All', 9],
  ])('Mass Devouring with “%s” leaves %i RP', (share, rp) => {
    const game = host().play(behind(5, { before: { Host: ['Mass Devouring'] }, after: { Host: [share] } }));
    expect(game.count('Host', 'rp')).toBe(rp);
  });

  test('Noctilith Augury can be taken once a phase', () => {
    const hasAugury = (game) => game.offers(behind(5)).some((name) => name.startsWith('Noctilith Augury'));
    const game = host(setting({ book: 'pariah' })).play(behind(5, { before: { Host: ['Noctilith Augury'] } }));
    expect({ samePhase: hasAugury(game), nextPhase: hasAugury(game.play(closePeriod('Phase 2'))) }).toEqual({
      samePhase: false,
      nextPhase: true,
    });
  });
});

describe('an army’s limits', () => {
  const several = (count, keywords) =>
    Array.from({ length: count }, (_, at) => unit('Host', `Unit ${at}`, keywords, 50, { type: 'Guard' }));
  const broken = (game, move = fight()) =>
    game
      .page(move)
      .outcome.waiting.filter(({ override }) => override)
      .map(({ label }) => label);

  test('its points are held to the size that is typed', () => {
    expect(broken(squad(), fight({ fields: { size: '150' } }))).toEqual([
      'Points: Host fields 200, and 150 is the most.',
    ]);
    expect(broken(squad(), fight({ fields: { size: '200' } }))).toEqual([]);
  });

  test('it needs a CHARACTER', () => {
    expect(broken(squad(), fight({ benched: ['Warlord'] }))).toEqual(['An army needs a CHARACTER, to be its Warlord.']);
  });

  test.each([
    ['INFANTRY', 3],
    ['Battleline', 6],
    ['DEDICATED TRANSPORT', 6],
    ['EPIC HERO', 1],
  ])('it has a datasheet of %s %i times at most', (keywords, most) => {
    expect(broken(host(several(most, keywords)))).toEqual([]);
    expect(broken(host(several(most + 1, keywords)))).toEqual([`Guard: an army can have ${most} at most.`]);
  });

  test('an honour that is still owed is named at the next battle', () => {
    const game = host(veteran('Squad', 'INFANTRY', 5)).play(fight({ after: { Host: [nobody] } }));
    expect(broken(game)).toEqual(['Squad is owed a battle honour, which comes before the battle.']);
  });
});

describe('Out of Action', () => {
  const failsOn = (game) =>
    D6.filter(
      (die) => game.asks(fight({ fell: { Squad: [die] }, before: { Host: [nobody] } })).label === 'Battle Scars',
    );

  test('a unit fails on 1, and on 1 or 2 if it is Battle-weary', () => {
    expect({ fresh: failsOn(squad()), weary: failsOn(squad('Battle-weary')) }).toEqual({ fresh: [1], weary: [1, 2] });
  });

  test.each(['EPIC HERO', 'FORTIFICATION', 'SWARM'])(
    '%s passes with no roll, gains no XP, and keeps its tallies',
    (keyword) => {
      const game = host(veteran('Squad', keyword)).play(
        fight({ fell: { Squad: [] }, after: { Squad: [{ Kills: '3' }] } }),
      );
      expect({
        rolls: game.rolls,
        xp: game.count('Squad', 'xp'),
        kills: game.count('Squad', 'kills'),
        battles: game.get('Squad').battles,
      }).toEqual({ rolls: [], xp: 0, kills: 3, battles: 1 });
    },
  );

  test.each([
    [1, 'Crippling Damage', { M: 5, OC: 2 }],
    [2, 'Battle-weary', { M: 6, OC: 2 }],
    [3, 'Fatigued', { M: 6, OC: 1 }],
    [4, 'Disgraced', { M: 6, OC: 2 }],
    [5, 'Mark of Shame', { M: 6, OC: 2 }],
    [6, 'Deep Scars', { M: 6, OC: 2 }],
  ])('scar %i is %s', (die, scar, stats) => {
    const game = squad().play(destroyed('Squad', 1, die));
    expect({ marks: game.marks('Squad'), M: game.stat('Squad', 'M'), OC: game.stat('Squad', 'OC') }).toEqual({
      marks: [scar],
      ...stats,
    });
  });

  test('with three scars and an honour, it must take the Devastating Blow', () => {
    const game = squad('Fatigued', 'Disgraced', 'Deep Scars', 'Headhunters').play(destroyed('Squad', 1));
    expect({ marks: game.marks('Squad'), gone: game.get('Squad').gone }).toEqual({
      marks: ['Fatigued', 'Disgraced', 'Deep Scars'],
      gone: undefined,
    });
  });

  test('a Devastating Blow never takes an Enhancement', () => {
    const game = host(
      setting({ renown: 'any' }),
      unit('Host', 'Chief', 'CHARACTER', 50),
      act('Chief', 'renownedHeroes', 'Halo', 10),
    );
    expect(game.asks(fight({ fell: { Chief: [1] } })).label).toBe('Battle Scars');
  });

  test('a scar can be chosen from those that it lacks, and the record says so', () => {
    const game = squad('Fatigued');
    const [choice] = game.asks(fight({ fell: { Squad: [1] } })).modifiers;
    expect(choice.options.map(({ label }) => label)).toEqual([
      'Roll',
      'Crippling Damage',
      'Battle-weary',
      'Disgraced',
      'Mark of Shame',
      'Deep Scars',
    ]);
    game.play(destroyed('Squad', 1, { 'Or choose': 'Deep Scars' }));
    expect(game.said).toContain('Battle Scars: Deep Scars, chosen');
    expect(game.marks('Squad')).toEqual(['Fatigued', 'Deep Scars']);
  });

  test('a club that must roll is offered no choice', () => {
    expect(
      squad()
        .copy({ results: 'roll' })
        .asks(fight({ fell: { Squad: [1] } })).modifiers,
    ).toEqual([]);
  });

  test('another rule can modify the test, or re-roll it', () => {
    expect(
      squad()
        .play(destroyed('Squad', { 'Other modifier': 'Other rules (+1)' }, 1))
        .marks('Squad'),
    ).toEqual([]);
    expect(
      squad()
        .play(destroyed('Squad', 1, { 'Another rule': true }, 5))
        .marks('Squad'),
    ).toEqual([]);
  });

  test('a new Disgraced bars Marked for Greatness in the same battle, and a destroyed unit can be Marked', () => {
    const game = host(veteran('Squad', 'INFANTRY'), veteran('Tank', 'VEHICLE'));
    expect(game.offers(fight({ fell: { Squad: [1, 4], Tank: [2] } }))).toEqual(['Tank', 'Nobody']);
  });

  test('an honour from this battle cannot pay for a Devastating Blow', () => {
    const game = host(veteran('Squad', 'INFANTRY', 5));
    expect(game.asks(fight({ fell: { Squad: [1] } })).label).toBe('Battle Scars');
  });
});

describe('experience', () => {
  const earning = (xp, more = {}) => fight({ after: { Squad: [{ 'Other XP': `${xp}` }], Host: [nobody] }, ...more });

  test.each([
    [0, 2, 0],
    [0, 3, 1],
    [2, 1, 1],
    [2, 7, 3],
    [3, 2, 0],
  ])('after %i kills, %i more give %i for Dealers of Death', (had, kills, xp) => {
    const game = host(veteran('Squad', 'INFANTRY', 0, { counters: { kills: `${had}` } }));
    expect(game.play(fight({ after: { Squad: [{ Kills: `${kills}` }], Host: [nobody] } })).count('Squad', 'xp')).toBe(
      1 + xp,
    );
  });

  test.each([
    [5, 0],
    [6, 1],
    [15, 1],
    [16, 2],
    [30, 2],
    [31, 3],
    [50, 3],
    [51, 4],
  ])('a CHARACTER who reaches %i XP at once is owed %i honours', (xp, owed) => {
    expect(
      host(veteran('Squad', 'CHARACTER'))
        .play(earning(xp - 1))
        .matters('Squad'),
    ).toHaveLength(owed);
  });

  test('Talismanic adds 2 XP to Marked for Greatness', () => {
    const game = host(veteran('Tank', 'VEHICLE'), having('Tank', 'Talismanic')).play(
      fight({ after: { Host: ['Tank'] } }),
    );
    expect(game.count('Tank', 'xp')).toBe(6);
  });

  test('XP held over is lost at the force’s next battle, even on the bench, and Legendary Veterans can still be bought', () => {
    const game = host(veteran('Squad', 'INFANTRY', 29)).play(earning(4));
    expect(game.count('Squad', 'heldXp')).toBe(4);
    game.play(fight({ benched: ['Squad'] })).play(act('Squad', 'legendaryVeterans'));
    expect({ xp: game.count('Squad', 'xp'), held: game.count('Squad', 'heldXp') }).toEqual({ xp: 30, held: 0 });
  });

  test('a further Marked for Greatness gives 3 XP, with its reason on the record', () => {
    const game = squad()
      .play(earning(0))
      .play(act('Squad', 'markAgain', 'Victor bonus'));
    expect(game.count('Squad', 'xp')).toBe(4);
    expect(game.said).toContain('Which rule allows it? Victor bonus');
  });

  test('a force gains 1 RP whatever the result, and any that is typed', () => {
    expect(
      host()
        .play(battle({ win: ['Foe'], loss: ['Host'], after: { Host: [{ 'Other RP': '2' }] } }))
        .count('Host', 'rp'),
    ).toBe(8);
  });

  test('XP that is set by hand asks whether its honours were taken', () => {
    expect(
      squad()
        .play(byHand('Squad', 'setCounter', 'Experience', 16, 'No'))
        .matters('Squad'),
    ).toHaveLength(2);
  });
});
