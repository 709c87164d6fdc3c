import { describe, expect, test } from 'vitest';
import { aftermath, buy, hire } from '../../../../scripts/play/list-moves.ts';
import { battle, deed, recruit } from '../../../../scripts/play/moves.ts';
import { addPlace } from '../../../../scripts/play/place-moves.ts';
import { openHistory } from '../../../../shared/journal/history.ts';
import { withStep } from '../../../../shared/journal/journal.ts';
import { answeredLines } from '../../../../shared/journal/review.ts';
import { storiesOf } from '../../../../shared/journal/stories.ts';
import { placesOf } from '../../../../shared/model/places.ts';
import { membersOf } from '../../../../shared/model/state.ts';
import { band, bonus, retitle } from '../../support/band.ts';
import { Ledger, ledger, ledgerRules, mergedAfter, ulfRolls } from '../../support/ledger.ts';

/** Each list holds one laptop's entries, and each entry its moves. */
function apart(here, there, start = band()) {
  const other = start.takeHome();
  for (const moves of here) start.play(...moves);
  for (const moves of there) other.play(...moves);
  return start.mergeIn(other);
}
const gold = (game) => game.get('Band').counters.gold;
const hired = (game) =>
  membersOf(game.state, game.get('Band'))
    .slice(2)
    .map(({ name }) => name);
const rowSizes = (game) => game.review.map(({ double }) => double?.rows.map((row) => row.length));
const warrior = (name, kit = '', models = 1) => ['Warrior', kit, { name, models }] as never;
const wins = (game) => game.get('Wolves').record.win;

function answer(game, repeatsIn) {
  const lines = game.review[0].double.rows.flat().map(({ id }) => id);
  return game.commit(answeredLines(game.history, game.stamp, { lines, repeats: repeatsIn(...lines) }));
}

describe('what two laptops did for one force', () => {
  const [sword, helmet] = [buy('Chief', 'Sword'), buy('Chief', 'Helmet')];

  test.each([
    ['in the other order', [[helmet, sword]], [2, 2]],
    ['singly', [[helmet], [sword]], [2, 2]],
    ['only in part', [[helmet]], [1, 2]],
  ])('a sword and a helmet that the other bought %s are one of each, in one review item', (_, there, rows) => {
    const game = apart([[sword, helmet]], there);
    expect(game.items('Chief')).toEqual(['Dagger', 'Sword', 'Helmet']);
    expect(gold(game)).toBe(390 - 10 - 10);
    expect(rowSizes(game)).toEqual([rows]);
  });

  test('Hans here, and Hans and a group there, are one Hans, and each is paid for once', () => {
    const game = apart(
      [[hire('Band', warrior('Hans', 'Axe'))]],
      [[hire('Band', warrior('hans', 'Axe'), warrior('Ottos', 'Spear', 2))]],
    );
    expect(hired(game)).toEqual(['Hans', 'Ottos']);
    expect(game.items('Ottos')).toEqual(['Dagger', 'Spear']);
    expect(gold(game)).toBe(390 - (25 + 5) - 2 * (25 + 10));
    expect(rowSizes(game)).toEqual([[2, 1]]);
  });

  test.each([
    ['as he is hired', (item) => [hire('Band', warrior('Hans', item))]],
    ['afterwards', (item) => [hire('Band', warrior('Hans')), aftermath('Band', buy('Hans', item))]],
  ])('one Hans has the helmet that one laptop bought %s, and the other’s armour', (_, hansWith) => {
    const game = apart([hansWith('Helmet')], [hansWith('Light armour')]);
    expect(hired(game)).toEqual(['Hans']);
    expect(game.items('Hans')).toEqual(['Dagger', 'Helmet', 'Light armour']);
    expect(gold(game)).toBe(390 - 25 - 10 - 20);
    expect(rowSizes(game)).toEqual([[2, 1, 1]]);
  });

  test('one line can be counted twice while another counts once, and Undo asks again', () => {
    const game = answer(apart([[sword, helmet]], [[helmet, sword]]), (ours, theirs) => ({ [theirs]: ours }));
    expect(game.items('Chief')).toEqual(['Dagger', 'Sword', 'Helmet', 'Helmet']);
    expect(game.review).toEqual([]);
    expect(game.chronicle().entries.map(({ title }) => title)).not.toContain('Review Band');
    expect(gold(game.undo())).toBe(390 - 20);
    expect(rowSizes(game)).toEqual([[2, 2]]);
  });

  test('a recruit whose name was spelt in two ways can be made one, as either copy has it', () => {
    const spelt = () =>
      apart([[hire('Band', warrior('Hans'))], [buy('Hans', 'Axe')]], [[hire('Band', warrior('Hanz'))]]);
    expect(hired(spelt())).toEqual(['Hans', 'Hanz']);
    expect(hired(answer(spelt(), (hans, _, hanz) => ({ [hanz]: hans })))).toEqual(['Hans']);
    const game = answer(spelt(), (hans, _, hanz) => ({ [hans]: hanz }));
    expect(hired(game)).toEqual(['Hanz']);
    expect(game.items('Hanz')).toEqual(['Dagger', 'Axe']);
    expect(gold(game)).toBe(390 - 25 - 5);
  });

  test('an entry of which one line was a repeat can be corrected, and the repeat still counts once', () => {
    const game = apart([[hire('Band', warrior('Hans'))]], [[hire('Band', warrior('Hans'), warrior('Otto'))]]);
    const draft = game.reopen(game.review[0].slot);
    draft.request.deeds[0].recruits[1].name = 'Kurt';
    expect(hired(game.record(draft))).toEqual(['Hans', 'Kurt']);
    expect(gold(game)).toBe(390 - 2 * 25);
  });

  test('two lines of one copy cannot be taken for one', () => {
    const game = apart([[sword, helmet]], [[buy('Chief', 'Axe')]]);
    expect(() => answer(game, (first, second) => ({ [second]: first }))).toThrow('only one line of each other copy');
  });

  test('Mill and Gate here, and Mill and Well there, are three places', () => {
    const game = apart([[addPlace('Mill'), addPlace('Gate')]], [[addPlace('Mill'), addPlace('Well')]], ledger());
    expect(
      placesOf(game.state)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Gate', 'Mill', 'Well']);
    expect(game.review).toMatchObject([{ title: 'The map' }]);
  });

  test('bonuses for "Painted" and "painted" are one', () => {
    expect(apart([[bonus('Painted')]], [[bonus('painted')]]).state.campaign.bonuses).toHaveLength(1);
  });
});

describe('a battle that both laptops recorded, with a limp here and a daze there', () => {
  function both() {
    const [a, b] = [ledger(), ledger()];
    const slots = [a.play(ulfRolls(2)).slot, b.play(ulfRolls(3)).slot];
    const unmerged = b.takeHome();
    b.mergeIn(a.mergeIn(b));
    return { a, b, unmerged, ours: slots[0], theirs: slots[1] };
  }

  test.each([
    ['same', 'instead'],
    ['same', 'two'],
    ['two', 'instead'],
  ])('counts once and is asked about again after the answers "%s" and "%s"', (one, other) => {
    const { a, b, theirs } = both();
    a.answer(theirs, one).mergeIn(b.answer(theirs, other));
    expect(wins(a)).toBe(1);
    expect(a.review).toMatchObject([{ double: { isDisputed: true } }]);
    expect(b.mergeIn(a.answer(theirs, 'instead')).marks('Ulf')).toEqual(['Dazed']);
    expect(b.review).toEqual([]);
  });

  test('is settled by answers that agree', () => {
    const { a, b, theirs } = both();
    expect(a.answer(theirs, 'same').mergeIn(b.answer(theirs, 'same')).review).toEqual([]);
  });

  test('counts once and is asked about again if format 2 lost it to answers that disagree', () => {
    const { a, b, ours, theirs } = both();
    for (const [game, slot, repeats] of [
      [a, theirs, ours],
      [b, ours, theirs],
    ] as const) {
      const { place, content } = game.journal.find((entry) => entry.slot === slot);
      game.commit(
        withStep(game.journal, game.stamp, 'Review', [
          { slot, place, cause: 'review', content: { ...content, repeats } },
        ]),
      );
    }
    expect(b.marks('Ulf')).toEqual(['Dazed']);
    expect(wins(a.mergeIn(b))).toBe(1);
    expect(a.review).toMatchObject([{ double: {} }]);
  });

  test('is asked about again if the recording that was set aside has been corrected meanwhile', () => {
    const { a, unmerged, theirs } = both();
    a.answer(theirs, 'same').mergeIn(unmerged.correct(theirs, 6));
    expect(a.answer(theirs, 'instead').marks('Ulf')).toEqual(['Bedridden']);
  });

  test('still counts if one laptop answered "the same" and the other struck out the recording that counted', () => {
    const { a, b, ours, theirs } = both();
    expect(a.answer(theirs, 'same').mergeIn(b.strike(ours)).marks('Ulf')).toEqual(['Dazed']);
  });

  test('has the die that "Use this one" chose, of two corrections to the recording that did not count', () => {
    const { a, unmerged, theirs } = both();
    const { rivals } = a.correct(theirs, 6).mergeIn(unmerged.correct(theirs, 5)).review[0];
    expect(a.accept(theirs, rivals[1].id).marks('Ulf')).toEqual(['Bedridden']);
    expect(a.review).toEqual([]);
  });

  test('is listed if each laptop strikes out a different recording, and can be brought back or left out', () => {
    const { a, b, ours, theirs } = both();
    const [{ slot, objections }] = a.strike(ours).mergeIn(b.strike(theirs)).review;
    expect(objections).toEqual([expect.stringContaining('neither counts')]);
    expect(a.takeHome().accept(slot).review).toEqual([]);
    expect(wins(a.record(a.reopen(slot)))).toBe(1);
    expect(a.review).toEqual([]);
  });

  test.each(['ours', 'theirs'])('keeps both stories when %s is struck out', (which) => {
    const { a, ...slots } = both();
    for (const battle of [slots.ours, slots.theirs])
      a.play(deed({ kind: 'story', battle, headline: '', text: 'We fought.', photographs: [] }));
    const left = slots[which === 'ours' ? 'theirs' : 'ours'];
    expect(storiesOf(a.strike(slots[which]).history).map(({ battle }) => battle)).toEqual([left, left]);
  });
});

describe('two edits of one table', () => {
  const titles = (game) => game.state.campaign.rules.tables[0].rows.map(({ title }) => title);

  test('both stand if they are to different rows, however many follow', () => {
    const game = mergedAfter([retitle(1, 'Hobbled')], [retitle(2, 'Stunned'), retitle(3, 'Caught')]);
    expect(titles(game).slice(1, 4)).toEqual(['Hobbled', 'Stunned', 'Caught']);
    expect(game.review).toEqual([]);
  });

  test('clash only in the row that both retitled, and review gives both wordings', () => {
    const game = mergedAfter([retitle(1, 'Hobbled'), retitle(2, 'Stunned')], [retitle(1, 'Lame')]);
    expect(titles(game).slice(1, 3)).toEqual(['Hobbled', 'Stunned']);
    expect(game.review[0].held[0].because).toMatch(/“Injury” \(row 2\).*“Hobbled”.*“Lame”/);
  });
});

test('a fixture that one laptop recorded and undid counts as the other recorded it', () => {
  const [a, b] = [ledger(), ledger()];
  const asFixture = (page) => void (page.draft.slot = 'fixture');
  a.play(asFixture, ulfRolls(2))
    .undo()
    .mergeIn(b.play(asFixture, ulfRolls(3)));
  expect(a.marks('Ulf')).toEqual(['Dazed']);
  expect(a.review).toEqual([]);
  expect(a.strike('fixture').undo().marks('Ulf')).toEqual(['Dazed']);
});

test('a group of two that loses one member on each laptop has died out', () => {
  const rules = {
    ...ledgerRules,
    roles: [...ledgerRules.roles, { id: 'mob', label: 'Mob', members: 'members' }],
    counters: [...ledgerRules.counters, { id: 'members', label: 'Members', on: 'character', roles: ['mob'], start: 2 }],
    procedures: [{ id: 'casualty', on: 'casualty', steps: [{ do: 'count', counter: 'members', by: -1 }] }],
  };
  const start = new Ledger(openHistory({ name: 'Ashes', rules: rules as never }, ledger().journal));
  start.play(recruit('Ravens', 'Lads', { role: 'mob', stats: '3 4' }));
  const losesOne = (winner) => [
    battle({ win: [winner], loss: ['Ravens'] }),
    (page) => void (page.draft.request.battle.casualties[page.named('Lads').id] = 1),
  ];
  expect(apart([losesOne('Wolves')], [losesOne('Foxes')], start).get('Lads')).toMatchObject({
    counters: { members: 0 },
    gone: 'Died out',
  });
});
