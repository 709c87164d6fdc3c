import { describe, expect, test } from 'vitest';
import { act, deed, note } from '../../../../scripts/play/moves.ts';
import { isRecorded, requireCurrent } from '../../../../shared/journal/drafting.ts';
import { entry } from '../../../../shared/journal/entry.ts';
import { openHistory } from '../../../../shared/journal/history.ts';
import { requireRoom } from '../../../../shared/journal/picture-room.ts';
import { pictureUrls, withNewPictures, withPicturesInUse } from '../../../../shared/journal/pictures.ts';
import { stepToUndo, undoneByPlayer } from '../../../../shared/journal/undo.ts';
import { beats, fighter, Ledger, ledger, ledgerRules, ulfRolls } from '../../support/ledger.ts';

test('steps count up from 1, and each names the step before it, its revision and the one that it replaces', () => {
  const game = ledger().play(ulfRolls(2));
  const [founding, first, second, third] = game.correct(game.slot, 3).undo().journal;
  const facts = ({ step, revision, replaces, cause }) => [step.clock, step.after, step.of, revision, replaces, cause];
  expect([founding, first, second, third].map(facts)).toEqual([
    [1, [], undefined, 1, [], 'record'],
    [2, [founding.step.id], undefined, 1, [], 'record'],
    [3, [first.step.id], undefined, 2, [first.id], 'correct'],
    [4, [second.step.id], second.step.id, 3, [second.id], 'undo'],
  ]);
});

test('an entry touches the forces and players that it concerns, and the campaign only if it changes that', () => {
  const game = ledger();
  const touched = (move) =>
    game
      .play(move)
      .journal.at(-1)
      .content.touches.map((id) => game.state.holders.get(id)?.name ?? id);
  expect(touched(act('Ulf', 'buy')).sort()).toEqual(['Ann', 'Ravens']);
  expect(touched(ulfRolls(5)).sort()).toEqual(['Ann', 'Bob', 'Ravens', 'Wolves']);
  expect(touched(deed({ kind: 'campaign', name: 'Dust' }))).toEqual(['campaign']);
});

test('there is no step for a blank note, rules that would not work, an entry that is not there, or nothing to redo', () => {
  const game = ledger().play(ulfRolls(5));
  const { slot } = game;
  expect(() => game.play(note('  '))).toThrow('nothing to record');
  expect(() => game.play(deed({ kind: 'campaign', rules: { tables: [] } } as never))).toThrow('injury');
  expect(() => game.redo()).toThrow('nothing to redo');
  for (const action of ['strike', 'reopen', 'accept'])
    expect(() => game[action]('none')).toThrow('not in the chronicle');
  expect(() => game.strike(slot).strike(slot)).toThrow('struck out already');
});

test('Undo takes back any step but the one that started the campaign', () => {
  const after = (...moves) =>
    new Ledger(openHistory({ name: 'Ashes', rules: ledgerRules as never }, [])).each(...moves);
  const naming = (founding) => deed({ kind: 'campaign', name: 'Dust', founding });
  expect(() => after().undo()).toThrow('nothing to undo');
  expect(stepToUndo(after(naming(true), note('Rain')).undo().journal)).toBeUndefined();
  expect(after(naming(false)).undo().state.campaign.name).toBe('Ashes');
});

test('a player undoes a step of their own, once, until something else concerns their forces', () => {
  const game = ledger();
  const [ann, bob] = ['Ann', 'Bob'].map((name) => game.get(name).id);
  const organisers = game.play(act('Ulf', 'buy')).slot;
  game.player = ann;
  const { slot } = game.play(act('Inga', 'buy'));
  game.player = undefined;
  const undo = (game, slot, player) => game.commit(undoneByPlayer(game.journal, slot, player, game.stamp));
  game.play(beats('Wolves', 'Foxes'));
  expect(() => undo(game, slot, bob)).toThrow('only a step of your own');
  for (const other of [organisers, 'none']) expect(() => undo(game, other, ann)).toThrow('only a step of your own');
  expect(() => undo(game.takeHome().play(ulfRolls(5)), slot, ann)).toThrow('“Wolves v Ravens” has been recorded since');
  const { journal } = undo(game, slot, ann);
  expect([game.items('Inga'), game.get('Wolves').record.win, undo(game, slot, ann).journal]).toEqual([[], 1, journal]);
});

describe('a draft', () => {
  test('counts as recorded only when its entry has its request and its dice', () => {
    const game = ledger();
    const { draft } = game.page(beats('Wolves', 'Ravens', { Ulf: [2], Inga: [5] }));
    expect(isRecorded(game.journal, draft)).toBe(false);
    const { journal } = game.record(draft);
    const otherDie = { ...draft, inputs: { ...draft.inputs, [Object.keys(draft.inputs)[0]]: [3] } };
    const otherNote = { ...draft, request: { ...draft.request, note: 'Rain' } };
    const drafts = [draft, otherDie, otherNote, game.reopen(draft.slot)];
    expect(drafts.map((one) => isRecorded(journal, one))).toEqual([true, false, false, false]);
  });

  test('is refused, with the reason, if its entry has been recorded, changed or struck out since it was opened', () => {
    const game = ledger();
    const fresh = game.page(ulfRolls(2)).draft;
    const check = (draft) => () => requireCurrent(game.journal, draft);
    expect(check(fresh)).not.toThrow();
    const correction = game.record(fresh).reopen(fresh.slot);
    expect(check(correction)).not.toThrow();
    expect(check(fresh)).toThrow('has been recorded since');
    game.correct(fresh.slot, 3);
    expect(check(correction)).toThrow('has been changed since');
    game.strike(fresh.slot);
    for (const draft of [fresh, correction]) expect(check(draft)).toThrow('struck out or removed');
    game.undo().undo().undo();
    expect(check(fresh)).not.toThrow();
  });

  test('reopens as the entry last stood, with the dice that the app threw', () => {
    const game = ledger();
    const { draft } = game.page(ulfRolls(2));
    const [path] = Object.keys(draft.inputs);
    const thrown = { path, label: 'Injury', faces: [2] };
    game
      .record({ ...draft, throws: [thrown] })
      .correct(draft.slot, 3)
      .strike(draft.slot);
    expect(game.reopen(draft.slot)).toMatchObject({ inputs: { [path]: [3] }, throws: [{ ...thrown, recorded: true }] });
  });
});

describe('a picture', () => {
  const [A, B] = ['a', 'b'].map((digit) => `picture-${digit.repeat(24)}`);
  const dispatch = (text, ...pictures) =>
    deed({
      kind: 'dispatch',
      headline: '',
      text,
      photographs: pictures.map((picture) => ({ picture, caption: '', width: 1, height: 1 })),
    });
  async function shown(game, move, find = async (id) => id.slice(-4)) {
    const before = game.journal;
    const journal = await withNewPictures(game.play(move).journal, find);
    requireRoom(before, journal, 2);
    return game.commit(journal);
  }

  test('is held by the first entry to name it until it is undone, and not by one that mentions it in a sentence', async () => {
    const game = ledger();
    for (const move of [dispatch(`See ${B} soon`), dispatch('', A, A), dispatch('', A, B)]) await shown(game, move);
    expect(game.journal.map(({ pictures }) => pictures)).toEqual([
      undefined,
      undefined,
      { [A]: 'aaaa' },
      { [B]: 'bbbb' },
    ]);
    const urlOf = pictureUrls(await withPicturesInUse(game.undo().journal, async () => undefined));
    expect(urlOf(A)).toBe('data:image/jpeg;base64,aaaa');
    expect(urlOf(B)).toBeUndefined();
  });

  test('is refused if the laptop has lost it, or if all of them would pass 100 MB', async () => {
    const sixtyMegabytes = 'A'.repeat(80 * 2 ** 20);
    await expect(shown(ledger(), dispatch('', A), async () => undefined)).rejects.toThrow('no longer on this laptop');
    const game = await shown(ledger(), dispatch('', A), async () => sixtyMegabytes);
    await expect(shown(game, dispatch('', B), async () => sixtyMegabytes)).rejects.toThrow('holds 100 MB');
  });
});

describe('an entry in a file', () => {
  const isSound = (changes) => entry.safeParse({ ...ledger().journal[0], ...changes }).success;
  const saying = (changes) => ({ content: { ...ledger().journal[0].content, ...changes } });
  const editing = (...ruleEdits) => saying({ parts: [{ lines: [], changes: [{ kind: 'campaign', ruleEdits }] }] });

  test('has a fractional index as its place', () => {
    const places = ['a0', 'a0V', 'b00', 'Z0', 'Y00', 'a', 'a00', 'b0', 'Y0', 'Z00', '0a0', '!a0', 'a0!', ''];
    expect(places.filter((place) => isSound({ place }))).toEqual(['a0', 'a0V', 'b00', 'Z0', 'Y00']);
  });

  test('repeats a slot or none, and edits rules only to what is well formed', () => {
    expect(['slot', false, true].map((repeats) => isSound(saying({ repeats })))).toEqual([true, true, false]);
    const [good, bad] = ['Week', 7].map((now) => ({ section: 'period', now }));
    expect([isSound(editing(good)), isSound(editing(good, bad))]).toEqual([true, false]);
  });
});

test('a restore adds a step only if it changes something, and moves an entry back to its place', () => {
  const game = ledger().on('2026-02-10').each(beats('Wolves', 'Ravens'), fighter('Foxes', 'Kit'));
  const backup = game.takeHome();
  expect(game.restore(backup).journal).toEqual(backup.journal);
  game.on('2026-02-05').play(beats('Foxes', 'Ravens')).strike(game.slot);
  expect(game.restore(backup).titles).toEqual(backup.titles);
});

describe('a merge with a laptop that has not heard of a restore', () => {
  /** Ulf's roll is 2, then 3, then 6, and the restore goes back to the 3. The other laptop has it as far as `upTo`. */
  function merged(upTo) {
    const game = ledger().play(ulfRolls(2));
    const { slot } = game;
    const copies = { 2: game.takeHome(), 3: game.correct(slot, 3).takeHome(), 6: game.correct(slot, 6).takeHome() };
    return game.restore(copies[3]).mergeIn(copies[upTo]);
  }

  test('keeps a correction that the restore took out only if that laptop has it', () => {
    expect([2, 3, 6].map((upTo) => merged(upTo).marks('Ulf'))).toEqual([['Dazed'], ['Dazed'], ['Bedridden']]);
  });

  test('keeps it in a step that follows the restore', () => {
    const [restore, keep] = merged(6).journal.slice(-2);
    expect(keep).toMatchObject({
      cause: 'keep',
      revision: restore.revision + 1,
      replaces: [restore.id],
      step: { clock: restore.step.clock + 1, after: [restore.step.id] },
    });
  });
});
