import { describe, expect, test } from 'vitest';
import { act, battle, byHand, deed, edit, editForce, force, note, rollOn } from '../../../../scripts/play/moves.ts';
import { addPlace, arrangeMap, editPlace, givePlace } from '../../../../scripts/play/place-moves.ts';
import { comparisonOf } from '../../../../shared/journal/comparison.ts';
import { requireSamePast } from '../../../../shared/journal/merge.ts';
import { reviewSentence } from '../../../../shared/journal/review.ts';
import { holders } from '../../support/dominion.ts';
import { beats, fighter, ledger, mergedAfter, ulfRolls } from '../../support/ledger.ts';
import { plan } from '../../support/nights.ts';

const doubles = (game) => game.review.filter(({ double }) => double).length;
const wins = (game) => game.get('Wolves').record.win;
const campaign = (changes) => deed({ kind: 'campaign', ...changes });
const emblem = (changes) => (page) => page.add({ kind: 'emblem', subject: page.named('Ravens').id, ...changes });
const team = (team, colour) => deed({ kind: 'teamEmblem', team, colour });
const lore = (total, title) => deed({ kind: 'book', table: 'lore', total }, title);
const motto = (name, motto) => editForce(name, { fields: { motto } });
const yesterday = (page) => void (page.draft.request.battle.date = '2026-01-31');
const together =
  (...moves) =>
  (page) =>
    moves.forEach((move) => move(page));
const PLACES = [addPlace('Mine'), addPlace('Farm')];

// prettier-ignore
test.each([
  ['a battle with its sides in the other order', 1, battle({ draw: ['Wolves', 'Ravens'] }), battle({ draw: ['Ravens', 'Wolves'] })],
  ['a battle against an outsider, spelt in two ways', 1, beats('Wolves', 'Visitors'), beats('Wolves', 'visitors ')],
  ['battles against different outsiders', 0, beats('Wolves', 'Visitors'), beats('Wolves', 'Guests')],
  ['battles with different winners', 0, beats('Wolves', 'Ravens'), beats('Ravens', 'Wolves')],
  ['battles of different days', 0, together(ulfRolls(5), yesterday), ulfRolls(5)],
  ['a recruit with two profiles', 1, fighter('Ravens', 'Odo', { id: 'a' }), fighter('Ravens', 'ODO', { id: 'b', stats: '1 1' })],
  ['two recruits in either order', 1, together(fighter('Ravens', 'Odo'), fighter('Ravens', 'Pia')), together(fighter('Ravens', 'Pia'), fighter('Ravens', 'Odo'))],
  ['namesakes in different forces', 0, fighter('Ravens', 'Odo'), fighter('Wolves', 'Odo')],
  ['a force with different recruits', 1, together(force('Crows', 'Cy'), fighter('Crows', 'Odo')), force('Crows', 'Cy', { id: 'b' })],
  ['a place with two worths', 1, addPlace('Mine', { worth: '1' }), addPlace('mine', { worth: '2' })],
  ['different places', 1, addPlace('Mine'), addPlace('Farm')],
  ['the same injury outside a battle', 1, rollOn('Ulf', 'injury', 2), rollOn('Ulf', 'injury', 2)],
  ['the same capture outside a battle', 1, rollOn('Ulf', 'injury', 4), rollOn('Ulf', 'injury', 4)],
  ['a purchase with an edit', 1, together(act('Ulf', 'buy'), motto('Ravens', 'Caw')), together(act('Ulf', 'buy'), motto('Ravens', 'Caw'))],
  ['purchases for different characters', 1, act('Ulf', 'buy'), act('Inga', 'buy')],
  ['purchases for different forces', 0, act('Ulf', 'buy'), act('Bran', 'buy')],
  ['two notes', 0, note('Rain'), note('Rain')],
])('%s on two laptops: review asks "the same, or two?" %i times', (_, count, here, there) => {
  expect(doubles(mergedAfter([here], [there]))).toBe(count);
});

// Each row has one value, another for the same thing, and a value for something else.
// prettier-ignore
describe.each([
  ['a force’s field', motto('Ravens', 'Caw'), motto('Ravens', 'Croak'), motto('Wolves', 'Howl')],
  ['a character’s notes', edit('Ulf', { notes: 'Tall' }), edit('Ulf', { notes: 'Short' }), edit('Ulf', { name: 'Olaf' })],
  ['a stat', edit('Ulf', { stats: { Might: '5' } }), edit('Ulf', { stats: { Might: '6' } }), edit('Inga', { stats: { Might: '6' } })],
  ['a colour', emblem({ colour: '#112233' }), emblem({ colour: '#445566' }), team('Ravens', '#445566')],
  ['a team’s colour', team('North', '#112233'), team('North', '#445566'), team('South', '#445566')],
  ['a book row', lore(1, 'Steady'), lore(1, 'Swift'), lore(2, 'Swift')],
  ['a place’s worth', editPlace('Mine', { worth: '2' }), editPlace('Mine', { worth: '3' }), editPlace('Farm', { worth: '3' })],
  ['a pin', arrangeMap({ Mine: [1, 1] }), arrangeMap({ Mine: [2, 2] }), arrangeMap({ Farm: [2, 2] })],
  ['the campaign’s name', campaign({ name: 'Dust' }), campaign({ name: 'Smoke' }), campaign({ settings: { pace: 'Slow' } })],
  ['a setting', campaign({ settings: { pace: 'Slow' } }), campaign({ settings: { pace: 'Fast' } }), campaign({ name: 'Dust' })],
  ['a night’s games', plan({ absent: ['Ann'] }), plan({ absent: ['Bob'] }), plan({ absent: ['Bob'], date: '2026-03-12' })],
])('%s', (_, one, another, elsewhere) => {
  const objections = (...apart) => mergedAfter(...apart, PLACES).review.map(({ objections }) => objections);

  test('with two values from two laptops is shown in review, but not with one value, or with two in turn', () => {
    expect(objections([one], [another])).toEqual([[expect.stringContaining('overrules')]]);
    expect(objections([one], [one])).toEqual([]);
    expect(objections([one], [elsewhere])).toEqual([]);
    expect(objections([one, another], [note('Apart')])).toEqual([]);
  });
});

describe('what a laptop did after its own recording follows the one that counts', () => {
  test('for the items and marks of a recruit, and not for a comrade’s of the same name', () => {
    const pair = (laptop) =>
      together(...['Odo', 'Pia'].map((name) => fighter('Ravens', name, { id: name + laptop, items: 'Rope' })));
    const game = mergedAfter([pair('Here')], [pair('There'), byHand('Pia', 'removeItem', 'It is lost')]);
    expect([game.items('Odo'), game.items('Pia'), game.review.length]).toEqual([['Rope'], [], 1]);
  });

  test.each([
    ['an item', act('Ulf', 'buy'), byHand('Ulf', 'removeItem', 'It is lost')],
    ['a mark', rollOn('Ulf', 'injury', 2), byHand('Ulf', 'removeMark')],
  ])('for %s that it then removed', (_, gained, removed) => {
    const game = mergedAfter([gained], [gained, removed]);
    expect([game.items('Ulf'), game.marks('Ulf'), game.review.length]).toEqual([[], [], 1]);
  });

  test('for one of several things that an entry gave, in whatever order the other gave them', () => {
    const kit = (laptop, items) => fighter('Ravens', 'Odo', { id: laptop, items });
    const game = mergedAfter(
      [kit('here', 'Rope, Lamp')],
      [kit('there', 'Lamp, Rope, Net'), byHand('Odo', 'removeItem', 'Lamp', 'It is lost')],
    );
    expect(game.items('Odo')).toEqual(['Rope', 'Net']);
  });

  test('for the dice that the app threw, when the entry is reopened', () => {
    const thrown = (page) => {
      const [[path, faces]] = Object.entries(page.draft.inputs);
      page.draft.throws = [{ path, faces, label: 'Injury' }];
    };
    const odo = (id) => fighter('Ravens', 'Odo', { id });
    const game = mergedAfter(
      [odo('odo-here')],
      [odo('odo-there'), together(beats('Wolves', 'Ravens', { Odo: [2] }), thrown)],
    );
    const { inputs, throws } = game.reopen(game.chronicle().entries[0].slot);
    const paths = [...Object.keys(inputs), ...throws.map(({ path }) => path)];
    expect(paths).toEqual(Array(2).fill(expect.stringContaining('odo-here')));
  });

  test('for a new player, among others, who brought a different force to each laptop', () => {
    const game = mergedAfter([together(force('Owls', 'Zed'), force('Crows', 'Cy'))], [force('Rooks', 'cy')]);
    expect([game.get('Rooks').player, game.state.campaign.players.length, game.review]).toEqual([
      game.get('Cy').id,
      5,
      [],
    ]);
  });

  test('for a place that it then gave away', () => {
    const game = mergedAfter([addPlace('Mine')], [addPlace('Mine'), givePlace('Mine', 'Foxes')]);
    expect([holders(game.state), game.review.length]).toEqual([{ Mine: 'Foxes' }, 1]);
  });
});

describe('one battle from several laptops', () => {
  test('shows both recordings, and counts once even from three', () => {
    const [a, b, c] = [2, 3, 5].map((face) => ledger().play(ulfRolls(face)));
    const [item] = a.mergeIn(b).review;
    expect(item.double.rows[0][0].summary.join()).toContain('Limp');
    expect(item.double.rows[0][1].summary.join()).toContain('Dazed');
    expect(item).toMatchObject({ details: [], held: [], objections: [], counts: 'all', canReopen: true });
    expect(reviewSentence(item)).toContain('the same, or two?');
    expect(wins(a.mergeIn(c))).toBe(1);
    expect(a.review).toMatchObject([{ double: { rows: [[{ side: 0 }, { side: 1 }, { side: 2 }]] } }]);
  });

  test('is not taken for a second that one of them also recorded', () => {
    const game = mergedAfter([ulfRolls(5)], [ulfRolls(5), ulfRolls(5)]);
    expect([wins(game), doubles(game)]).toEqual([2, 1]);
  });

  test('stays two after the answer "two", even when it is corrected, and a second answer is ignored', () => {
    const game = mergedAfter([ulfRolls(5)], [ulfRolls(5)]);
    const [{ slot }] = game.review;
    const { journal } = game.answer(slot, 'two');
    expect(game.answer(slot, 'same').journal).toEqual(journal);
    expect([wins(game.correct(slot, 2)), game.review]).toEqual([2, []]);
  });

  test('is gone with the recording that counts, once the answer is "the same"', () => {
    const game = mergedAfter([ulfRolls(5)], [ulfRolls(5)]);
    const [{ slot }] = game.review;
    const { journal } = game.answer(slot, 'same');
    expect(game.answer(slot, 'two').journal).toEqual(journal);
    expect([wins(game.strike(game.slot)), game.review]).toEqual([0, []]);
  });
});

test('of a correction and a striking out, the standing one is shown first, and either can be chosen', () => {
  const here = ledger().play(ulfRolls(2), note('Wet'));
  const { slot } = here;
  const there = here.takeHome();
  const [item] = here.correct(slot, 3).mergeIn(there.strike(slot)).review;
  expect(item).toMatchObject({ canStrike: false, rivals: [{ summary: ['Struck out'] }, {}] });
  expect([item.rivals[1].summary.at(-1), reviewSentence(item)]).toEqual([
    'Wet',
    expect.stringContaining('different ways'),
  ]);
  expect(here.accept(slot, item.rivals[1].id).shown(slot).provenance).toBe('Brought back on review');
  expect([here.marks('Ulf'), here.review, here.undo().review]).toEqual([['Dazed'], [], [item]]);
  expect([here.accept(slot).shown(slot).provenance, wins(here), here.review]).toEqual(['Left out on review', 0, []]);
});

describe('another copy', () => {
  const compared = (here, there) => comparisonOf(here.history, here.review, there.journal);

  test('is the same, older, newer or diverged', () => {
    const [start, ahead, aside] = [ledger(), ledger().play(note('One')), ledger().play(note('Two'))];
    const relations = [compared(start, start), compared(ahead, start), compared(start, ahead), compared(ahead, aside)];
    expect(relations.map(({ relation, ours, theirs }) => `${relation} ${ours.count} ${theirs.count}`)).toEqual([
      'same 0 0',
      'older 1 0',
      'newer 0 1',
      'diverged 1 1',
    ]);
  });

  test('is told by what it would add, remove, change and put up for review, with its latest steps first', () => {
    const here = ledger();
    const [changed, removed] = [ulfRolls(5), beats('Foxes', 'Visitors')].map((move) => here.play(move).slot);
    const there = here.takeHome().correct(changed, 1).strike(removed);
    here.each(act('Ulf', 'buy'), beats('Foxes', 'Guests'));
    there.each(beats('Wolves', 'Guests'), beats('Foxes', 'Guests'), beats('Wolves', 'Foxes')).undo().redo().undo();
    const found = compared(here, there);
    expect(found).toMatchObject({
      adds: ['Wolves v Guests'],
      removes: ['Foxes v Visitors'],
      changes: ['Wolves v Ravens'],
      keeps: [],
    });
    expect(found.review).toEqual([expect.stringContaining('Ulf has left'), expect.stringContaining('Foxes v Guests')]);
    expect(found.theirs.latest.map(({ title }) => title)).toEqual([
      ...['Undo', 'Redo', 'Undo'].map((verb) => `${verb}: Wolves v Foxes`),
      ...[
        'Wolves v Foxes',
        'Foxes v Guests',
        'Wolves v Guests',
        'Strike out Foxes v Visitors',
        'Correct Wolves v Ravens',
      ],
    ]);
    expect(compared(here.mergeIn(there), there.play(note('More'))).review).toEqual([]);
  });

  test('adds nothing with a battle that both have, whichever recorded it first', () => {
    const first = ledger().play(ulfRolls(5));
    const second = ledger().play(ulfRolls(5));
    expect([compared(first, second).adds, compared(second, first).adds]).toEqual([[], []]);
  });

  test('keeps the latest version of what only a restore took out, unless that is unticked', () => {
    const here = ledger();
    const backup = here.takeHome();
    const { slot } = here.play(ulfRolls(2));
    const there = here.takeHome();
    here.correct(slot, 3).restore(backup);
    expect([here.shown(slot).provenance, compared(there, here).keeps]).toEqual([
      'Removed by a restore',
      ['Wolves v Ravens'],
    ]);
    expect(there.takeHome().mergeIn(here, false).marks('Ulf')).toEqual([]);
    expect([there.mergeIn(here).marks('Ulf'), there.shown(slot).provenance]).toEqual([
      ['Dazed'],
      expect.stringContaining('Kept'),
    ]);
  });

  test('counts a battle once that was typed again after a restore, and that the other laptop still has', () => {
    const here = ledger();
    const backup = here.takeHome();
    const there = here.play(ulfRolls(5)).takeHome();
    here.restore(backup).play(ulfRolls(5)).mergeIn(there);
    expect([wins(here), doubles(here)]).toEqual([1, 1]);
    expect(wins(here.play(ulfRolls(5)))).toBe(2);
  });

  test.each([
    ['its id', (file) => (file.id = 'other'), 'two different campaigns'],
    ['its first name', (file) => (file.name = 'Dust'), 'the name or rules'],
    ['its first rules', (file) => (file.rules.period = 'Week'), 'the name or rules'],
    ['an entry that both have', (file) => (file.journal[1].content.title = 'Edited'), 'the entry "Wolves v Ravens"'],
  ])('cannot be merged if %s is another', (_, editByHand, reason) => {
    const { origin, journal } = ledger().play(ulfRolls(5)).history;
    const ours = { id: 'ashes', ...origin, journal };
    const theirs = structuredClone(ours);
    expect(() => requireSamePast({ ...ours, journal: journal.slice(0, 1) }, theirs)).not.toThrow();
    editByHand(theirs);
    expect(() => requireSamePast(ours, theirs)).toThrow(reason);
  });
});

test.each([
  ['a link between places', editPlace('Mine', { links: ['Farm'] })],
  ['the map’s regions', arrangeMap({}, { regions: true })],
  [
    'a challenge',
    (page) => page.add({ kind: 'challenge', subject: page.named('Ravens').id, to: page.named('Wolves').id }),
  ],
])('%s that both laptops set alike is not asked about as a double', (_, move) => {
  expect(doubles(mergedAfter([move], [move], PLACES))).toBe(0);
});
