import { describe, expect, test } from 'vitest';
import { act, byHand, deed } from '../../../../scripts/play/moves.ts';
import { editForm } from '../../../../shared/play/filled-forms.ts';
import { checkRules } from '../../../../shared/rules/checker.ts';
import { annaRolls, drew } from '../../support/armies.ts';
import { tinyGame, tinyRules } from '../../support/tiny-game.ts';

describe('an item that changes a stat', () => {
  const armoured = () =>
    tinyGame([], { items: [{ id: 'plate', name: 'Plate', cost: 5, stats: { Might: 2 } }] }).play(
      byHand('Anna', 'addItem', 'Plate'),
    );

  test('changes it for whoever carries the item', () => {
    const game = armoured();
    expect(game.stat('Anna', 'Might')).toBe(5);
    game.play(byHand('Anna', 'removeItem', 'Plate', 'Bram'));
    expect({ anna: game.stat('Anna', 'Might'), bram: game.stat('Bram', 'Might') }).toEqual({ anna: 3, bram: 5 });
  });

  test('is not counted twice when its bearer is edited', () => {
    const game = armoured();
    const form = editForm(game.state.campaign.rules, game.get('Anna'));
    expect(form.stats.Might).toBe('5');
    expect(game.play(deed({ ...form, stats: { ...form.stats, Might: '6' } })).stat('Anna', 'Might')).toBe(6);
  });
});

test('a mark on an item goes to whoever is handed the item', () => {
  const bless = { do: 'pick', from: 'items', as: 'gear', steps: [{ do: 'mark', label: 'Rune', item: 'gear' }] };
  const game = tinyGame([bless])
    .play(annaRolls('Sword'))
    .play(byHand('Anna', 'removeItem', 'Sword', 'Bram'));
  expect({ anna: game.marks('Anna'), bram: game.marks('Bram') }).toEqual({ anna: [], bram: ['Rune on Sword'] });
});

test('a counter that is over its most stays there, and can still fall', () => {
  const counters = [{ id: 'fame', label: 'Fame', on: 'character', max: 3 }];
  const actions = [2, -1].map((by, at) => ({
    id: `a${at}`,
    label: `By ${by}`,
    steps: [{ do: 'count', counter: 'fame', by }],
  }));
  const game = tinyGame([], { counters, actions }).play(byHand('Anna', 'setCounter', 5));
  expect({
    raised: game.play(act('Anna', 'a0')).count('Anna', 'fame'),
    lowered: game.play(act('Anna', 'a1')).count('Anna', 'fame'),
  }).toEqual({ raised: 5, lowered: 4 });
});

test('an army past its limit waits for the organiser, and one within it does not', () => {
  const game = tinyGame([], { army: { totals: [{ id: 'might', label: 'Might', each: 'self.stat.Might', most: 5 }] } });
  expect(game.obstacle(drew({ benched: ['Dara'] }))).toBe('Might: Reds fields 6, and 5 is the most.');
  expect(game.obstacle(drew({ benched: ['Bram', 'Dara'] }))).toBeUndefined();
});

test.each([
  [{ army: { totals: [{ id: 'all', label: 'All', each: 'self.name' }] } }, /gives text, not a number/],
  [{ units: { keywords: 'words' } }, /must name a character’s list field/],
  [
    {
      counters: [
        {
          id: 'xp',
          label: 'XP',
          on: 'character',
          ranks: [
            { from: 5, title: 'A' },
            { from: 5, title: 'B' },
          ],
        },
      ],
    },
    /must start higher/,
  ],
  [{ counters: [{ id: 'xp', label: 'XP', on: 'character', max: 1, overflow: 'xp' }] }, /cannot overflow/],
])('the checker finds the fault in %j', (sections, fault) => {
  expect(checkRules(tinyRules(sections))[0].message).toMatch(fault);
});
