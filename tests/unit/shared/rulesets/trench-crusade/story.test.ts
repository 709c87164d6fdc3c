import { expect, test } from 'vitest';
import { aftermath, pass } from '../../../../../scripts/play/list-moves.ts';
import { battle, settle } from '../../../../../scripts/play/moves.ts';
import { news } from '../../../support/news.ts';
import { afterExploring, falls, mustered, THEM, US, warband } from '../../../support/trenches.ts';

test('a ransom is told as what the warband paid for its captive', () => {
  expect(news(mustered().play(falls('Cyr', 12, 'Ransomed', 20)))).toContain('paid 20 ducats for Cyr');
});

test('spare kit goes to the arsenal', () => {
  expect(news(mustered().play(aftermath(US, pass('Cyr', 'Shotgun', US))))).toContain('handed a shotgun to the arsenal');
});

test('a place is told as found', () => expect(news(afterExploring())).toContain('found the Trench Merchant'));

test('a pilgrim who returns is called a Martyr Penitent once', () => {
  const game = mustered()
    .play(
      warband('Pilgrims', 'Trench Pilgrims', 'Warrior Saint', [
        ['War Prophet'],
        ['Trench Pilgrim', '', { name: 'Pia' }],
      ]),
    )
    .play(battle({ draw: ['Pilgrims', THEM], fell: { Pia: [1] } }))
    .play(settle('Pia', 'martyr', 'raise'));
  expect(news(game)).toContain('Pia returned from the dead and became a Martyr Penitent.');
});
