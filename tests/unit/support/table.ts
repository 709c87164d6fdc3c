import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { warband } from '../../../scripts/examples/warbands.ts';
import { note } from '../../../scripts/play/moves.ts';
import { findNamed, Page } from '../../../scripts/play/page.ts';
import { Seat } from '../../../scripts/play/seat.ts';
import { draftEditsBetween } from '../../../shared/play/draft-edits.ts';
import { testClub } from './club.ts';

const hero = (name) => [name, 'Champion', '4 4 3 3 3 1 3 1 7', 35, 'Sword, Helmet'] as never;

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'muster-roll-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

let slots = 0;

/** A window on a campaign, with short ways to do what its user does. */
export async function windowOn(club, campaign) {
  const table = {
    club,
    campaign,
    file: join(club.dataDir, 'campaigns', 'Ashes.muster.json'),
    seat: await Seat.take(club.call, campaign),
    ask: (command, input = {}) => club.call(command, { campaign, ...input }),
    named: (name) => findNamed(table.seat.state, name) as never as Record<string, never>,
    async refresh() {
      table.seat = await Seat.take(club.call, campaign);
      return table.seat.state;
    },
    async step(command, input = {}) {
      table.seat.apply(await table.ask(command, input));
      return table.seat.state;
    },
    undo: () => table.step('undo', { version: table.seat.version }),
    redo: () => table.step('redo', { version: table.seat.version }),
    draft: (day, ...moves) => new Page(table.seat.state, `slot${++slots}`, `${day}T19:00:00.000Z`, moves).draft,
    /** Records the moves as played on that day, and gives their slot. */
    async play(day, ...moves) {
      const draft = table.draft(day, ...moves);
      await table.seat.record(draft);
      return draft.slot;
    },
    /** Types into a draft, as a window does. */
    keep: (draft, was = draft) =>
      table.ask('editDraft', {
        slot: draft.slot,
        batch: `batch${++slots}`,
        start: was,
        edits: draftEditsBetween(was, draft),
      }),
    write: (text) => table.play('2026-01-01', note(text)),
    /** The notes that stand, oldest first. */
    async notes() {
      const { entries } = await table.ask('chronicle', { skip: 0, take: 1000 });
      return entries.flatMap(({ note }) => note || []).reverse();
    },
    /** An entry reopened, with other dice for its first roll. */
    async withDice(slot, faces) {
      const draft = await table.ask('reopen', { slot });
      const [path] = Object.entries(draft.inputs).find(([, input]) => Array.isArray(input))!;
      return { ...draft, inputs: { ...draft.inputs, [path]: faces } };
    },
    correct: async (slot, faces) => table.seat.record(await table.withDice(slot, faces), undefined, 'Misread'),
    text: async () => Buffer.concat(await table.ask('backUpNow')).toString(),
    /** The same campaign on another laptop. */
    async takeHome() {
      const home = await testClub();
      await home.call('openFile', Buffer.from(await table.text()));
      return windowOn(home, campaign);
    },
    async mergeIn(text, answers = {}) {
      const report = await club.call('openFile', Buffer.from(text));
      if (report.relation !== 'same') await table.step('merge', { offer: report.offer, ...answers });
      return report;
    },
  };
  return table;
}

/** A campaign called Ashes: the Ravens (Ulf and Inga) and the Wolves (Bran and Edda), with 100 gold each. */
export async function ashes(club?, game = 'mordheim') {
  club ??= await testClub();
  const table = await windowOn(club, (await Seat.found(club.call, 'Ashes', game)).campaign);
  await table.play('2026-01-01', ...warband('Ravens', 'Ann', 'Reiklanders', 100, ['Ulf', 'Inga'].map(hero)));
  await table.play('2026-01-01', ...warband('Wolves', 'Bob', 'Reiklanders', 100, ['Bran', 'Edda'].map(hero)));
  return table;
}
