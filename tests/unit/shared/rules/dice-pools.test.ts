import { describe, expect, test } from 'vitest';
import { act, recruit, rollOn } from '../../../../scripts/play/moves.ts';
import { standingsOf } from '../../../../shared/model/standings.ts';
import { oddsOf } from '../../../../shared/rules/odds.ts';
import { annaRolls } from '../../support/armies.ts';
import { row, scar, tinyGame } from '../../support/tiny-game.ts';

const withAction = (...steps) => tinyGame([], { actions: [{ id: 'go', label: 'Go', for: 'force', steps }] });

describe('a pool that is shared among characters', () => {
  const sharing = (more) =>
    withAction({ do: 'share', label: 'Die', count: 4, as: 'one', bind: 'dice', steps: [scar('dice')], ...more });

  test('tells each character how many dice they got', () => {
    const game = sharing().play(act('Reds', 'go', 'Bram', 'Anna', 'Bram', 'Bram'));
    expect({ Anna: game.count('Anna', 'scars'), Bram: game.count('Bram', 'scars') }).toEqual({ Anna: 1, Bram: 3 });
  });

  test('says why a character who is ahead can have no more', () => {
    const game = sharing({ freely: 2 }).play(recruit('Reds', 'Cleo', { stats: '3 4' }));
    expect(game.obstacle(act('Reds', 'go', 'Anna', 'Anna', 'Bram', 'Anna'))).toBe(
      'Reds: Anna can have no more until everyone has 2 dice.',
    );
  });

  test('lets a character go ahead once the others have caught up', () => {
    const game = sharing({ freely: 1, count: 3 }).play(act('Reds', 'go', 'Anna', 'Bram', 'Anna'));
    expect(game.count('Anna', 'scars')).toBe(2);
  });

  test('asks nothing if one character alone can have them, or nobody', () => {
    expect(sharing({ where: "one.name == 'Bram'" }).play(act('Reds', 'go')).count('Bram', 'scars')).toBe(4);
    expect(sharing({ where: 'false' }).asks(act('Reds', 'go'))).toBeUndefined();
  });
});

describe('a pool of 1, 2 and 5', () => {
  const total = (more, ...answers) =>
    tinyGame([{ do: 'pool', label: 'Pool', count: 3, sides: 6, bind: 'dice', ...more }, scar('sum(dice)')])
      .play(annaRolls(125, ...answers))
      .count('Anna', 'scars');

  test('comes to 8 if the player changes nothing', () => expect(total({ either: 1, turn: 1, twice: 1 })).toBe(8));
  test('comes to 13 with the 5 counted twice', () => expect(total({ twice: 1 }, { 'You may count': [2] })).toBe(13));
  test('comes to 11 with the 1 turned to 4', () => expect(total({ turn: 1 }, { 'Turn one': '1' }, '4')).toBe(11));

  test('keeps either face of a die that is rolled again', () => {
    const keeping = (face) => total({ either: 1 }, { 'Re-roll one': '2' }, 6, face);
    expect({ old: keeping('2'), new: keeping('6') }).toEqual({ old: 8, new: 12 });
  });

  test('says why a second die cannot count twice', () => {
    expect(() => total({ twice: 1 }, { 'You may count': [0, 1] })).toThrow('Only 1 die can count twice.');
  });
});

describe('a table where most totals find nothing', () => {
  const finds = { id: 'finds', name: 'Finds', dice: 'D6', otherwise: 'Nothing', rows: [row(3, 3, scar(3))] };
  const game = () => tinyGame([{ do: 'row', table: 'finds', total: 40 }], { tables: [finds] });

  test('applies a row only on its exact total', () => {
    const scars = [2, 3, 4].map((die) =>
      game()
        .play(rollOn('Anna', 'finds', die))
        .count('Anna', 'scars'),
    );
    expect(scars).toEqual([0, 3, 0]);
  });

  test('finds nothing past its last row', () => expect(game().play(annaRolls()).said).toContain('Finds: Nothing'));

  test('gives the odds of finding nothing', () => {
    const odds = oddsOf(game().asks(rollOn('Anna', 'finds')).layout);
    expect(odds.map(({ range, row, chance }) => `${range} ${row.title} ${chance}`)).toEqual([
      '1–2 Nothing 1/3',
      '3 Row 3 1/6',
      '4–6 Nothing 1/2',
    ]);
  });
});

test('an option that is barred says why', () => {
  const options = [
    { value: 'a', label: 'Left', barred: { when: 'true', because: 'It is locked.' } },
    { value: 'b', label: 'Right' },
  ];
  const game = withAction({ do: 'ask', type: 'choice', label: 'Door', bind: 'door', options });
  expect(game.obstacle(act('Reds', 'go', 'Left'))).toBe('Reds: It is locked.');
  expect(game.obstacle(act('Reds', 'go', 'Right'))).toBeUndefined();
});

test('a rule can give a force points in the standings', () => {
  const game = withAction({ do: 'score', by: 3, reason: 'A relic' }).play(act('Reds', 'go'));
  expect(standingsOf(game.state)[0]).toMatchObject({ name: 'Reds', bonus: 3, points: 3 });
});
