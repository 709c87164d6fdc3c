import { describe, expect, test } from 'vitest';
import { act, byHand, deed, note, rollOn } from '../../../../scripts/play/moves.ts';
import { accountOf } from '../../../../shared/journal/account.ts';
import { recentFor } from '../../../../shared/journal/recent.ts';
import { storiesOf } from '../../../../shared/journal/stories.ts';
import { beats, ledger, mergedAfter, ulfRolls } from '../../support/ledger.ts';

const photograph = { picture: `picture-${'a'.repeat(24)}`, caption: ' The broken bridge ', width: 4, height: 3 };
const writing = { headline: ' Mud ', text: 'It rained.\nWe slipped.', photographs: [photograph] };
const story = (battle, subject?) => deed({ kind: 'story', ...writing, battle, subject });
const slotsOf = ({ entries }) => entries.map(({ slot }) => slot);
const textOf = ({ parts }) => parts.flatMap(({ lines }) => lines.map(({ text }) => text)).join('\n');

describe('the chronicle', () => {
  test.each([
    [0, 2, ['4', '3'], true],
    [1, 2, ['3', '2'], true],
    [2, 2, ['2', '1'], false],
    [3, 2, ['1'], false],
  ])('is paged latest first: after %i, %i entries are %j', (skip, take, notes, more) => {
    const game = ledger().each(...[1, 2, 3, 4].map((number) => note(`Zz ${number}`)));
    const page = game.chronicle({ search: 'zz', skip, take });
    expect([page.entries.map(({ note }) => note.slice(3)), page.more]).toEqual([notes, more]);
  });

  test('shows a battle with its day, scenario and note, and a note with the time of its writing', () => {
    const game = ledger().play(beats('Wolves', 'Ravens', {}, { scenario: 'Ambush' }), note('Close'));
    const [jotting, fight] = game.on('2026-02-03').play(note('Rain')).chronicle().entries;
    const common = { empty: false, isDouble: false, provenance: 'Recorded', earlier: [], told: [], stories: [] };
    expect(fight).toMatchObject({ ...common, isBattle: true, date: '2026-02-01', scenario: 'Ambush', note: 'Close' });
    expect(jotting).toMatchObject({ ...common, isBattle: false, date: expect.stringContaining('2026-02-03T') });
  });

  test('finds a battle by any words of its title, day, scenario, note, transcript or story, if it has them all', () => {
    const game = ledger();
    const { slot } = game
      .on('2026-02-07')
      .play(beats('Wolves', 'Ravens', { Ulf: [2] }, { scenario: 'Ambush' }), note('Fog'));
    game.play(story(slot)).on('2026-02-08').play(beats('Foxes', 'Visitors'));
    const found = (search) => slotsOf(game.chronicle({ search }));
    for (const search of ['2026-02-07', 'AMBUSH', 'fog', 'limp', 'injury', 'slipped', 'bridge', ' ulf  fog rained'])
      expect(found(search), search).toEqual([slot]);
    expect(found('fog visitors')).toEqual([]);
  });

  test('finds an entry by the words of its news when no transcript has them', () => {
    const game = ledger().play(ulfRolls(5));
    const { slot, news } = game.chronicle().entries[0];
    expect([news.result, slotsOf(game.chronicle({ search: 'beat' }))]).toEqual([
      expect.stringContaining('beat'),
      [slot],
    ]);
  });

  test('keeps each earlier version with its reason, latest first, and gives no reason for an Undo', () => {
    const game = ledger();
    const { slot } = game.play(ulfRolls(2));
    const shown = game.correct(slot, 3, 'Misread').strike(slot, 'Never played').undo().shown(slot);
    expect([shown, ...shown.earlier].map(({ provenance, reason, empty }) => [provenance, reason, empty])).toEqual([
      ['Brought back by Undo', undefined, false],
      ['Struck out', 'Never played', true],
      ['Corrected', 'Misread', false],
      ['Recorded', undefined, false],
    ]);
    expect(game.undo().shown(slot).provenance).toBe('Correction undone');
    expect(game.redo().shown(slot)).toMatchObject({ provenance: 'Correction redone', reason: 'Misread' });
    expect(game.redo().shown(slot).provenance).toBe('Removed by Redo');
  });

  test('finds an entry that is struck out by what it last said', () => {
    const game = ledger();
    const { slot } = game.play(ulfRolls(2));
    game.correct(slot, 3).strike(slot);
    expect(['dazed', 'limp'].map((search) => slotsOf(game.chronicle({ search })))).toEqual([[slot], []]);
  });

  test('marks only the parts that are held back', () => {
    const game = ledger();
    const { slot } = game.play(rollOn('Ulf', 'injury', 5));
    const later = game.play(act('Inga', 'buy'), act('Ulf', 'buy')).slot;
    const { parts } = game.correct(slot, 1).shown(later);
    expect(parts.map(({ who, held }) => [who.name, held])).toEqual([
      ['Inga', undefined],
      ['Ulf', expect.stringContaining('Ulf')],
    ]);
  });
});

describe('one holder’s chronicle', () => {
  test('has the battles that they fought and what was done to them, and nothing of anyone else’s', () => {
    const game = ledger();
    const founding = game.journal[0].slot;
    const fought = game.play(ulfRolls(5)).slot;
    const benched = game.play(beats('Ravens', 'Foxes', {}, { benched: ['Inga'] })).slot;
    const bought = game.play(act('Inga', 'buy')).slot;
    const about = (name) => slotsOf(game.chronicle({ about: game.get(name).id })).reverse();
    expect(about('Inga')).toEqual([founding, fought, bought]);
    expect(about('Ulf')).toEqual([founding, fought, benched]);
    expect(about('Wolves')).toEqual([founding, fought]);
    expect(about('Ann')).toEqual([founding, fought, benched, bought]);
  });

  test('shows a character the result and their own rolls and healing, and a force everyone’s', () => {
    const game = ledger().play(beats('Wolves', 'Ravens', { Inga: [6] }));
    const { slot } = game.play(beats('Wolves', 'Ravens', { Ulf: [2], Bran: [3] }));
    game.play(story(slot));
    const seen = (name) => {
      const entry = game.chronicle({ about: game.get(name).id }).entries.find((entry) => entry.slot === slot);
      return [
        ...['Wolves won', 'Limp', 'Dazed', 'Bedridden'].filter((word) => textOf(entry).includes(word)),
        entry.told.length,
      ];
    };
    expect(seen('Ulf')).toEqual(['Wolves won', 'Limp', 0]);
    expect(seen('Inga')).toEqual(['Wolves won', 'Bedridden', 0]);
    expect(seen('Ravens')).toEqual(['Wolves won', 'Limp', 'Dazed', 'Bedridden', 1]);
  });
});

describe('a story', () => {
  test('goes under its battle, and stands alone once that is struck out', () => {
    const game = ledger();
    const { slot } = game.play(ulfRolls(5));
    const teller = game.get('Ravens').id;
    const told = game.play(story(slot, teller)).slot;
    expect([game.shown(told), game.shown(slot).told.map(({ stories }) => stories)]).toMatchObject([
      undefined,
      [
        [
          {
            slot: told,
            battle: slot,
            teller,
            headline: 'Mud',
            paragraphs: ['It rained.', 'We slipped.'],
            photographs: [{ caption: 'The broken bridge' }],
          },
        ],
      ],
    ]);
    expect(game.strike(slot).shown(told).stories).toHaveLength(1);
  });

  test('of a battle that both laptops recorded belongs to the recording that counts, and a dispatch to none', () => {
    const game = mergedAfter([ulfRolls(5)], [ulfRolls(5)]);
    const [uncounted, counted] = slotsOf(game.chronicle());
    game.each(story(uncounted), deed({ kind: 'dispatch', ...writing }), act('Ulf', 'buy'));
    expect(storiesOf(game.history).map(({ battle }) => battle)).toEqual([counted, undefined]);
  });
});

test('an account has the opening balance and each payment of that force that still counts', () => {
  const game = ledger();
  const { slot } = game.play(rollOn('Ulf', 'injury', 5));
  game.play(act('Ulf', 'buy')).on('2026-02-09');
  game.play(act('Bran', 'buy'), act('Inga', 'buy'), byHand('Inga', 'setCounter', 2));
  const rows = (name, counter) =>
    accountOf(game.history, game.get(name).id, counter).map(({ date, by, balance }) => [
      date.slice(5, 10),
      by,
      balance,
    ]);
  expect(rows('Ravens', 'gold')).toEqual([
    ['01-01', 100, 100],
    ['02-01', -10, 90],
    ['02-09', -10, 80],
  ]);
  game.correct(slot, 1);
  expect(rows('Ravens', 'gold').at(-1)).toEqual(['02-09', -10, 90]);
  expect(accountOf(game.history, game.get('Foxes').id, 'gold')).toMatchObject([{ title: 'Opening balance' }]);
});

test('a phone offers its player’s latest battle, and their own step until something else concerns them', () => {
  const game = ledger();
  const [ann, ravens] = ['Ann', 'Ravens'].map((name) => game.get(name).id);
  const recent = () => recentFor(game.history.folds[0].entries, ann, [ravens]);
  expect(recent()).toEqual({});
  const { slot } = game.each(beats('Ravens', 'Foxes'), beats('Visitors', 'Ravens'));
  game.player = ann;
  const own = game.play(note('From my phone')).slot;
  game.player = undefined;
  game.play(beats('Wolves', 'Foxes'));
  expect(recent()).toMatchObject({
    battle: { slot, force: ravens, title: 'Visitors v Ravens' },
    ownStep: { slot: own },
  });
  game.play(act('Ulf', 'buy'));
  expect(recent().ownStep).toBeUndefined();
});

test('of an entry that is partly held back, an account has the payments that still count', () => {
  const game = ledger().play(rollOn('Ulf', 'injury', 5), rollOn('Fay', 'injury', 5));
  const draft = game.reopen(game.slot);
  for (const path of Object.keys(draft.inputs)) draft.inputs[path] = [1];
  game.play(act('Ulf', 'buy'), act('Inga', 'buy'), act('Fay', 'buy')).record(draft);
  expect(accountOf(game.history, game.get('Ravens').id, 'gold').slice(1)).toMatchObject([
    { title: expect.stringContaining('Buy a sword'), balance: 90 },
  ]);
});
