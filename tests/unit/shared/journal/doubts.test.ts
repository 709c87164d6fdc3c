import { describe, expect, test } from 'vitest';
import {
  act,
  byHand,
  closePeriod,
  deed,
  edit,
  editForce,
  force,
  note,
  rollOn,
  settle,
} from '../../../../scripts/play/moves.ts';
import { addPlace, editPlace, givePlace } from '../../../../scripts/play/place-moves.ts';
import { reviewSentence } from '../../../../shared/journal/review.ts';
import { beats, fighter, ledger, ledgerRules, ulfRolls } from '../../support/ledger.ts';

const NOTHING = {
  held: [],
  objections: [],
  was: [],
  now: [],
  counts: 'all',
  canReopen: true,
  canStrike: true,
  rivals: [],
};

/** The campaign after `first` is recorded, then `later` as one entry, and then `first` is struck out. */
function without(first, ...later) {
  const game = ledger();
  const { slot } = game.play(first);
  return game.play(...later).strike(slot);
}

/** Ulf rolls one face, `later` is recorded as one entry, and the face is corrected to another. */
function corrected(from, to, ...later) {
  const game = ledger();
  const { slot } = game.play(ulfRolls(from));
  return game.play(...later).correct(slot, to);
}

test('a correction that changes nothing for a later entry lists nothing', () => {
  expect(corrected(2, 5, act('Ulf', 'buy'), act('Bran', 'buy')).review).toEqual([]);
});

describe('what is held back', () => {
  test('is listed under each reason, apart from what still counts', () => {
    const game = ledger();
    const { slot } = game.play(rollOn('Ulf', 'injury', 5), rollOn('Bran', 'injury', 5));
    const later = game.play(act('Ulf', 'buy'), act('Bran', 'buy'), act('Inga', 'buy')).slot;
    const draft = game.reopen(slot);
    for (const path of Object.keys(draft.inputs)) draft.inputs[path] = [1];
    const [item] = game.record(draft).review;
    expect(item).toMatchObject({ slot: later, counts: 'some', was: [], now: [], details: [] });
    expect(
      item.held.map(({ because, summary }) => [because, summary.map((line) => line.split(':')[0]).sort()]),
    ).toEqual([
      ['Ulf has left the campaign at that point.', ['Ravens', 'Ulf']],
      ['Bran has left the campaign at that point.', ['Bran', 'Wolves']],
    ]);
    expect([game.count('Ravens', 'gold'), game.count('Wolves', 'gold')]).toEqual([90, 100]);
    expect(reviewSentence(item)).toBe(`${item.title}: Ulf has left the campaign at that point.`);
  });

  test.each([
    [5, 1, 'has left the campaign', act('Ulf', 'buy')],
    [5, 4, 'is a captive', act('Ulf', 'buy')],
    [4, 5, 'is free', settle('Ulf', 'held', 'free')],
  ])('after a %i is corrected to a %i is said once: Ulf %s', (from, to, reason, later) => {
    const held = [{ because: `Ulf ${reason} at that point.` }];
    expect(corrected(from, to, later).review).toMatchObject([{ held, counts: 'none', objections: [], was: [] }]);
  });

  test('can be left so, and is listed again only if it is upset in another way', () => {
    const game = ledger();
    const { slot } = game.play(rollOn('Ulf', 'injury', 5));
    const second = game.play(rollOn('Inga', 'injury', 5)).slot;
    const later = game.play(act('Ulf', 'buy'), act('Inga', 'buy')).slot;
    const { journal } = game.correct(slot, 1).accept(later);
    expect([game.review, game.shown(later).provenance, game.accept(later).journal]).toEqual([[], 'Reviewed', journal]);
    expect(game.correct(second, 2).review).toEqual([]);
    expect(game.correct(second, 1).review).toMatchObject([{ slot: later, counts: 'none' }]);
  });
});

test.each([
  ['a recruit for a force', force('Crows', 'Cy'), fighter('Crows', 'Odo')],
  ['an edit of a character', fighter('Ravens', 'Odo'), edit('Odo', { name: 'Otto' })],
  ['an edit of a place', addPlace('Mine'), editPlace('Mine', { name: 'Pit' })],
  ['the gift of a place', addPlace('Mine'), givePlace('Mine', 'Ravens')],
  ['a purchase for a character', fighter('Ravens', 'Odo'), act('Odo', 'buy')],
  ['the release of a captive', rollOn('Ulf', 'injury', 4), settle('Ulf', 'held', 'free')],
])('%s that is struck out cannot be reopened', (_, first, later) => {
  expect(without(first, later).review).toMatchObject([{ counts: 'none', canReopen: false, objections: [] }]);
});

test.each([
  ['a battle', fighter('Ravens', 'Odo'), [beats('Wolves', 'Ravens', { Odo: [2] })]],
  ['an entry with another deed in it', fighter('Ravens', 'Odo'), [act('Odo', 'buy'), act('Ulf', 'buy')]],
])('%s can be reopened without the recruit who was in it', (_, first, later) => {
  expect(without(first, ...later).review).toMatchObject([{ canReopen: true }]);
});

test.each([
  ['a close', closePeriod('Spring'), closePeriod('Summer'), closePeriod('Summer')],
  ['a force', force('Crows', 'Cy'), force('Owls', 'Cy'), force('Owls', 'Cy', { id: 'first' })],
])('%s whose name an earlier one has now taken can be reopened, to type another', (_, first, later, renamed) => {
  const game = ledger();
  const before = game.takeHome();
  const { slot } = game.play(first);
  const second = game.play(later).slot;
  expect(game.replace(slot, before, renamed).review).toMatchObject([{ slot: second, canReopen: true }]);
});

describe('an entry that a replay would change', () => {
  const scarred = (to) => byHand('Ulf', 'setCounter', to);

  test('still counts as it was recorded, shows the difference, and can be let stand', () => {
    const game = without(scarred(2), scarred(3), act('Inga', 'buy'));
    const [item] = game.review;
    expect(item).toMatchObject({
      ...NOTHING,
      was: [expect.stringContaining('+1')],
      now: [expect.stringContaining('+3')],
    });
    expect(reviewSentence(item)).toContain('would now come out differently');
    expect([game.accept(item.slot).review, game.count('Ulf', 'scars')]).toEqual([[], 1]);
  });

  test('is worked out afresh when it is reopened', () => {
    const game = without(scarred(2), scarred(3));
    game.record(game.reopen(game.review[0].slot));
    expect([game.review, game.count('Ulf', 'scars')]).toEqual([[], 3]);
  });

  test('includes one that was rolled under rules whose edit is struck out', () => {
    const [injury, lore] = ledgerRules.tables;
    const harmless = { ...injury, rows: [{ from: 1, to: 6, title: 'Unhurt' }] };
    const game = without(deed({ kind: 'campaign', rules: { tables: [harmless, lore] } } as never), ulfRolls(2));
    expect(game.review).toMatchObject([{ was: [], now: [expect.stringContaining('Limp')], date: '2026-02-01' }]);
  });

  test.each([
    ['character', edit('Ulf', { notes: 'Tall' }), edit('Ulf', { name: 'Olaf' })],
    ['force', editForce('Ravens', { team: 'North' }), editForce('Ravens', { notes: 'Loud' })],
    ['place', editPlace('Mine', { worth: '3' }), editPlace('Mine', { name: 'Pit' })],
    [
      'campaign',
      deed({ kind: 'campaign', name: 'Dust' }),
      deed({ kind: 'campaign', name: 'Dust', settings: { pace: 'Slow' } }),
    ],
  ])('is not the form of a %s that only held what an earlier edit had put there', (_, first, later) => {
    const game = ledger().play(addPlace('Mine'));
    const { slot } = game.play(first);
    expect(game.play(later).strike(slot).review).toEqual([]);
  });
});

describe('a battle that someone missed', () => {
  const MISSED = ['Ulf missed this battle, but could have played after all.'];
  const next = beats('Ravens', 'Foxes');

  test.each([
    ['death', 1],
    ['capture', 4],
    ['missed game', 6],
  ])('is listed when their %s is corrected to a recovery', (_, face) => {
    const { review } = corrected(face, 5, next);
    expect(review).toMatchObject([{ ...NOTHING, title: 'Ravens v Foxes', objections: MISSED }]);
    expect(reviewSentence(review[0])).toBe(`Ravens v Foxes: ${MISSED[0]}`);
  });

  test('is not listed if they are still kept out, or were benched by choice', () => {
    expect(corrected(1, 4, next).review).toEqual([]);
    expect(corrected(2, 5, beats('Ravens', 'Foxes', {}, { benched: ['Ulf'] })).review).toEqual([]);
  });

  test('is not listed if they were benched after the correction, whatever is struck out later', () => {
    const game = ledger();
    const { slot } = game.play(ulfRolls(1));
    const purchase = game.correct(slot, 5).play(act('Inga', 'buy')).slot;
    game.play(beats('Ravens', 'Foxes', {}, { benched: ['Ulf'] }));
    expect(game.strike(purchase).review).toEqual([]);
  });

  test('is told from the others of that day by its scenario and its number', () => {
    const game = ledger();
    const { slot } = game.play(ulfRolls(1));
    game.each(beats('Ravens', 'Foxes', {}, { scenario: 'Ambush' }), note('Tea'), next, beats('Ravens', 'Visitors'));
    game.on('2026-02-02').play(next);
    expect(game.correct(slot, 5).review.map(({ details }) => details)).toEqual([
      ['Ambush', 'battle 1 of their 2 that day'],
      ['battle 2 of their 2 that day'],
      [],
      [],
    ]);
  });
});

test('review lists entries in the order of play, and not of typing', () => {
  const game = ledger().play(ulfRolls(1));
  const { slot } = game;
  game.on('2026-02-10').play(beats('Ravens', 'Foxes')).on('2026-02-05').play(beats('Ravens', 'Visitors'));
  expect(game.correct(slot, 5).review.map(({ date }) => date)).toEqual(['2026-02-05', '2026-02-10']);
});

describe('an entry that uses a rule which is then struck out', () => {
  const [held] = ledgerRules.matters;
  const rules = {
    roles: [...ledgerRules.roles, { id: 'beast', label: 'Beast' }],
    matters: [{ ...held, ways: [...held.ways, { id: 'bribe', label: 'Bribe', steps: [] }] }],
  };

  test.each([
    ['recruit', fighter('Ravens', 'Odo', { role: 'beast' })],
    ['edit', edit('Inga', { role: 'beast' })],
    ['settlement', settle('Ulf', 'held', 'bribe')],
  ])('can be reopened if it has a form to fill in again: %s', (_, later) => {
    const game = ledger().play(ulfRolls(4));
    const { slot } = game.play(deed({ kind: 'campaign', rules } as never));
    expect(game.play(later).strike(slot).review).toMatchObject([{ canReopen: true, objections: [expect.any(String)] }]);
  });
});

test('an entry with a form in it is still listed for the rest of what it did', () => {
  const scarred = (to) => byHand('Ulf', 'setCounter', to);
  const { review } = without(scarred(2), edit('Inga', { notes: 'Tall' }), scarred(3));
  expect(review).toMatchObject([{ now: [expect.stringContaining('+3')] }]);
});
