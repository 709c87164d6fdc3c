import { expect, test } from 'vitest';
import { aftermath, pass } from '../../../../../scripts/play/list-moves.ts';
import { battle, settle } from '../../../../../scripts/play/moves.ts';
import { entriesSuiting } from '../../../../../shared/model/catalogues.ts';
import { entryOf } from '../../../../../shared/model/listed.ts';
import { news } from '../../../support/news.ts';
import {
  afterAdvances,
  afterExploring,
  falls,
  fight,
  mustered,
  rules,
  THEM,
  US,
  warband,
} from '../../../support/trenches.ts';

test('a ransom is told as what the warband paid for its captive', () => {
  expect(news(mustered().play(falls('Cyr', 12, 'Ransomed', 20)))).toContain('paid 20 ducats for Cyr');
});

test('spare kit goes to the arsenal', () => {
  expect(news(mustered().play(aftermath(US, pass('Cyr', 'Shotgun', US))))).toContain('handed a shotgun to the arsenal');
});

test('a summary names a skill that is gained once', () => {
  const shown = afterAdvances().lines.filter(({ kind }) => kind === 'change' || kind === 'note');
  expect(shown.filter(({ text }) => text.includes('Friends in High Places'))).toHaveLength(1);
});

test('the game after reinforcements says that the warband may trade again', () => {
  const { said } = afterAdvances()
    .play(settle(US, 'exploration', 'reinforce'))
    .play(fight());
  expect(said).toContain('May trade as usual');
  expect(said).not.toContain('Has called reinforcements: no');
});

test('a faction is offered its own Patrons, and a warband with no list all eight', () => {
  const { entries } = rules.catalogues.find(({ id }) => id === 'patrons');
  const offered = (id) => entriesSuiting(entries, entryOf(rules.factions, id)).map(({ name }) => name);
  expect(offered('pilgrims')).toEqual(['Warrior Saint', 'Learned Saint']);
  expect(offered('court')).toEqual(['Infernal Noble', 'Mammon']);
  expect(offered(undefined)).toHaveLength(8);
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
