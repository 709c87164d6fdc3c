import * as fs from 'node:fs/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { aftermath, buy } from '../../../../scripts/play/list-moves.ts';
import { battle, byHand, edit, settle } from '../../../../scripts/play/moves.ts';
import { patched, stateFrom } from '../../../../shared/model/patch.ts';
import { drafting } from '../../../../src-main/club/drafting.ts';
import { clubNight, DAY } from '../../support/phones.ts';

// A save is held up, or made to fail, at the rename that ends it.
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, rename: vi.fn(real.rename) };
});
// A test can tell when an edit has reached the service.
vi.mock('../../../../src-main/club/drafting.ts', async (original) => {
  const real = await original<{ drafting: typeof drafting }>();
  return { ...real, drafting: { ...real.drafting, editDraft: vi.fn(real.drafting.editDraft) } };
});
const real = await vi.importActual<typeof fs>('node:fs/promises');
afterEach(() => void vi.resetAllMocks());

function beforeSaving(file, work) {
  vi.mocked(fs.rename).mockImplementation(async (from, to) => {
    if (to === file) await work();
    return real.rename(from, to);
  });
}

const RECOVERS = [4, 4];
const DIES = [1, 1];
const drawn = ({ request }) => request.battle.sides.forEach((side) => (side.result = 'draw'));
const shopping = (table, item = 'Axe') => table.draft(DAY, aftermath('Ravens', buy('Ulf', item)));

test('two sides’ dice typed at one moment both stand, and two confirmations at one moment record one battle', async () => {
  const { table, ann, bob, fight, fell, battles, said } = await clubNight();
  const slot = await fight();
  const edits = [await ann.editing(slot, fell('Ulf', DIES)), await bob.editing(slot, fell('Edda', DIES))];
  await Promise.all([ann.ask('editDraft', edits[0]), bob.ask('editDraft', edits[1])]);
  const words = [await ann.confirming(slot), await bob.confirming(slot)];
  const both = () => Promise.all([ann.ask('confirm', words[0]), bob.ask('confirm', words[1])]);
  expect((await both()).map(({ isRecorded }) => isRecorded).sort()).toEqual([false, true]);
  const { version } = await ann.ask('open');
  expect(await both()).toMatchObject([
    { isRecorded: true, version },
    { isRecorded: true, version },
  ]);
  expect(await ann.ask('editDraft', edits[0])).toEqual({ slot });
  expect(await battles()).toBe(1);
  expect([table.named('Ulf').gone, table.named('Edda').gone]).toEqual(['Dead', 'Dead']);
  expect(await said(slot)).toContain('Bob typed the dice and answers of Edda on a phone');
});

test('a batch or a throw that is sent again counts once, however much the other side has typed since', async () => {
  const { ann, bob, fight, pathOf } = await clubNight();
  const slot = await fight();
  const note =
    (text) =>
    ({ request }) =>
      (request.note = text);
  const batch = await ann.editing(slot, note('Rain'));
  await ann.ask('editDraft', batch);
  for (let turn = 1; turn <= 45; turn++) await bob.edit(slot, note(`Snow ${turn}`));
  expect((await ann.ask('editDraft', batch)).draft.request.note).toBe('Snow 45');
  const dice = { slot, path: pathOf('Ulf'), label: 'Injury', sides: [6, 6], attempt: 0 };
  const [first, again] = await Promise.all([ann.ask('throwInDraft', dice), ann.ask('throwInDraft', dice)]);
  expect(again).toEqual(first);
  expect((await ann.draft(slot)).throws).toMatchObject([{ faces: first }]);
});

test('a change un-confirms only those whose summary it alters, and one side’s waiting dice hold up only that side', async () => {
  const { ann, bob, fight, fell, id } = await clubNight();
  const slot = await fight();
  const confirmed = async () => (await ann.status(slot)).confirmed;
  await bob.edit(slot, fell('Edda'));
  await expect(bob.confirm(slot)).rejects.toThrow('not rolled yet');
  await ann.confirm(slot);
  await bob.edit(slot, fell('Edda', DIES));
  expect(await confirmed()).toEqual([id('Ann')]);
  await bob.edit(slot, drawn);
  expect(await confirmed()).toEqual([]);
  await ann.confirm(slot);
  await ann.edit(slot, fell('Ulf'));
  expect(await confirmed()).toEqual([]);
  expect(await bob.confirm(slot)).toBe(false);
  await ann.edit(slot, fell('Ulf', RECOVERS));
  expect(await ann.confirm(slot)).toBe(true);
});

test('an edit that arrives while the battle is being saved is told that it came too late', async () => {
  const { table, ann, bob, fight, fell, battles } = await clubNight();
  const slot = await fight();
  await ann.confirm(slot);
  const late = await ann.editing(slot, fell('Ulf', DIES));
  let answer;
  beforeSaving(table.file, async () => {
    vi.mocked(drafting.editDraft).mockClear();
    answer = ann.ask('editDraft', late).catch(({ message }) => message);
    await vi.waitFor(() => expect(drafting.editDraft).toHaveBeenCalled(), { timeout: 20_000 });
  });
  expect(await bob.confirm(slot)).toBe(true);
  expect(await answer).toContain('recorded before your last change arrived');
  expect(await battles()).toBe(1);
  expect((await table.ask('open')).statuses[slot].proposedBy).toEqual([ann.player]);
});

test('if the last confirmation cannot be saved, it can be given again', async () => {
  const { table, ann, bob, fight, id, battles } = await clubNight();
  const slot = await fight();
  await ann.confirm(slot);
  beforeSaving(table.file, () =>
    Promise.reject(Object.assign(new Error(table.file), { code: 'ENOSPC', syscall: 'rename' })),
  );
  await expect(bob.confirm(slot)).rejects.toThrow(/^Nothing was saved, because the disk is full[^/\\]*$/);
  expect((await bob.status(slot)).confirmed).toEqual([id('Ann')]);
  vi.resetAllMocks();
  expect(await bob.confirm(slot)).toBe(true);
  expect(await battles()).toBe(1);
});

test('a player whose summary something else has altered meanwhile is asked again', async () => {
  const { table, ann, bob, fight, id } = await clubNight();
  const slot = await fight();
  await ann.confirm(slot);
  await table.play(DAY, edit('Ulf', { name: 'Ulfar' }));
  expect(await bob.confirm(slot)).toBe(false);
  expect((await ann.status(slot)).confirmed).toEqual([id('Bob')]);
  expect(await ann.confirm(slot)).toBe(true);
});

test('a player who was once asked to agree cannot record what has become another’s own business', async () => {
  const { table, ann, bob } = await clubNight();
  await table.play(DAY, battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [61] } }));
  const { slot } = await ann.begin(table.draft(DAY, settle('Ulf', 'captive', 'ransom', 30)));
  await ann.confirm(slot);
  await ann.edit(slot, ({ request }) => Object.assign(request, { deeds: [], note: 'No deal' }));
  await expect(bob.ask('confirm', { slot, player: bob.player, seen: [] })).rejects.toThrow('other players');
  expect(await ann.confirm(slot)).toBe(true);
});

test('the organiser can finish a side, and the chronicle says who typed what, even after a correction', async () => {
  const { table, ann, organiser, fight, fell, id, said } = await clubNight();
  const slot = await fight();
  await ann.edit(slot, drawn);
  await ann.edit(slot, fell('Ulf', RECOVERS));
  await ann.confirm(slot);
  await organiser.edit(slot, fell('Bran', RECOVERS));
  expect(await organiser.confirm(slot, id('Bob'))).toBe(true);
  const who = [
    'Ann typed the result and the dice and answers of Ulf on a phone',
    'The organiser confirmed for Bob on the laptop',
  ];
  const footnotes = async () => (await said(slot)).filter((text) => /phone|laptop/.test(text));
  expect(await footnotes()).toEqual(who);
  await table.refresh();
  for (const faces of [DIES, [4, 5]]) {
    await table.correct(slot, faces);
    expect(await footnotes()).toEqual(who.map((text) => `Before it was corrected: ${text}`));
  }
  expect(await table.ask('review')).toEqual([]);
});

test('the organiser’s Record never drops dice that a phone has just typed', async () => {
  const { table, ann, organiser, fight, fell } = await clubNight();
  const slot = await fight();
  const stale = await organiser.draft(slot);
  await ann.edit(slot, fell('Ulf', DIES));
  await expect(table.seat.record(stale)).rejects.toThrow('just changed this on a phone');
  await table.seat.record(await organiser.draft(slot));
  expect(table.named('Ulf').gone).toBe('Dead');
});

test('a player throws a battle away only while nobody else has had a hand in it', async () => {
  const { ann, bob, organiser, fight, fell } = await clubNight();
  const discard = async (phone, slot) => phone.ask('discardDraft', { draft: await organiser.draft(slot) });
  for (const touch of [
    (slot) => bob.edit(slot, fell('Bran')),
    (slot) => bob.confirm(slot),
    (slot) => organiser.edit(slot, drawn),
  ]) {
    const slot = await fight();
    await touch(slot);
    await expect(discard(ann, slot)).rejects.toThrow('Someone else has filled in');
  }
  const slot = await fight();
  await expect(discard(bob, slot)).rejects.toThrow('Someone else has filled in');
  await discard(ann, slot);
  expect(await organiser.draft(slot)).toBeUndefined();
});

test('a player undoes their own step once, past other players’ steps but not past one that builds on it', async () => {
  const { table, ann, bob } = await clubNight();
  const items = async (name) =>
    (await table.refresh()) && (table.named(name).items as { name }[]).map((item) => item.name);
  const did = async (phone, draft) => (await phone.begin(draft)) && (await phone.confirm(draft.slot)) && draft.slot;
  const first = await did(ann, shopping(table));
  const second = await did(ann, shopping(table, 'Bow'));
  await did(bob, table.draft(DAY, aftermath('Wolves', buy('Bran', 'Axe'))));
  await expect(bob.ask('undoOwn', { slot: second })).rejects.toThrow('a step of your own');
  await expect(ann.ask('undoOwn', { slot: first })).rejects.toThrow('has been recorded since');
  const { version } = await ann.ask('undoOwn', { slot: second });
  expect(await ann.ask('undoOwn', { slot: second })).toMatchObject({ version });
  expect([await items('Ulf'), await items('Bran')]).toEqual([
    ['Sword', 'Helmet', 'Axe'],
    ['Sword', 'Helmet', 'Axe'],
  ]);
});

test('what the organiser has put into a player’s page is not that player’s to change or undo', async () => {
  const { table, ann, organiser } = await clubNight();
  const { slot } = await ann.begin(shopping(table));
  const fine = table.draft(
    DAY,
    aftermath(
      'Ravens',
      buy('Ulf', 'Axe'),
      byHand('Inga', 'removeItem', ({ options }: never) => options[0]['value']),
    ),
  );
  await organiser.edit(slot, (draft) => Object.assign(draft, { ...fine, slot }));
  await expect(ann.edit(slot, ({ request }) => request.deeds.pop())).rejects.toThrow('organiser');
  await expect(ann.edit(slot, ({ inputs }) => (inputs['d1/item'] = 'another'))).rejects.toThrow('another player');
  expect(await ann.confirm(slot)).toBe(true);
  await expect(ann.ask('undoOwn', { slot })).rejects.toThrow('a step of your own');
});

test('a restart of the laptop keeps seats, dice, batches and confirmations', async () => {
  const { room, ann, bob, fight, fell, battles } = await clubNight();
  const slot = await fight();
  const batch = await ann.editing(slot, fell('Ulf', DIES));
  await ann.ask('editDraft', batch);
  await ann.edit(slot, fell('Ulf', RECOVERS));
  await ann.confirm(slot);
  const before = await bob.ask('open');
  await room.restart();
  await ann.ask('editDraft', batch);
  expect(await bob.ask('open')).toEqual(before);
  expect(await bob.confirm(slot)).toBe(true);
  expect(await battles()).toBe(1);
});

test('a phone that slept is sent patches, and everything only if its version is unknown', async () => {
  const { table, cy } = await clubNight();
  const opened = await cy.ask('open');
  await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
  await table.play(DAY, edit('Ulf', { name: 'Ulfar' }));
  const missed = await cy.ask('missed', { since: opened.version });
  expect(JSON.stringify(missed).length).toBeLessThan(JSON.stringify(opened).length / 10);
  // A phone has all that the laptop has, but for the rulings and what the rules are based on.
  const { campaign, holders } = await table.refresh();
  const { basedOn, rulings, ...rules } = campaign.rules;
  const expected = { campaign: { ...campaign, rules }, holders };
  expect(missed.updates.reduce((state, { patch }) => patched(state, patch), stateFrom(opened))).toEqual(expected);
  expect(stateFrom(await cy.ask('missed', { since: 'long ago' }))).toEqual(expected);
});

test('a phone hears only the drafts that it may read', async () => {
  const { table, ann, bob, cy, fight } = await clubNight();
  const streams = [await bob.listen(), await cy.listen()];
  await ann.edit(await fight(), ({ request }) => (request.note = 'Between the two'));
  await ann.edit((await ann.begin(shopping(table))).slot, ({ request }) => (request.note = 'Hers alone'));
  await table.write('For everyone');
  await vi.waitFor(() => expect(streams.map(({ text }) => text.includes('"update"'))).toEqual([true, true]));
  const heard = (text) => ['Between the two', 'Hers alone'].filter((note) => text.includes(note));
  expect(streams.map(({ text }) => heard(text))).toEqual([['Between the two'], []]);
  for (const [command, input] of [
    ['open', {}],
    ['missed', { since: table.seat.version }],
  ]) {
    const answers = [await bob.ask(command, input), await cy.ask(command, input)];
    expect(answers.map((answer) => heard(JSON.stringify(answer)))).toEqual([['Between the two'], []]);
  }
});
