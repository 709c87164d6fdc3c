import { expect, test } from 'vitest';
import { battle, recruit } from '../../../../scripts/play/moves.ts';
import { ashes } from '../../support/table.ts';

const lost = (fell = {}) => battle({ win: ['Wolves'], loss: ['Ravens'], fell });
const entriesOf = async (table) => (await table.ask('chronicle', { skip: 0, take: 20 })).entries;

/** What the chronicle says of each revision of an entry, oldest first. */
async function storyOf(table, slot) {
  const entry = (await entriesOf(table)).find((one) => one.slot === slot);
  return [entry, ...entry.earlier].map(({ provenance }) => provenance).reverse();
}

async function fought() {
  const table = await ashes();
  return { table, slot: await table.play('2026-02-01', lost({ Ulf: [44] })) };
}

async function backedUp(table) {
  await table.club.restart();
  await table.refresh();
  return { backup: (await table.ask('backups'))[0].key };
}

const strike = (table, slot) => table.step('strike', { slot, reason: '' });

test.each([
  ['recording', () => {}, ['Removed by Undo', 'Brought back by Redo']],
  [
    'a correction',
    (table, slot) => table.correct(slot, [2, 2]),
    ['Corrected', 'Correction undone', 'Correction redone'],
  ],
  ['striking out', strike, ['Struck out', 'Brought back by Undo', 'Removed by Redo']],
])('the chronicle says what undoing and redoing %s did', async (_, act, story) => {
  const { table, slot } = await fought();
  await act(table, slot);
  await table.undo();
  await table.redo();
  expect(await storyOf(table, slot)).toEqual(['Recorded', ...story]);
});

test('a restore says whether it removed, brought back or changed an entry, as its preview did', async () => {
  const { table, slot: changed } = await fought();
  const struck = await table.write('A note');
  const backup = await backedUp(table);
  await table.correct(changed, [2, 2]);
  await strike(table, struck);
  const added = await table.play('2026-02-08', lost());

  const { version } = table.seat;
  const { entries, today } = await table.ask('previewRestore', backup);
  expect(entries).toEqual([
    { title: 'Wolves v Ravens', provenance: 'Removed by a restore' },
    { title: 'Note', provenance: 'Brought back by a restore' },
    { title: 'Wolves v Ravens', provenance: 'Changed by a restore' },
  ]);
  expect(today.find(({ name }) => name === 'Ulf')).toMatchObject({
    was: expect.arrayContaining(['M 3']),
    now: expect.arrayContaining(['M 4']),
  });
  expect((await table.ask('open')).version).toBe(version);

  await table.step('restore', backup);
  await table.undo();
  expect((await storyOf(table, added)).slice(-2)).toEqual(['Removed by a restore', 'Brought back by Undo']);
  expect((await storyOf(table, struck)).slice(-2)).toEqual(['Brought back by a restore', 'Removed by Undo']);
  expect((await storyOf(table, changed)).slice(-2)).toEqual(['Changed by a restore', 'Restore undone']);
  expect((await entriesOf(table)).at(2).reason).toBeUndefined();
});

test('choosing between a correction and a striking out says where that left the entry', async () => {
  const { table, slot } = await fought();
  const home = await table.takeHome();
  await table.correct(slot, [2, 2]);
  await table.correct(slot, [2, 6]);
  await strike(home, slot);
  await table.mergeIn(await home.text());
  const [{ rivals }] = await table.ask('review');
  await table.step('accept', { slot, rival: rivals[0].id });
  await table.undo();
  await table.step('accept', { slot, rival: rivals[1].id });
  expect((await storyOf(table, slot)).slice(-3)).toEqual(['Reviewed', 'Review undone', 'Removed on review']);
});

test('a new force and its new player are told of in one sentence', async () => {
  const [{ parts }] = await entriesOf(await ashes());
  expect(parts[0].lines.map(({ text }) => text)).toEqual(['Joins the campaign, played by Bob']);
});

test('an entry that is struck out and then reopened is recorded again', async () => {
  const { table, slot } = await fought();
  await strike(table, slot);
  await table.correct(slot, [2, 2]);
  expect(await storyOf(table, slot)).toEqual(['Recorded', 'Struck out', 'Recorded again']);
});

test('undoing a forgotten battle takes back the move of the recruit who fought in it', async () => {
  const { table } = await fought();
  const slot = await table.play('2026-03-01', recruit('Ravens', 'Odo', { stats: '4 4 3 3 3 1 3 1 7' }));
  await table.play('2026-01-15', lost({ Odo: [22] }));
  await table.undo();
  expect(await storyOf(table, slot)).toEqual(['Recorded', 'Moved earlier', 'Move undone']);
});
