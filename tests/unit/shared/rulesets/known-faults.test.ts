import { expect, test } from 'vitest';
import { byHand, deed, edit, rollOn, settle } from '../../../../scripts/play/moves.ts';
import { advanced } from '../../../../shared/journal/history.ts';
import { undone } from '../../../../shared/journal/undo.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { annaRolls, crusade, drew, heresy, mordheim, mousillon } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';

// Kinds of fault that campaign trackers are prone to.

test('a hero who misses the next game does not play it, and earns nothing from it', () => {
  const game = mousillon().play(annaRolls(35)).play(drew());
  expect([game.count('Anna', 'xp'), game.count('Bram', 'xp')]).toEqual([21, 22]);
});

test('undoing a mistaken death brings back the leader’s equipment and command', () => {
  const game = mousillon().play(annaRolls(11));
  const back = new Game(advanced(game.history, undone(game.history.journal, game.stamp)));
  expect([back.condition('Anna'), back.items('Anna'), back.matters('Reds')]).toEqual([{}, ['Sword', 'Rope'], []]);
});

test('correcting a mistaken death does too', () => {
  const game = mousillon();
  const [wrong, right] = [11, 44].map((dice) => game.page(annaRolls(dice)).draft);
  expect(game.record(wrong).record(right).items('Anna')).toEqual(['Sword', 'Rope']);
});

test('a death comes out the same by dice, by a roll put off, by a roll outside a battle and by hand', () => {
  const deaths = [
    [annaRolls(6)],
    [drew({ putOff: ['Anna'] }), settle('Anna', 'casualty', 'roll', 6)],
    [rollOn('Anna', 'injury', 6)],
    [byHand('Anna', 'setFate', 'Fatality')],
  ];
  for (const moves of deaths) {
    const game = heresy()
      .play(byHand('Anna', 'addItem', 'Phase-walker'))
      .play(...moves);
    expect([game.condition('Anna'), game.items('Anna'), game.matters('Rita')]).toEqual([
      { gone: 'Fatality' },
      ['Bolter'],
      ['Lost relic: Phase-walker'],
    ]);
  }
});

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

test('a lighter second injury does not cancel a graver first one', () => {
  const game = mordheim()
    .play(annaRolls(16, 3, 35, 3, 23, 2, 44))
    .play(drew());
  expect(game.condition('Anna')).toEqual({ misses: 2 });
  expect(
    mousillon()
      .play(annaRolls(61))
      .play(rollOn('Anna', 'injuries', 44))
      .canPlay('Anna'),
  ).toBe(false);
});

test('nothing of a dead or retired fighter but their equipment can reach the stash', () => {
  const mutant = () => mordheim().play(byHand('Anna', 'addMark', 'Tentacle'));
  expect(mutant().play(annaRolls(11)).get('Reds')).toMatchObject({ items: [], marks: [] });
  expect(
    mutant()
      .play(byHand('Anna', 'setFate', 'Retired'))
      .items('Reds'),
  ).toEqual(['Sword', 'Rope']);
});

test('emptying the rules’ lists takes nothing from a roster', () => {
  const game = heresy().play(byHand('Anna', 'addItem', 'Phase-walker'));
  const catalogues = game.state.campaign.rules.catalogues.map((catalogue) => ({ ...catalogue, entries: [] }));
  game.play(deed({ kind: 'campaign', rules: { catalogues } }));
  expect([game.items('Anna'), game.field('Anna', 'points')]).toEqual([['Bolter', 'Phase-walker'], 165]);
});
