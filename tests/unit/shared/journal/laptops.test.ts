import fc from 'fast-check';
import { expect, test } from 'vitest';
import { act, battle, closePeriod, deed, editForce, note, recruit } from '../../../../scripts/play/moves.ts';
import { Page } from '../../../../scripts/play/page.ts';
import { Refusal } from '../../../../shared/base/refusal.ts';
import { draftOf } from '../../../../shared/journal/drafting.ts';
import { advanced, openHistory, recorded, struck } from '../../../../shared/journal/history.ts';
import { isEmpty, restored, sayTheSame, winners } from '../../../../shared/journal/journal.ts';
import { mergedCopies } from '../../../../shared/journal/merge.ts';
import { answeredDouble, reviewOf } from '../../../../shared/journal/review.ts';
import { stepToUndo, undone } from '../../../../shared/journal/undo.ts';
import { livingOf } from '../../../../shared/model/state.ts';
import { editsBetween } from '../../../../shared/model/rule-edits.ts';
import { checkRules } from '../../../../shared/rules/checker.ts';
import { checkCampaign } from '../../../../src-main/storage/campaign-format.ts';
import { shop, tableCalled } from '../../support/laptops.ts';

// Two or three laptops play apart, and now and then pass a file on. They are held in memory, so that many can be tried.

const KINDS = [
  'battle',
  'battle',
  'buy',
  'recruit',
  'team',
  'rules',
  'rules',
  'period',
  'correct',
  'strike',
  'undo',
  'restore',
  'merge',
  'answer',
];
const TABLES = ['Weather', 'Loot'];

const move = fc.record({ laptop: fc.nat(2), kind: fc.constantFrom(...KINDS), pick: fc.nat(1000) });

let ticks = 0;
const stamp = () => ({
  id: `s${Math.imul(++ticks, 0x9e3779b1) >>> 0}`,
  at: new Date(Date.UTC(2030, 0, 1, 0, ticks)).toISOString(),
});

/** Adds a table, changes or removes one, or makes one roll on the other. */
function editedRules(rules, pick) {
  const name = TABLES[pick % 2]!;
  const others = rules.tables.filter((table) => table.name !== name);
  const steps = [[], [{ do: 'note', text: `${pick}` }], [{ do: 'roll', table: TABLES[1 - (pick % 2)]!.toLowerCase() }]][
    pick % 3
  ]!;
  return { ...rules, tables: pick % 7 === 0 ? others : [...others, tableCalled(name, ...steps)] };
}

/** Gives the laptop's journal after the move. */
function perform({ history, backups }, others, { kind, pick }, setUp) {
  const { journal } = history;
  const { state, entries } = history.folds[0];
  const among = (list) => list[pick % list.length];
  const record = (draft) => recorded(history, draft, stamp()).journal;
  const play = (one) => record(new Page(state, stamp().id, `2026-02-0${1 + (pick % 2)}T19:00:00.000Z`, [one]).draft);
  const old = among(entries.filter(({ slot }) => !setUp.has(slot)));
  const able = livingOf(state, state.holders.get(state.campaign.forces[0])).filter(
    ({ matters }) => matters.length === 0,
  );
  const { rules, periods } = state.campaign;
  const ways = {
    battle: () =>
      play(
        battle({
          win: ['Wolves'],
          loss: ['Ravens'],
          fell: able.length > 0 ? { [among(able).name]: [1 + (pick % 6)] } : {},
        }),
      ),
    buy: () => play(act('Bran', 'buy')),
    recruit: () => play(recruit('Wolves', among(['Odo', 'Una']), { id: stamp().id, stats: '3 4' })),
    team: () => play(editForce('Ravens', { team: among(['North', 'South']) })),
    rules: () => play(deed({ kind: 'campaign', ruleEdits: editsBetween(rules, editedRules(rules, pick)) })),
    period: () => play(closePeriod(`Round ${periods.length + 1}`)),
    correct() {
      const draft = old && draftOf(history, old.slot);
      return draft
        ? record({ ...draft, request: { ...draft.request, note: `Corrected ${pick}` } })
        : play(note('Nothing to correct'));
    },
    strike: () => (old ? struck(journal, old.slot, stamp(), '') : journal),
    undo: () => (stepToUndo(journal)!.clock > setUp.size ? undone(journal, stamp()) : journal),
    restore: () => restored(journal, among(backups), stamp(), 'Restore'),
    merge: () => mergedCopies(journal, among(others).history.journal),
    answer() {
      const item = reviewOf(history).find(({ double }) => double);
      return item ? answeredDouble(history, item.slot, stamp(), among(['same', 'instead', 'two'])) : journal;
    },
  };
  try {
    return ways[kind]();
  } catch (error) {
    if (error instanceof Refusal) return journal;
    throw error;
  }
}

/** Whether a later step, made knowing of this revision, replaced it. A restore alone does not count. */
function isTakenBack(revision, journal) {
  const successors = journal.filter(({ replaces }) => replaces.includes(revision.id));
  return successors.some((next) => (next.cause === 'restore' ? isTakenBack(next, journal) : true));
}

function expectNothingLost(laptops, history) {
  const {
    journal,
    doubles,
    folds: [{ entries, held }],
  } = history;
  const listed = new Set(
    reviewOf(history).flatMap(({ slot, double }) => [
      slot,
      ...(double?.rows.flat().map(({ id }) => id.split('/')[0]) ?? []),
    ]),
  );
  const answered = new Set(journal.flatMap(({ content }) => content.answer?.lines.map((id) => id.split('/')[0]) ?? []));
  const latest = winners(journal);
  for (const laptop of laptops) {
    for (const own of [...winners(laptop.history.journal).values()].filter((entry) => !isEmpty(entry))) {
      if (listed.has(own.slot)) continue;
      const { entry: double, original } = doubles.get(own.slot) ?? {};
      const stands = entries.some(({ slot }) => slot === own.slot) && !held.has(own.slot);
      const countsOnce = double && (answered.has(own.slot) || original!.content.request!.deeds[0]?.kind === 'period');
      const isUnchanged = sayTheSame(own, latest.get(own.slot)!);
      expect(isUnchanged ? Boolean(stands || countsOnce) : isTakenBack(own, journal), own.content.title).toBe(true);
    }
  }
}

test.each([2, 3])('%i laptops merge in any order to one campaign, with sound rules and no step lost', async (count) => {
  const file = checkCampaign(JSON.parse(await (await shop()).text()));
  const setUp = new Set(file.journal.map(({ slot }) => slot));
  const orders = count === 2 ? ['01', '10'] : ['012', '021', '102', '120', '201', '210'];
  const seen = { doubles: 0, held: 0, kept: 0 };
  fc.assert(
    fc.property(fc.array(move, { minLength: 10, maxLength: 30 }), (moves) => {
      ticks = 0;
      const laptops = Array.from({ length: count }, () => ({
        history: openHistory(file, file.journal),
        backups: [file.journal],
      }));
      for (const one of moves) {
        const laptop = laptops[one.laptop % count]!;
        const journal = perform(
          laptop,
          laptops.filter((other) => other !== laptop),
          one,
          setUp,
        );
        laptop.history = advanced(laptop.history, journal);
        laptop.backups.push(journal);
        expect(checkRules(laptop.history.folds[0].state.campaign.rules)).toEqual([]);
      }
      const [first, ...rest] = orders.map((order) =>
        [...order].map((index) => laptops[index].history.journal).reduce((ours, theirs) => mergedCopies(ours, theirs)),
      );
      for (const journal of rest) expect(journal).toEqual(first);
      const history = openHistory(file, checkCampaign({ ...file, journal: first }).journal);
      const { state, held } = history.folds[0];
      expect(advanced(laptops[0]!.history, first).folds[0].state).toEqual(state);
      expect(checkRules(state.campaign.rules)).toEqual([]);
      expect(new Set(state.campaign.periods).size).toBe(state.campaign.periods.length);
      expectNothingLost(laptops, history);
      seen.doubles += history.doubles.size;
      seen.held += held.size;
      seen.kept += first.filter(({ cause }) => cause === 'keep').length;
    }),
    { seed: 22, numRuns: 100 },
  );
  expect(Math.min(...Object.values(seen)), 'The histories must reach each kind of clash').toBeGreaterThan(10);
});
