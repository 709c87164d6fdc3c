import { expect, test } from 'vitest';
import { byHand, rollOn, settle } from '../../../../scripts/play/moves.ts';
import { advanced } from '../../../../shared/journal/history.ts';
import { undone } from '../../../../shared/journal/undo.ts';
import { annaRolls, drew, heresy, mordheim, mousillon } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';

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

test('nothing of a dead or retired fighter but their equipment can reach the stash', () => {
  const mutant = () => mordheim().play(byHand('Anna', 'addMark', 'Tentacle'));
  expect(mutant().play(annaRolls(11)).get('Reds')).toMatchObject({ items: [], marks: [] });
  expect(
    mutant()
      .play(byHand('Anna', 'setFate', 'Retired'))
      .items('Reds'),
  ).toEqual(['Sword', 'Rope']);
});
