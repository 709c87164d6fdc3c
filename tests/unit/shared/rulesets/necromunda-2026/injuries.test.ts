import { describe, expect, test } from 'vitest';
import { battle, closePeriod, edit, settle } from '../../../../../scripts/play/moves.ts';
import { range } from '../../../support/game.ts';
import { CATS, closed, does, DOGS, dogsWin, founded, STEPS } from './gang.ts';

const bullRolls = (...answers) => founded().play(dogsWin({ fell: { Bull: answers } }));
const gained = (game, name = 'Bull') => game.marks(name).filter((mark) => !/^(Skill|Specialist)/.test(mark));

describe('lasting injuries', () => {
  test.each([
    [[12], ['Eternal Enmity: Escher']],
    [[13], ['Bitter Enmity: Wire Cats']],
    [[14, 'Jet'], ['Personal Enmity: Jet']],
    [[14, 'No attacker'], ['Bitter Enmity: Wire Cats']],
    [[15], ['Horrid Scars']],
    ...range(21, 26).map((total) => [[total], []]),
    ...[...range(31, 36), ...range(41, 46)].map((total) => [[total], ['Recovery']]),
    [[62, 5], ['Recovery']],
  ])('%j leaves %j', (answers, marks) => {
    expect(gained(bullRolls(...answers))).toEqual(marks);
  });

  test.each([
    [16, { Ld: 1 }, true],
    [51, { BS: 1 }, false],
    [52, { WS: 1 }, false],
    [53, { M: -1 }, false],
    [54, { S: -1 }, false],
    [55, { T: -1 }, false],
    [56, { Ld: -1 }, false],
  ])('%i shifts %j for good', (total, forGood, canPlay) => {
    const game = bullRolls(total);
    expect({ forGood: game.condition('Bull').forGood, canPlay: game.canPlay('Bull') }).toEqual({ forGood, canPlay });
  });

  test('an injury to a stat at its worst is recorded, and takes nothing', () => {
    const game = founded()
      .play(edit('Bull', { stats: { BS: '6' } }))
      .play(dogsWin({ fell: { Bull: [51] } }));
    expect(game.get('Bull').marks.find(({ kind }) => kind === 'eyeInjury')).not.toHaveProperty('stats');
  });

  test('Recovery lasts through every battle of the cycle, and no longer', () => {
    const game = bullRolls(31).play(dogsWin());
    expect(game.canPlay('Bull')).toBe(false);
    expect(game.play(closePeriod('Cycle 2')).canPlay('Bull')).toBe(true);
  });

  test('one who ends Seriously Injured and rolls 3 is unharmed', () => {
    const game = founded().play(dogsWin({ after: { Bull: [{ 'Ended Seriously Injured': true }, 3] } }));
    expect(gained(game)).toEqual([]);
  });
});

describe('the dead', () => {
  test('a Memorable Death gives the attacker 1 XP, and a winning gang keeps the equipment', () => {
    const game = bullRolls(66, 'Kit');
    expect({ bull: game.get('Bull').gone, kit: game.count('Kit', 'xp'), stash: game.items(DOGS) }).toEqual({
      bull: 'Dead',
      kit: 13 + 1 + 1,
      stash: ['Heavy stubber'],
    });
  });

  test('the Executed lose their equipment if the gang had nobody left on the field', () => {
    const game = founded().play(
      battle({ win: [CATS], loss: [DOGS], fell: { Bull: [61, 1, 'No'] }, after: { [CATS]: [11], [DOGS]: [1] } }),
    );
    expect({ bull: game.get('Bull').gone, stash: game.items(DOGS) }).toEqual({ bull: 'Dead', stash: [] });
  });

  test('each gang is asked once whether it held the field, however many of its fighters die', () => {
    const draw = (...dogs) =>
      battle({
        draw: [DOGS, CATS],
        fell: { Bull: [61, 1, ...dogs], Cole: [61, 1], Kit: [61, 1, 'No'] },
        after: { [CATS]: [1], [DOGS]: [1] },
      });
    expect(founded().page(draw()).outcome.waiting).toHaveLength(1);
    const game = founded().play(draw('Yes'));
    expect({ dogs: game.items(DOGS), cats: game.items(CATS) }).toEqual({
      dogs: ['Heavy stubber', 'Autogun'],
      cats: [],
    });
  });

  test('with no escort, the Critically Injured can only die, and a 1 at the Doc’s kills too', () => {
    expect(closed().ways('Dunn')).toEqual(['die']);
    const game = closed().play(does('Dora', 'escort'), settle('Dunn', 'critical', 'doc', 1));
    expect({ dunn: game.get('Dunn').gone, stash: game.items(DOGS) }).toEqual({ dunn: 'Dead', stash: ['Autogun'] });
  });
});

test('a club can make Recovery from the Doc or a ransom last the next cycle', () => {
  const game = closed({ lateRecovery: 'lasts' }).play(...STEPS.actions, ...STEPS.doc, ...STEPS.ransom);
  expect({ dunn: game.canPlay('Dunn'), eli: game.canPlay('Eli') }).toEqual({ dunn: false, eli: false });
});
