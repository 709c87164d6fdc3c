import { expect, test } from 'vitest';
import { emptyFold, foldEntry } from '../../../../shared/journal/fold.ts';
import { entriesInForce } from '../../../../shared/journal/journal.ts';
import { obstacle, run } from '../../../../shared/play/run.ts';
import { decode } from '../../../../src-main/storage/campaign-format.ts';
import * as format1 from '../../support/format-1.ts';
import * as format2 from '../../support/format-2.ts';
import * as format3 from '../../support/format-3.ts';

/** Format 2 copied a listed skill's reminder onto its mark. It is looked up now, so the copy is never shown. */
const withoutReminder = (key, value) => (key === 'mark' && value.listed ? { ...value, text: undefined } : value);

const changesIn = (parts, skipped, replacer?) =>
  JSON.parse(
    JSON.stringify(
      parts.flatMap(({ changes }) => changes).filter(({ kind }) => kind !== skipped),
      replacer,
    ),
  );

/** Runs each request again, expects what was recorded but for one kind of change, and gives how many it ran. */
function replayAll(text, skipped?) {
  const asReplayed = JSON.parse(text).format === 2 ? withoutReminder : undefined;
  const { file } = decode(Buffer.from(text));
  const fold = emptyFold(file);
  let replayed = 0;
  for (const entry of entriesInForce(file.journal)) {
    const { title, request, inputs = [], parts } = entry.content;
    const answers = Object.fromEntries(inputs);
    const outcome = request && run(fold.state, { slot: entry.slot, request, inputs: answers, throws: [] });
    const replay = outcome && [obstacle(outcome), outcome.inputs, changesIn(outcome.parts, skipped)];
    foldEntry(fold, entry);
    // One whose history was corrected afterwards is meant to come out differently.
    if (!replay || fold.stale.has(entry.slot)) continue;
    expect(replay, title).toEqual([undefined, answers, changesIn(parts, skipped, asReplayed)]);
    replayed++;
  }
  return replayed;
}

test.each(format1.GAMES)(
  'the requests in the format 1 sample of %s replay with the same answers and changes',
  async (game) => {
    // A rules edit is stored in another form since format 1, so it is left out.
    expect(replayAll(await format1.sample(`${game}.muster`), 'campaign')).toBeGreaterThan(5);
  },
);

test.each(format2.CAMPAIGNS)(
  'the requests in the format 2 sample %s replay with the same answers and changes',
  async (name) => {
    expect(replayAll(await format2.sample(`${name}.muster`))).toBeGreaterThan(name === 'next-season' ? 0 : 5);
  },
);

test.each(format3.CAMPAIGNS)(
  'the requests in the format 3 sample %s replay with the same answers and changes',
  async (name) => {
    expect(replayAll(await format3.sample(`${name}.muster`))).toBeGreaterThan(name === 'next-season' ? 0 : 5);
  },
);
