import { expect, test } from 'vitest';
import { battle, deed, force, recruit, settle } from '../../../../../scripts/play/moves.ts';
import { openHistory } from '../../../../../shared/journal/history.ts';
import { reviewSentence } from '../../../../../shared/journal/review.ts';
import { drew, heresy, MARINE, won } from '../../../support/armies.ts';
import { Ledger } from '../../../support/ledger.ts';

const advance = (...answers) => settle('Anna', 'advance', 'roll', ...answers);

test('two book rows that are swapped leave a hero who took both with WS 6 and BS 6, and no advance due', () => {
  const raises = (stat) => ({ title: `Better ${stat}`, stat, by: 1, limit: 6 });
  const rows = (first, second) =>
    deed({
      kind: 'book',
      table: 'characteristic',
      total: 1,
      row: raises(first),
      more: [{ table: 'characteristic', total: 2, row: raises(second) }],
    });
  const game = heresy().play(rows('WS', 'BS'));
  game.play(won(), advance('Characteristic', 1), advance('Characteristic', 2)).play(rows('BS', 'WS'));
  expect(game.condition('Anna')).toEqual({ forGood: { WS: 1, BS: 1 } });
  expect(game.advancesDue('Anna')).toBe(0);
});

test('the battle after an unearned advance was let stand says that it pays for that one, and the next does not', () => {
  const game = new Ledger(heresy().history).on('2026-03-01');
  const earlier = game.takeHome();
  const { slot } = game.play(won());
  game.each(advance('Melee', 1, 'Duellist'), advance('Melee', 2, 'Brawler'));
  const second = game.slot;
  game.replace(slot, earlier, drew()).accept(second);
  const line = 'Advance due: 1 fewer, to pay for what was taken before it was earned.';
  expect(game.play(drew()).said).toContain(line);
  expect(game.advancesDue('Anna')).toBe(0);
  expect(game.play(drew()).said).not.toContain(line);
  expect(game.advancesDue('Anna')).toBe(1);
});

test.each([
  ['a Fatality earns nothing from that battle', 6, 1],
  ['a survivor keeps the two advances of the win', 1, 3],
])('H3: whether the roll is made at the table or put off, %s', (_, face, earned) => {
  const now = heresy()
    .play(drew())
    .play(won({ fell: { Anna: [face] } }));
  const later = heresy()
    .play(drew())
    .play(won({ putOff: ['Anna'] }));
  later.play(settle('Anna', 'casualty', 'roll', face));
  expect({ now: now.count('Anna', 'earned'), later: later.count('Anna', 'earned') }).toEqual({
    now: earned,
    later: earned,
  });
});

test('a Relic Hunt between one player’s two forces asks which of them hunts', () => {
  const game = heresy()
    .play(recruit('Greens', 'Bearer', { stats: MARINE, cost: '100', items: 'Phase-walker' }))
    .play(force('Greys', 'Gwen', { fields: { army: 'Salamanders', warzones: 'Calth' } }))
    .play(battle({ draw: ['Greens', 'Reds'], fell: { Bearer: [6] } }));
  const hunt = battle({ win: ['Greens'], loss: ['Greys'], mission: ['Gwen', 'lostRelic'] });
  const huntedBy = (name) =>
    game
      .copy()
      .play(hunt, (page) => page.answer('mission', [name]))
      .matters('Gwen');
  expect(game.offers(hunt)).toEqual(['Greens', 'Greys']);
  expect(huntedBy('Greens')).toEqual(['Recovered relic: Phase-walker']);
  expect(huntedBy('Greys')).toEqual(['Lost relic: Phase-walker']);
  expect(
    game.obstacle(battle({ win: [['Greens', 'Greys']], loss: ['Reds'], mission: ['Gwen', 'lostRelic'] })),
  ).toBeUndefined();
});

test('a book row that was retyped with no offer to mend, as in format 1, is reviewed with that as its reason', () => {
  const game = new Ledger(heresy().history).on('2026-03-01');
  game.play(won(), advance('Characteristic', 1, '+1 WS', 'WS', 9));
  game.play(deed({ kind: 'book', table: 'characteristic', total: 1 }, '+1 BS', 'BS', 9, { 'Mend it': false }));
  const journal = structuredClone(game.journal);
  const { content } = journal.at(-1);
  content.inputs = content.inputs.filter(([, answer]) => answer !== false);
  content.historyHash = 0;
  expect(new Ledger(openHistory(game.history.origin, journal)).review.map(reviewSentence)).toEqual([
    'Type in a book row: It would now come out differently, with the answer “Mend it for Anna, who took it as it was: yes”.',
  ]);
});
