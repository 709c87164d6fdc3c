import { expect, test } from 'vitest';
import { emptyFold, foldEntry } from '../../../shared/journal/fold.ts';
import { entriesInForce } from '../../../shared/journal/journal.ts';
import { obstacle, run } from '../../../shared/play/run.ts';
import { decode } from '../../../src-main/storage/campaign-format.ts';
import { GAMES, sample } from '../support/format-1.ts';

/** A rules edit is stored in another form since format 1, so it is left out. */
const changesIn = (parts) =>
  JSON.parse(JSON.stringify(parts.flatMap(({ changes }) => changes).filter(({ kind }) => kind !== 'campaign')));

test.each(GAMES)('the requests in the format 1 sample of %s replay with the same answers and changes', async (game) => {
  const { file } = decode(Buffer.from(await sample(`${game}.muster`)));
  const fold = emptyFold(file);
  let replayed = 0;
  for (const entry of entriesInForce(file.journal)) {
    const { title, request, inputs = [], parts } = entry.content;
    const answers = Object.fromEntries(inputs);
    const outcome = request && run(fold.state, { slot: entry.slot, request, inputs: answers, throws: [] });
    const replay = outcome && [obstacle(outcome), outcome.inputs, changesIn(outcome.parts)];
    foldEntry(fold, entry);
    // One whose history was corrected afterwards is meant to come out differently.
    if (!replay || fold.stale.has(entry.slot)) continue;
    expect(replay, title).toEqual([undefined, answers, changesIn(parts)]);
    replayed++;
  }
  expect(replayed).toBeGreaterThan(5);
});
