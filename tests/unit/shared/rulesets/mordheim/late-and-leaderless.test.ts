import { describe, expect, test } from 'vitest';
import { hire } from '../../../../../scripts/play/list-moves.ts';
import { battle, recruit, settle } from '../../../../../scripts/play/moves.ts';
import { rosterLine } from '../../../../../src-renderer/parts/roster/lines.ts';
import { drew, HUMAN, mordheim } from '../../../support/armies.ts';
import { Ledger } from '../../../support/ledger.ts';
import { band, gold, rules, skirmish } from '../../../support/warbands.ts';

describe('a battle that is dated before the last one', () => {
  const explore = settle('Band', 'exploration', 'explore', 12);
  const sell = settle('Band', 'sale', 'sell');
  const sales = (game) => game.matters('Band').filter((label) => label === 'Wyrdstone to sell').length;

  test.each([
    ['was sold', [explore, sell]],
    ['had nothing to sell', [settle('Band', 'exploration', 'skip')]],
  ])('brings one sale of its own, when the battle before it %s', (_, aftermath) => {
    const game = new Ledger(band().history).on('2026-03-01').each(skirmish(), ...aftermath);
    game.on('2026-03-15').each(skirmish(), explore, sell);
    const { draft } = game.page(skirmish());
    draft.request.battle!.date = '2026-03-08';
    expect(sales(game.record(draft).play(explore))).toBe(1);
    expect(sales(game.play(settle('Band', 'sale', 'hoard')))).toBe(0);
  });
});

test('an upkeep that is overtyped is a one-off, and the Pit Fighter wants 15 again', () => {
  const game = band().play(hire('Band', ['Pit Fighter']));
  game.play(skirmish(), settle('Pit Fighter', 'upkeep', 'pay', { 'The upkeep': 5 }));
  const before = gold(game);
  expect(before - gold(game.play(skirmish(), settle('Pit Fighter', 'upkeep', 'pay')))).toBe(15);
});

test('a sacrifice while there is no leader asks which hero gains the experience', () => {
  const heroes = ['Fenn', 'Gorm'].map((name) => recruit('Greens', name, { stats: HUMAN }));
  const game = mordheim()
    .play(...heroes)
    .play(battle({ draw: ['Reds', 'Greens'], fell: { Bram: [61], Egon: [11] } }));
  const sacrifice = (...answers) => settle('Bram', 'captive', 'sacrifice', ...answers);
  const before = game.count('Gorm', 'xp');
  expect(game.offers(sacrifice())).toEqual(['Fenn', 'Gorm']);
  expect(game.play(sacrifice('Gorm')).count('Gorm', 'xp')).toBe(before + 1);
});

test('“Who leads?” gives each hero’s Ld and experience, and marks those who tied', () => {
  const rival = (name, Ld) => recruit('Reds', name, { stats: `4 4 4 3 3 1 4 1 ${Ld}`, counters: { xp: '20' } });
  const game = mordheim()
    .play(rival('Equal', 8), rival('Lesser', 7))
    .play(drew({ fell: { Anna: [11] } }));
  expect(game.offers(settle('Reds', 'succession', 'appoint'))).toEqual([
    'Bram (Ld 8, 21 XP, tied)',
    'Equal (Ld 8, 21 XP, tied)',
    'Lesser (Ld 7, 21 XP)',
  ]);
});

test('a hero whose put-off roll is Dead has the 20 experience that a roll at the table leaves', () => {
  const game = mordheim().play(drew({ putOff: ['Bram'] }));
  expect(game.play(settle('Bram', 'casualty', 'roll', 11)).count('Bram', 'xp')).toBe(20);
});

test('a lad with talent reads as a hero on the roster, and the rest of the group do not', () => {
  const game = band().play(skirmish()).play(skirmish());
  const lists = (prompt) => (prompt.kind === 'dice' ? [4, 4] : prompt.options[0].value);
  game.play(settle('Troops', 'advance', 'roll', 66, 'Lad', lists));
  expect(rosterLine(rules, game.get('Lad') as never).subtitle).toBe('Warrior · Hero');
  expect(rosterLine(rules, game.get('Troops') as never).subtitle).toBe('Warrior');
});
