import { describe, expect, test } from 'vitest';
import { act, battle, closePeriod, force, note, rollOn, settle } from '../../../../scripts/play/moves.ts';
import { addPlace, stake } from '../../../../scripts/play/place-moves.ts';
import { beats, fighter, ledger, mergedAfter, ulfRolls } from '../../support/ledger.ts';

const inPeriod = (period) => (page) => void (page.draft.request.battle.period = period);
const since = (game) => game.titles.slice(1);

function redated(game, slot, date) {
  const draft = game.reopen(slot);
  draft.request.battle.date = date;
  return game.record(draft);
}

describe('a battle that is typed in late', () => {
  test('goes before the later battles of its own forces, and no further back', () => {
    const game = ledger().on('2026-02-10').each(beats('Foxes', 'Visitors'), beats('Ravens', 'Foxes'));
    game.on('2026-02-05').play(beats('Wolves', 'Ravens'));
    expect(since(game)).toEqual(['Foxes v Visitors', 'Wolves v Ravens', 'Ravens v Foxes']);
  });

  test('goes last if the later battles were other forces’', () => {
    const game = ledger().on('2026-02-10').play(beats('Foxes', 'Visitors'));
    game.on('2026-02-05').play(beats('Wolves', 'Visitors'));
    expect(since(game)).toEqual(['Foxes v Visitors', 'Wolves v Visitors']);
  });

  test('goes before a later battle for the same place, whoever fought that', () => {
    const game = ledger().play(addPlace('Mine'));
    game.on('2026-02-10').play(beats('Foxes', 'Visitors'), stake('Mine'));
    game.on('2026-02-05').play(battle({ draw: ['Wolves', 'Ravens'] }), stake('Mine'));
    expect(since(game).slice(1)).toEqual(['Wolves v Ravens', 'Foxes v Visitors']);
  });

  test.each([
    [0, ['Wolves v Ravens', 'Close Round 1', 'Close Round 2']],
    [1, ['Close Round 1', 'Wolves v Ravens', 'Close Round 2']],
    [2, ['Close Round 1', 'Close Round 2', 'Wolves v Ravens']],
  ])('stays in its period, after %i closes', (period, order) => {
    const game = ledger().each(closePeriod('Round 2'), closePeriod('Round 3'));
    expect(since(game.play(beats('Wolves', 'Ravens'), inPeriod(period)))).toEqual(order);
  });

  test('brings forward the recruit, the force and the player that it needs, and nothing else', () => {
    const game = ledger().on('2026-02-10').play(beats('Wolves', 'Ravens'));
    game.each(force('Owls', 'Cy'), fighter('Foxes', 'Kit'), force('Crows', 'Cy'), fighter('Crows', 'Odo'));
    const [later, owls, kit, crows, odo] = since(game);
    game.on('2026-02-05').play(beats('Crows', 'Ravens'));
    expect(since(game)).toEqual([owls, crows, odo, 'Crows v Ravens', later, kit]);
    expect([game.review, game.chronicle().entries[3].provenance]).toEqual([[], 'Moved earlier']);
  });

  test.each([
    ['a purchase', act('Inga', 'buy')],
    ['a roll', rollOn('Inga', 'injury', 5)],
    ['a release', settle('Bran', 'held', 'free')],
    ['a close', closePeriod('Round 2')],
  ])('does not bring forward a recruit who came with %s', (_, cause) => {
    const game = ledger().on('2026-02-10');
    game.play(beats('Ravens', 'Wolves', { Bran: [4] })).play(cause, fighter('Ravens', 'Odo'));
    game.on('2026-02-05');
    expect(() => game.play(beats('Ravens', 'Foxes'), inPeriod(0))).toThrow('Ravens');
  });
});

describe('a corrected entry', () => {
  /** Battles of the Ravens on the 5th, 10th and 15th, with a purchase after each. */
  function threeBattles() {
    const game = ledger();
    const slots = [
      ['2026-02-05', 'Wolves'],
      ['2026-02-10', 'Foxes'],
      ['2026-02-15', 'Visitors'],
    ].map(([day, foe]) => {
      const { slot } = game.on(day).play(beats(foe, 'Ravens'));
      game.play(act('Inga', 'buy'));
      return slot;
    });
    const order = () => since(game).map((title) => (title.endsWith('v Ravens') ? title[0] : '.'));
    return { game, slots, order: () => order().join('') };
  }

  test.each([
    [0, '2026-02-01', 'W.F.V.'],
    [1, '2026-02-12', 'W.F.V.'],
    [2, '2026-02-20', 'W.F.V.'],
    [0, '2026-02-12', '.F.WV.'],
    [1, '2026-02-01', 'FW..V.'],
    [1, '2026-02-20', 'W..V.F'],
    [2, '2026-02-07', 'W.VF..'],
  ])('moves only if its date breaks the order of play: battle %i to %s', (which, date, expected) => {
    const { game, slots, order } = threeBattles();
    redated(game, slots[which], date);
    expect(order()).toBe(expected);
  });

  test('moves behind the close when it is put in the next period', () => {
    const game = ledger();
    const { slot } = game.play(beats('Wolves', 'Ravens'));
    const draft = game.play(closePeriod('Round 2')).reopen(slot);
    draft.request.battle.period = 1;
    expect(since(game.record(draft))).toEqual(['Close Round 1', 'Wolves v Ravens']);
  });

  test('keeps its place if it is no battle, and the day on which it was first written', () => {
    const game = ledger();
    const { slot } = game.play(rollOn('Ulf', 'injury', 2));
    game.on('2026-03-01').play(act('Inga', 'buy'));
    const before = since(game);
    const { date, at } = game.correct(slot, 5).shown(slot);
    expect([since(game), date.slice(0, 10), at.slice(0, 10)]).toEqual([before, '2026-02-01', '2026-03-01']);
  });

  test('goes back to its place if it was struck out, but one that was undone is recorded afresh', () => {
    const again = (remove) => {
      const game = ledger();
      const { slot } = game.play(rollOn('Ulf', 'injury', 2));
      remove(game, slot).play(beats('Wolves', 'Foxes'));
      return since(game.record(game.reopen(slot))).indexOf('Wolves v Foxes');
    };
    expect([again((game, slot) => game.strike(slot)), again((game) => game.undo())]).toEqual([1, 0]);
  });
});

describe('after a merge', () => {
  const notes = (game) => game.chronicle().entries.flatMap((entry) => entry.note || []);

  test('entries stand in the order in which they were typed, on whichever laptop', () => {
    const here = ledger();
    const there = here.takeHome();
    const days = ['2026-02-01', '2026-02-02', '2026-06-01', '2027-01-01', '2040-01-01'];
    for (const [turn, day] of days.entries()) (turn % 2 ? here : there).on(day).play(note(day));
    expect(notes(here.mergeIn(there))).toEqual(days.toReversed());
  });

  test('only what was recorded without knowing of a close goes before it, each in its own period', () => {
    const here = ledger().play(closePeriod('Round 2'));
    const there = here.takeHome();
    here.each(closePeriod('Round 3'), note('After'));
    here.mergeIn(there.each(note('Unaware'), ulfRolls(5))).play(note('Aware'));
    const periods = here.chronicle().entries.map(({ note, title, period }) => `${note || title}: ${period}`);
    expect(periods.slice(0, -1).reverse()).toEqual([
      'Close Round 1: Round 1',
      'Unaware: Round 2',
      'Wolves v Ravens: Round 2',
      'Close Round 2: Round 2',
      'After: Round 3',
      'Aware: Round 3',
    ]);
  });

  test('what follows a laptop’s own close of the period stays after the close that counts', () => {
    const game = mergedAfter([closePeriod('Round 2')], [closePeriod('Round 2'), note('Next round')]);
    expect(game.chronicle().entries[0]).toMatchObject({ note: 'Next round', period: 'Round 2' });
  });

  test('a battle that stands after a later one of its force is listed, and saving it again puts it in order', () => {
    const here = ledger();
    const there = here.takeHome();
    const { slot } = there.on('2026-02-10').play(beats('Wolves', 'Ravens'));
    redated(there, slot, '2026-02-01');
    here.on('2026-02-05').play(beats('Foxes', 'Ravens')).mergeIn(there);
    expect(here.review).toMatchObject([{ slot, objections: [expect.stringContaining('later battle of Ravens')] }]);
    here.record(here.reopen(slot));
    expect([since(here), here.review]).toEqual([['Wolves v Ravens', 'Foxes v Ravens'], []]);
  });
});

test('a laptop whose clock has gone back still adds its entries at the end', () => {
  const game = ledger().on('2026-03-01').play(note('First'));
  expect(game.on('2020-01-01').play(note('Second')).chronicle().entries[0].note).toBe('Second');
});
