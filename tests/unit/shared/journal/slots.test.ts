import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  emptied,
  heads,
  merged,
  restored,
  entriesInForce,
  winners,
  withStep,
} from '../../../../shared/journal/journal.ts';
import { contenders, redone, stacks, undone } from '../../../../shared/journal/undo.ts';

// The journal alone, with notes for entries, so that thousands of histories can be tried.

const RUNS = { seed: 5, numRuns: 1500 };
const AT = '2026-01-01T00:00:00.000Z';
const SLOTS = ['s0', 's1', 's2'];

let stamps = 0;
// Scrambled, as real ids are random.
const stamp = () => ({ id: `${Math.imul(++stamps, 0x9e3779b1) >>> 0}`, at: AT });

function written(journal, slot, note, place = 'a0') {
  const content = { ...emptied({ title: slot, at: AT } as never), ...(note && { request: { deeds: [], note } }) };
  return withStep(journal, stamp(), slot, [{ slot, place, content, cause: 'record' }]);
}

const read = (journal) =>
  entriesInForce(journal).map(({ slot, place, content }) => [slot, place, content.request!.note]);
const clashes = (journal) =>
  SLOTS.map((slot) =>
    contenders(journal.filter((entry) => entry.slot === slot).sort((a, b) => a.revision - b.revision)),
  ).map((rivals) => (rivals.length > 1 ? rivals.map(({ id }) => id).sort() : []));

const move = fc.oneof(
  fc.record({
    slot: fc.constantFrom(...SLOTS),
    note: fc.constantFrom('', 'x', 'y', 'z'),
    place: fc.constantFrom('a0', 'a1', 'a2'),
  }),
  fc.constantFrom('undo', 'redo'),
  fc.nat(),
);
const moves = fc.array(move, { maxLength: 12 });

/** A number restores the journal as it was that many moves in. */
function played(start, list) {
  const past = [start];
  for (const one of list) {
    const journal = past.at(-1);
    const { done, undone: taken } = stacks(journal);
    if (one === 'undo') past.push(done.length > 0 ? undone(journal, stamp()) : journal);
    else if (one === 'redo') past.push(taken.length > 0 ? redone(journal, stamp()) : journal);
    else if (typeof one === 'number') past.push(restored(journal, past[one % past.length], stamp(), 'Restore'));
    else past.push(written(journal, one.slot, one.note, one.place));
  }
  return past.at(-1);
}

/** Two copies that have gone their own ways from a common past. */
const copies = fc.tuple(moves, moves, moves).map(([common, ours, theirs]) => {
  const past = played([], common);
  return [played(past, ours), played(past, theirs)];
});
const anyJournal = fc.tuple(copies, moves).map(([[a, b], after]) => played(merged(a, b), after));

test('a journal behaves as a stack of states that undo and redo walk along', () => {
  fc.assert(
    fc.property(
      fc.array(
        move.filter((one) => typeof one !== 'number'),
        { maxLength: 30 },
      ),
      (list) => {
        let journal = [];
        let states = [{}];
        let at = 0;
        for (const one of list as never[]) {
          journal = played(journal, [one]);
          if (one === 'undo') at = Math.max(0, at - 1);
          else if (one === 'redo') at = Math.min(states.length - 1, at + 1);
          else states = [...states.slice(0, at + 1), { ...states[at++], [one['slot']]: one }];
          const expected = Object.values(states[at]!).map(({ slot, place, note }: never) => [slot, place, note]);
          const byPlace = (a, b) => `${a[1]} ${a[0]}`.localeCompare(`${b[1]} ${b[0]}`);
          expect(read(journal)).toEqual(expected.filter(([, , note]) => note).sort(byPlace));
        }
      },
    ),
    RUNS,
  );
});

test('entries are only ever added, and each has a higher revision than all that its slot had', () => {
  fc.assert(
    fc.property(anyJournal, move, (journal, one) => {
      const next = played(journal, [one]);
      expect(next.slice(0, journal.length)).toEqual(journal);
      for (const added of next.slice(journal.length)) {
        expect(winners(next).get(added.slot)).toBe(added);
        expect(heads(next).get(added.slot)).toEqual([added]);
      }
    }),
    RUNS,
  );
});

test('undoing a step, even after a merge, brings back the entries and the clashes, and redoing it repeats it', () => {
  fc.assert(
    fc.property(
      anyJournal,
      move.filter((one) => typeof one !== 'string'),
      (journal, one) => {
        const next = played(journal, [one]);
        fc.pre(next.length > journal.length);
        const back = undone(next, stamp());
        expect([read(back), clashes(back)]).toEqual([read(journal), clashes(journal)]);
        expect(read(redone(back, stamp()))).toEqual(read(next));
      },
    ),
    RUNS,
  );
});

test('a redo takes back its undo, whichever copy the step came from', () => {
  fc.assert(
    fc.property(anyJournal, (journal) => {
      fc.pre(stacks(journal).done.length > 0);
      const again = played(journal, ['undo', 'redo']);
      expect([read(again), clashes(again)]).toEqual([read(journal), clashes(journal)]);
    }),
    RUNS,
  );
});

test('undoing the steps of two merged copies, down to where they parted, gives their common past', () => {
  const writes = fc.array(move.filter((one) => typeof one !== 'string'));
  fc.assert(
    fc.property(moves, writes, writes, (common, ours, theirs) => {
      const past = played([], common);
      const both = merged(played(past, ours), played(past, theirs));
      const since = stacks(both).done.slice(stacks(past).done.length);
      expect(
        read(
          played(
            both,
            since.map(() => 'undo'),
          ),
        ),
      ).toEqual(read(past));
    }),
    RUNS,
  );
});

test('a restore gives the entries of its backup', () => {
  fc.assert(
    fc.property(copies, ([ours, backup]) => {
      expect(read(restored(ours, backup, stamp(), 'Restore'))).toEqual(read(backup));
    }),
    RUNS,
  );
});

test('merging is symmetric, repeatable, and the same in any order', () => {
  fc.assert(
    fc.property(copies, moves, ([a, b], more) => {
      const both = merged(a, b);
      const c = played(a, more);
      expect(merged(b, a)).toEqual(both);
      expect(merged(both, b)).toEqual(both);
      expect(merged(both, c)).toEqual(merged(a, merged(c, b)));
      expect(new Set(both)).toEqual(new Set([...a, ...b]));
    }),
    RUNS,
  );
});

test('undoing the later of two rival corrections leaves the other standing', () => {
  const common = written([], 's0', 'first');
  const ours = written(written(common, 's0', 'ours'), 's0', 'ours again');
  const theirs = written(written(written(common, 's1', 'aside'), 's2', 'aside'), 's0', 'theirs');
  expect(read(undone(merged(ours, theirs), stamp()))[0]).toEqual(['s0', 'a0', 'ours again']);
});
