import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Id } from '../shared/base/schemas.ts';
import { FORMAT } from '../shared/journal/entry.ts';
import { builtIn } from '../shared/rulesets/index.ts';
import { battle, byHand, deed, editForce, force, note, recruit } from './play/moves.ts';
import { Page } from './play/page.ts';
import { fileOf, withScratchClub } from './play/scratch-club.ts';
import { Seat, type Call } from './play/seat.ts';

const ROOT = join(import.meta.dirname, '..');
const FOLDER = join(ROOT, 'tests', 'samples', `format-${FORMAT}`);
const LATECOMERS = 'The Latecomers';

async function reword(seat: Seat, slot: Id, text: string): Promise<void> {
  const draft = await seat.call('reopen', { campaign: seat.campaign, slot });
  await seat.record({ ...draft, request: { ...draft.request, note: text } }, undefined, 'Second thoughts');
}

/** Adds what the examples lack, so that the samples have every kind of entry and change. */
async function complicate(call: Call, campaign: Id): Promise<void> {
  const seat = await Seat.take(call, campaign);
  const latest = async (): Promise<Id> =>
    (await call('chronicle', { campaign, skip: 0, take: 1 })).entries[0]?.slot ?? '';
  const { stats, tables, rulings = [] } = seat.state.campaign.rules;
  const ruling = { id: 'house', question: 'A cocked die', ruling: 'Roll it again.' };
  await seat.play(deed({ kind: 'campaign', rules: { rulings: [...rulings, ruling] } }));
  const book = tables.find((table) => table.book && !table.book.raisesStat);
  if (book) await seat.play(deed({ kind: 'book', table: book.id, total: 1 }, 'Steady'));
  await seat.play(force(LATECOMERS, 'Zoë', { results: { win: '2' } }));
  await seat.play(
    recruit(LATECOMERS, 'Ægir “the Late”', { stats: stats.map(({ text }) => (text ? '3+' : '3')).join(' ') }),
  );

  // A battle from before they were typed in moves their enlistment up.
  const fight = battle({ win: [LATECOMERS], loss: ['Visitors'] });
  const { draft } = new Page(seat.state, seat.newId(), '2020-01-01T19:00:00.000Z', [fight]);
  if (draft.request.battle) draft.request.battle.period = 0;
  await seat.record(draft, (prompt) => (prompt.kind === 'dice' ? prompt.sides.map(() => 3) : undefined));
  await seat.play(editForce(LATECOMERS, { notes: 'Two\nlines' }), byHand(LATECOMERS, 'addMark', 'Cursed'));
  await seat.play(byHand(LATECOMERS, 'removeMark'));

  await seat.play(note('To be struck out'));
  seat.apply(await call('strike', { campaign, slot: await latest(), reason: 'Wrong campaign' }));
  for (const way of ['undo', 'redo'] as const) seat.apply(await call(way, { campaign, version: seat.version }));

  await seat.play(note('To be disputed'));
  const slot = await latest();
  const common = await fileOf(call, campaign);
  const theirs = await withScratchClub(async (home) => {
    await home('openFile', common);
    await reword(await Seat.take(home, campaign), slot, 'As the organiser has it');
    return fileOf(home, campaign);
  });
  await reword(seat, slot, 'As the club has it');
  await call('merge', { campaign, offer: (await call('openFile', theirs)).offer });
  await call('accept', { campaign, slot });
  await (await Seat.take(call, campaign)).play(note('To be taken back by a restore'));
  await call('restore', { campaign, backup: (await call('backups', { campaign }))[0]?.key ?? '' });
}

if (existsSync(FOLDER))
  throw new Error(`The samples of format ${FORMAT} are frozen. Later versions must open them as they are.`);
await mkdir(FOLDER, { recursive: true });
for (const { id: game } of builtIn) {
  await withScratchClub(async (call) => {
    const example = await readFile(join(ROOT, 'examples', `${game}.muster.json`));
    const { campaign } = await call('openFile', example);
    await complicate(call, campaign);
    const opened = await call('open', { campaign });
    const { rules, ...facts } = opened.campaign;
    const lines = opened.holders.map((holder) => JSON.stringify(holder)).join(',\n');
    await writeFile(join(FOLDER, `${game}.muster.json`), await fileOf(call, campaign));
    await writeFile(
      join(FOLDER, `${game}.state.json`),
      `{"campaign":${JSON.stringify(facts)},\n"holders":[\n${lines}\n]}\n`,
    );
  });
}
