import { expect, test } from 'vitest';
import { byHand, edit, rollOn } from '../../../../scripts/play/moves.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { crusade, heresy, mordheim, mousillon } from '../../support/armies.ts';

test('editing a stat neither masks nor loses an advance', () => {
  const game = mordheim()
    .play(rollOn('Anna', 'heroAdvance', 34, 'WS'))
    .play(edit('Anna', { name: 'Anna', notes: 'Saved as it was' }));
  expect(game.stat('Anna', 'WS')).toBe(5);
  expect(game.play(edit('Anna', { stats: { WS: '2' } })).stat('Anna', 'WS')).toBe(3);
});

test.each([
  ['Mordheim', mordheim, 'M WS BS S T W I A Ld'],
  ['Mousillon', mousillon, 'M WS BS S T W I A Ld'],
  ['Crusade of Vengeance', crusade, 'WS BS S T W I A Ld Sv'],
  ['Heroes and Villains', heresy, 'WS BS S T W I A Ld Sv'],
])('in %s a mark on any stat moves that stat and no other', (name, start, line) => {
  expect(builtIn.find((rules) => rules.name === name).stats.map(({ label }) => label)).toEqual(line.split(' '));
  for (const stat of line.split(' ').filter((stat) => stat !== 'Sv')) {
    const page = start().page(byHand('Anna', 'addMark', 'Blessed', { 'It changes': true }));
    page.draft.inputs[page.prompts('d0').find(({ label }) => label === stat).path] = '1';
    expect(start().record(page.draft).condition('Anna')).toEqual({ forGood: { [stat]: 1 } });
  }
});
