import { describe, expect, test } from 'vitest';
import { aftermath, buy, hire, muster } from '../../../../../scripts/play/list-moves.ts';
import { battle, byHand, closePeriod, settle } from '../../../../../scripts/play/moves.ts';
import { givePlace, stake } from '../../../../../scripts/play/place-moves.ts';
import { range } from '../../../support/game.ts';
import { advances, books, CATS, closed, costOf, cycleEnd, does, DOGS, dogsWin, founded, NINE, STEPS } from './gang.ts';

const inCycle = (number) => range(2, number).reduce((game, next) => game.play(closePeriod(`Cycle ${next}`)), founded());
const credits = (game, gang = DOGS) => game.count(gang, 'credits');
const JOB = { 'Side job done': true };

describe('rewards', () => {
  test('the Takeover pays in D6, gives the winner 2 Reputation, and costs the loser of a territory 1', () => {
    const game = inCycle(5).play(givePlace('Tech Bazaar', CATS));
    const before = credits(game, CATS);
    game.play(dogsWin({ after: { [DOGS]: [65, JOB, 4], [CATS]: [6] } }), stake('Tech Bazaar'));
    expect(books(game)).toMatchObject({ credits: 20 + 110 + 40, reputation: 3 });
    expect({ won: credits(game, CATS) - before, reputation: game.count(CATS, 'reputation') }).toEqual({
      won: 60,
      reputation: 1,
    });
  });

  test('the Generatorium’s Reputation goes with it', () => {
    const game = founded().play(dogsWin(), stake('Generatorium'));
    expect({ dogs: game.count(DOGS, 'reputation'), cats: game.count(CATS, 'reputation') }).toEqual({
      dogs: 3,
      cats: 1,
    });
  });

  const fightFor = (place, after) => {
    const game = founded();
    const key = `after:${game.get(DOGS).id}`;
    return game.play(dogsWin(), stake(place), (page) => {
      for (const [name, answers] of Object.entries(after))
        page.answer(name === DOGS ? key : `after:${page.named(name).id}`, answers);
    });
  };

  test.each([
    ['Corpse Farm', { Cole: [{ 'Gangers or Prospects out': 3 }] }, 30],
    ['Fence Hangout', { [DOGS]: [JOB, 1, 3] }, 40],
    ['Bounty Den', { [DOGS]: [JOB, 1, { 'Second side job': true }, 2] }, 30],
  ])('as the stake, the %s pays more', (place, after, more) => {
    expect(credits(fightFor(place, after))).toBe(20 + 20 + more);
  });

  test('as the stake, the Fighting Pit gives 1 XP more for each enemy felled in close combat', () => {
    expect(
      fightFor('Fighting Pit', { Eli: [{ 'Gangers or Prospects out': 1, 'Of these': 1 }] }).count('Eli', 'xp'),
    ).toBe(13 + 1 + 2 + 1);
  });

  test('a staked Settlement is named as against the rules', () => {
    expect(founded().obstacle(dogsWin(), stake('Settlement of Wire Cats'))).toContain(
      'A Settlement is never the stake.',
    );
  });
});

describe('a cycle’s end', () => {
  test('a gang that fights before it has filled in its page loses nothing', () => {
    const game = closed().play(dogsWin()).play(cycleEnd());
    expect(books(game)).toEqual({ rating: 1085, credits: 90 + 20, wealth: 1175 + 20, reputation: 3 });
    expect(NINE.flatMap((name) => game.matters(name))).toEqual([]);
  });

  test('six Orlocks can work, and the seventh needs the organiser’s word', () => {
    const game = inCycle(2).play(...NINE.slice(0, 6).map((name) => does(name, 'work')));
    expect(credits(game)).toBe(20 + 6 * 15);
    expect(game.obstacle(does('Eli', 'work'))).toContain('Only 6 fighters can Work Territory.');
  });

  test('a Ganger can only work or train', () => {
    expect(closed().ways('Bull')).toEqual(['work', 'train']);
  });

  test('a Tactic that the gang has is rolled again', () => {
    expect(
      closed()
        .play(does('Vex', 'tactics', 12, 65))
        .field(DOGS, 'tactics')
        .slice(4),
    ).toEqual(['Crossfire']);
  });

  test('a Settlement gives a Ganger for 25 less in place of its income, who counts in full', () => {
    const game = inCycle(2).play(settle(DOGS, 'settlement', 'instead'));
    game.play(hire(DOGS, ['Gunner', '', { name: 'Hob', answers: ['Tech'] }]));
    expect(books(game)).toMatchObject({ credits: 20 - 15, rating: 980 + 40 });
  });

  test('the Tech Bazaar opens the Trading Post, with 1 TP', () => {
    const game = founded().play(givePlace('Tech Bazaar', DOGS)).play(closePeriod('Cycle 2'));
    expect(game.obstacle(buy('Gil', 'Shock whip'))).toContain('nobody has visited the Trading Post');
    game.play(aftermath(DOGS, settle(DOGS, 'tech-bazaar', 'income'), buy('Gil', 'Shock whip')));
    expect({ credits: credits(game), tp: game.count(DOGS, 'tp') }).toEqual({ credits: 20 + 15 - 10, tp: 0 });
  });

  test('the House list takes no TP, whatever the item takes at the Trading Post', () => {
    expect(
      closed()
        .play(aftermath(DOGS, buy('Gil', 'Boltgun')))
        .items('Gil'),
    ).toContain('Boltgun');
  });

  test('Downtime gives 250 credits for recruits and the House list, and what is left is lost', () => {
    expect(inCycle(4).matters(DOGS)).not.toContain('Downtime');
    const game = inCycle(5)
      .play(settle(DOGS, 'downtime', 'collect'))
      .play(buy('Gil', 'Meltagun'));
    expect({ credits: credits(game), downtime: game.count(DOGS, 'downtime') }).toEqual({ credits: 20, downtime: 110 });
    expect(game.play(battle({ draw: [DOGS, 'Strangers'], after: { [DOGS]: [1] } })).count(DOGS, 'downtime')).toBe(0);
  });
});

describe('advancements', () => {
  const gains = (game, dice) => game.offers(advances('Cole', dice));

  test('a roll offers its own row and every lower one, each at its own cost', () => {
    expect(gains(closed(), 24)).toEqual([
      'I (cost +10)',
      'M (cost +10)',
      'Chosen Primary skill (cost +10)',
      'Random Secondary skill (cost +10)',
      'Cl (cost +5)',
      'Wil (cost +5)',
      'Ld (cost +5)',
      'Int (cost +5)',
      'Random Primary skill (cost +5)',
    ]);
  });

  test.each([
    [['Random Primary', 3], 'Fearsome', 5],
    [['Chosen Primary', 'Iron Jaw'], 'Iron Jaw', 10],
    [['Random Secondary', 'Shooting', 5, 4], 'Marksman', 10],
    [['Chosen Secondary', 'Headbutt'], 'Headbutt', 15],
    [['Any skill', 'Juggernaut'], 'Juggernaut', 30],
  ])('%j teaches %s for %i', (answers, skill, cost) => {
    const game = closed().play(advances('Cole', 66, ...answers));
    expect(game.marks('Cole')).toContain(`Skill: ${skill}`);
    expect(costOf(game, 'Cole')).toBe(60 + cost);
  });

  test('a fighter who is Critically Injured advances only once saved', () => {
    const game = founded()
      .play(dogsWin({ fell: { Dunn: [63] }, after: { Dunn: [{ 'Gangers or Prospects out': 3 }] } }))
      .play(closePeriod('Cycle 2'));
    expect(game.obstacle(advances('Dunn'))).toBe('Dunn can advance once out of danger.');
    game.play(does('Dora', 'escort'), ...STEPS.doc, advances('Dunn', 11, 'Int'));
    expect(game.stat('Dunn', 'Int')).toBe(7);
  });

  test('an advancement that is typed in costs what it does by dice', () => {
    const game = founded().play(
      byHand('Cole', 'addMark', 'Advancement', { 'What does it do?': 'Gains Advancement (+1 T)' }),
    );
    expect({ toughness: game.stat('Cole', 'T'), cost: costOf(game, 'Cole') }).toEqual({ toughness: 4, cost: 80 });
  });
});

describe('a gang’s limits', () => {
  const PRIEST = ['Redemptionist Priest', '', { answers: ['Mentor', 11, 13] }];
  const PRIME = ['Prime', '', { answers: ['Mentor', 11, 13] }];
  const deacon = (tactic) => ['Redemptionist Deacon', '', { answers: ['Marksman', tactic] }];

  test.each([
    ['Cawdor', [['Bonepicker']], 'A gang has one Leader'],
    ['Cawdor', [PRIEST, deacon(21), deacon(31)], 'Champions may not outnumber the rest'],
    ['Cawdor', [PRIEST, ['Bonepicker'], ['Bonepicker']], 'follows its Leader’s path'],
    ['Cawdor', [PRIEST, ['Redemptionist Zealot', 'Eviscerator, Fire pike']], 'can carry 3 weapons'],
    ['Van Saar', [PRIME, ['Tek', 'Stub gun', { answers: ['Tech'] }]], 'not on the House list'],
    ['Van Saar', [PRIME, ['Tek', 'Long las', { answers: ['Tech'] }]], 'only for a Sniper'],
  ])('a new %s gang is told of each rule that it breaks (%#)', (house, lines, rule) => {
    expect(founded().obstacle(muster('New', 'Gwen', house, lines))).toContain(rule);
  });

  test('the Leader counts among the rest, and grenades are not weapons', () => {
    const armed = ['Redemptionist Deacon', 'Eviscerator, Stub gun, Frag grenades', { answers: ['Marksman', 21] }];
    expect(founded().obstacle(muster('New', 'Gwen', 'Cawdor', [PRIEST, armed]))).toBeUndefined();
  });
});

describe('Van Saar’s long las, after the founding', () => {
  /** The gang has fought once, and the cycle has closed. */
  function withTek(specialisation) {
    const prime = ['Prime', '', { name: 'Otto', answers: ['Mentor', 11, 13] }];
    return founded()
      .play(muster('Coils', 'Gwen', 'Van Saar', [prime, ['Tek', '', { name: 'Quin', answers: [specialisation] }]]))
      .play(battle({ win: [DOGS], loss: ['Coils'], after: { [DOGS]: [11], Coils: [1] } }))
      .play(closePeriod('Cycle 2'));
  }

  test('a Sniper has it from the House list, with no Visit', () => {
    expect(costOf(withTek('Sniper').play(buy('Quin', 'Long las')), 'Quin')).toBe(30 + 40);
  });

  test('a gang with no Sniper needs a Visit, and pays 1 of its Leader’s 2 Trade Points', () => {
    const game = withTek('Tech');
    expect(game.obstacle(buy('Quin', 'Long las'))).toContain('nobody has visited the Trading Post');
    expect(game.play(aftermath('Coils', does('Otto', 'visit'), buy('Quin', 'Long las'))).count('Coils', 'tp')).toBe(1);
  });

  test('a recruit can be hired with it only as a Sniper', () => {
    const hiring = (as) => withTek('Tech').obstacle(hire('Coils', ['Tek', 'Long las', { answers: [as] }]));
    expect(hiring('Sniper')).toBeUndefined();
    expect(hiring('Medic')).toContain('only for a Sniper');
  });
});
