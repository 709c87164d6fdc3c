import type { Id } from '../../shared/base/schemas.ts';
import { note } from '../play/moves.ts';
import type { Move } from '../play/page.ts';
import { fileOf, withScratchClub } from '../play/scratch-club.ts';
import { Seat } from '../play/seat.ts';

export async function latestSlot({ call, campaign }: Seat): Promise<Id> {
  return (await call('chronicle', { campaign, skip: 0, take: 1 })).entries[0]?.slot ?? '';
}

/** The file that comes back from another laptop, where this was done to a copy of the campaign. */
async function takenHome({ call, campaign }: Seat, work: (home: Seat) => Promise<unknown>): Promise<Buffer> {
  const copy = await fileOf(call, campaign);
  return withScratchClub(async (home) => {
    await home('openFile', copy);
    await work(await Seat.take(home, campaign));
    return fileOf(home, campaign);
  });
}

async function merge(seat: Seat, theirs: Buffer): Promise<void> {
  const { call, campaign } = seat;
  seat.apply(await call('merge', { campaign, offer: (await call('openFile', theirs)).offer, keepsRestored: true }));
}

async function reword(seat: Seat, slot: Id, text: string): Promise<void> {
  const draft = await seat.call('reopen', { campaign: seat.campaign, slot });
  await seat.record({ ...draft, request: { ...draft.request, note: text } }, undefined, 'Second thoughts');
}

/** Two laptops correct one entry, and a reviewer chooses between them. */
export async function dispute(seat: Seat): Promise<void> {
  await seat.play(note('To be disputed'));
  const slot = await latestSlot(seat);
  const theirs = await takenHome(seat, (home) => reword(home, slot, 'As the organiser has it'));
  await reword(seat, slot, 'As the club has it');
  await merge(seat, theirs);
  seat.apply(await seat.call('accept', { campaign: seat.campaign, slot }));
}

/** Two laptops each record something, and are merged. */
export async function recordApart(seat: Seat, move: Move, atHome = move): Promise<void> {
  const theirs = await takenHome(seat, async (home) => {
    // Scripts count their slots from the version, so the two laptops would otherwise choose the same one.
    home.newId();
    await home.play(atHome);
  });
  await seat.play(move);
  await merge(seat, theirs);
}

/** A reviewer agrees, line by line, with how the merge matched what two laptops did. */
export async function answerLines(seat: Seat): Promise<void> {
  const { call, campaign } = seat;
  for (const { double: { rows = [] } = {} } of await call('review', { campaign })) {
    const lines = rows.flat().map(({ id }) => id);
    const repeats = Object.fromEntries(rows.flatMap(([first, ...rest]) => rest.map(({ id }) => [id, first.id])));
    seat.apply(await call('answerLines', { campaign, answer: { lines, repeats } }));
  }
}

/** A restore takes an entry out, and a merge with a laptop that still has it puts it back. */
export async function keepDespiteRestore(seat: Seat): Promise<void> {
  const { call, campaign } = seat;
  const earlier = await fileOf(call, campaign);
  await seat.play(note('To be taken out by a restore, and kept'));
  const theirs = await takenHome(seat, (home) => home.play(note('Written at home')));
  seat.apply(await call('restore', { campaign, offer: (await call('openFile', earlier)).offer }));
  await merge(seat, theirs);
}
