import { expect, test } from 'vitest';
import { battle, byHand, closePeriod, deed, editForce, note, recruit, settle } from '../../../../scripts/play/moves.ts';
import { appliedParts, foldAll } from '../../../../shared/journal/fold.ts';
import { entriesInForce } from '../../../../shared/journal/journal.ts';
import { placeDraft } from '../../../../shared/journal/placing.ts';
import { fateOf } from '../../../../shared/model/holders.ts';
import { run, summaryOf } from '../../../../shared/play/run.ts';
import { ashes } from '../../support/table.ts';

const lost = (fell = {}, more = {}) => battle({ win: ['Wolves'], loss: ['Ravens'], fell, ...more });
const gold = (table) => ['Ravens', 'Wolves'].map((name) => table.named(name).counters.gold);
const labels = (things) => things.map(({ label, name }) => label ?? name);
const recording = (table, draft) => ({ draft, seen: summaryOf(run(table.seat.state, draft).parts) });

async function ransomed() {
  const table = await ashes();
  const fight = await table.play('2026-02-01', lost({ Ulf: [61] }));
  const ransom = await table.play('2026-02-02', settle('Ulf', 'captive', 'ransom', 30));
  return { table, fight, ransom };
}

test('undoing a death brings back the hero and their equipment, also after a restart', async () => {
  const table = await ashes();
  await table.play('2026-02-01', lost({ Ulf: [11] }));
  expect(table.named('Ulf').items).toEqual([]);
  await table.club.restart();
  expect((await table.ask('open')).undo).toMatch(/Ravens/);
  await table.undo();
  expect([fateOf(table.named('Ulf')), labels(table.named('Ulf').items)]).toEqual(['active', ['Sword', 'Helmet']]);
});

test('correcting Captured to Dead holds back the later ransom, and the preview says so first', async () => {
  const { table, fight, ransom } = await ransomed();
  expect(gold(table)).toEqual([70, 130]);
  const { today, later } = await table.ask('preview', { slot: fight, draft: await table.withDice(fight, [1, 1]) });
  expect(today.find(({ name }) => name === 'Ulf').now).toContain('Dead');
  expect(later).toMatchObject([{ slot: ransom }]);
  expect(later[0].held).toMatchObject([{ because: 'Ulf has left the campaign at that point.' }]);
  expect(await table.ask('review')).toEqual([]);

  await table.correct(fight, [1, 1]);
  expect([fateOf(table.named('Ulf')), gold(table)]).toEqual(['gone', [100, 100]]);
  expect(await table.ask('review')).toEqual(later);

  await table.correct(fight, [6, 1]);
  expect([fateOf(table.named('Ulf')), gold(table)]).toEqual(['active', [70, 130]]);
  expect(await table.ask('review')).toEqual([]);
});

test.each([
  ['what was previewed', [1, 1], 'gone'],
  ['something other than was previewed', [4, 4], 'active'],
])('saving %s gives what a fresh start does, and the entry can be undone', async (_, faces, fate) => {
  const { table, fight } = await ransomed();
  await table.ask('preview', { slot: fight, draft: await table.withDice(fight, [1, 1]) });
  await table.correct(fight, faces);
  expect(fateOf(table.named('Ulf'))).toBe(fate);
  const fresh = await table.takeHome();
  expect([table.seat.state, await table.ask('review')]).toEqual([fresh.seat.state, await fresh.ask('review')]);
  await table.undo();
  expect(gold(table)).toEqual([70, 130]);
});

test('a part stays held back when a fold is carried over to copies of its entries', async () => {
  const { table, fight } = await ransomed();
  await table.correct(fight, [1, 1]);
  const file = JSON.parse(await table.text());
  const entries = entriesInForce(file.journal);
  const copies = structuredClone(entries);
  const fold = foldAll(file, copies, [foldAll(file, entries)]);
  expect(appliedParts(fold, copies.at(-1)).flatMap(({ changes }) => changes)).toEqual([]);
});

test('one character’s part of a battle is held back while the rest stands', async () => {
  const table = await ashes();
  const first = await table.play('2026-02-01', lost({ Inga: [44] }));
  await table.play('2026-02-08', lost({ Ulf: [22], Inga: [22] }));
  await table.correct(first, [1, 1]);
  expect(['Ulf', 'Inga'].map((name) => labels(table.named(name).marks))).toEqual([['Leg Wound'], []]);
  expect(table.named('Wolves').record.win).toBe(2);
});

test('an item stays on the review list until it is reviewed, and comes back if that is undone', async () => {
  const { table, fight, ransom } = await ransomed();
  await table.step('strike', { slot: fight, reason: 'Never played' });
  await table.write('Something else');
  await table.club.restart();
  expect(await table.ask('review')).toMatchObject([{ slot: ransom }]);
  await table.step('accept', { slot: ransom });
  await table.step('accept', { slot: ransom });
  await table.club.restart();
  expect(await table.ask('review')).toEqual([]);
  await table.undo();
  expect(await table.ask('review')).toMatchObject([{ slot: ransom }]);
});

test('the chronicle keeps both versions, with the reason', async () => {
  const { table, fight } = await ransomed();
  await table.correct(fight, [1, 1]);
  const { entries } = await table.ask('chronicle', { skip: 0, take: 10 });
  const { earlier, ...told } = entries.find(({ slot }) => slot === fight);
  expect(told).toMatchObject({ provenance: 'Corrected', reason: 'Misread' });
  expect(JSON.stringify(told)).not.toContain('Captured');
  expect(JSON.stringify(earlier)).toContain('Captured');
});

test('a forgotten battle goes to its place, so it does not serve an absence that came after it', async () => {
  const table = await ashes();
  await table.play('2026-02-08', lost({ Ulf: [23, 2] }));
  await table.play('2026-02-01', lost());
  expect(table.named('Ulf').marks).toMatchObject([{ out: true, lasts: { count: 1 } }]);
  const { entries } = await table.ask('chronicle', { skip: 0, take: 2 });
  expect(entries.map(({ date }) => date)).toEqual(['2026-02-08', '2026-02-01']);
  await table.play('2026-02-15', lost());
  expect(table.named('Ulf').marks).toEqual([]);
});

test('an absence from a forgotten battle is served by the battle that was typed before it', async () => {
  const table = await ashes();
  const later = await table.play('2026-02-08', lost());
  await table.play('2026-02-01', lost({ Ulf: [23, 2] }));
  expect(table.named('Ulf').marks).toEqual([]);
  expect(await table.ask('review')).toMatchObject([{ slot: later }]);
});

test('a forgotten battle stays in its period, and a recruit typed later is there for it', async () => {
  const table = await ashes();
  await table.play('2026-03-01', closePeriod('Spring'));
  await table.play('2026-03-01', recruit('Ravens', 'Odo', { stats: '4 4 3 3 3 1 3 1 7' }));
  const draft = table.draft('2026-02-01', lost({ Odo: [22] }));
  draft.request.battle!.period = 0;
  await table.seat.record(draft);
  const { entries } = await table.ask('chronicle', { skip: 0, take: 3 });
  expect(entries.map(({ title }) => title.split(' ')[0])).toEqual(['Close', 'Wolves', 'Odo']);
  expect(labels(table.named('Odo').marks)).toEqual(['Leg Wound']);
});

test('a forgotten battle does not pull a later settlement ahead of its cause', async () => {
  const table = await ashes();
  await table.play('2026-02-01', editForce('Wolves', { fields: { warbandType: 'Undead' } }));
  await table.play('2026-02-08', lost({ Ulf: [61] }));
  await table.play('2026-02-08', settle('Ulf', 'captive', 'zombie'));
  const zombie = table.named('Wolves').members.at(-1);
  const draft = table.draft('2026-02-02', lost());
  const { journal } = JSON.parse(await table.text());
  expect(draft.request.battle!.sides[0]!.fielded).toContain(zombie);
  expect(placeDraft(entriesInForce(journal), draft, '2026-03-01T00:00:00.000Z').moved).toEqual([]);
});

test('the preview of striking out a change of scoring shows it', async () => {
  const table = await ashes();
  const slot = await table.play('2026-02-01', deed({ kind: 'campaign', scoring: { win: 5, draw: 2, loss: 1 } }));
  expect((await table.ask('preview', { slot })).today).toEqual([
    {
      name: 'The campaign',
      was: ['A win scores 5, a draw 2 and a loss 1'],
      now: ['A win scores 3, a draw 1 and a loss 0'],
    },
  ]);
});

test('rival corrections go to review after a merge, and either can be chosen', async () => {
  const club = await ashes();
  const fight = await club.play('2026-02-01', lost({ Ulf: [44] }));
  const home = await club.takeHome();
  await club.correct(fight, [2, 2]);
  await home.correct(fight, [2, 6]);
  expect(await club.mergeIn(await home.text())).toMatchObject({
    relation: 'diverged',
    review: ['Wolves v Ravens: The two copies changed it in different ways.'],
  });
  const [item] = await club.ask('review');
  for (const wound of ['Leg Wound', 'Chest Wound']) {
    const rival = item.rivals.find(({ summary }) => summary.join().includes(wound)).id;
    await club.step('accept', { slot: fight, rival });
    expect([labels(club.named('Ulf').marks), await club.ask('review')]).toEqual([[wound], []]);
    await club.undo();
    expect(await club.ask('review')).toEqual([item]);
  }
});

test('the same correction in both copies, and edits to different things, are no clash', async () => {
  const club = await ashes();
  const fight = await club.play('2026-02-01', lost({ Ulf: [44] }));
  const home = await club.takeHome();
  for (const copy of [club, home]) await copy.correct(fight, [2, 2]);
  await club.play('2026-02-02', editForce('Ravens', { team: 'North' }));
  await home.play('2026-02-02', editForce('Ravens', { notes: 'Painted' }));
  await club.mergeIn(await home.text());
  expect(club.named('Ravens')).toMatchObject({ team: 'North', notes: 'Painted' });
  expect(await club.ask('review')).toEqual([]);
});

test('a ransom paid in both copies is paid once, and the second goes to review', async () => {
  const club = await ashes();
  await club.play('2026-02-01', lost({ Ulf: [61] }));
  const home = await club.takeHome();
  for (const copy of [club, home]) await copy.play('2026-02-02', settle('Ulf', 'captive', 'ransom', 30));
  await club.mergeIn(await home.text());
  expect(gold(club)).toEqual([70, 130]);
  expect(await club.ask('review')).toHaveLength(1);
});

test('a double-click records once', async () => {
  const table = await ashes();
  const input = recording(table, table.draft('2026-02-01', lost({ Ulf: [22] })));
  const [first, second] = await Promise.all([table.ask('record', input), table.ask('record', input)]);
  expect(second.version).toBe(first.version);
  expect((await table.refresh()).campaign.battles).toBe(1);
});

test('a draft that another window recorded with other dice is refused, not taken for a double-click', async () => {
  const table = await ashes();
  const [wounded, unhurt] = [22, 44].map((roll) => table.draft('2026-02-01', lost({ Ulf: [roll] })));
  await table.ask('record', recording(table, wounded));
  const late = table.ask('record', recording(table, { ...unhurt, slot: wounded!.slot }));
  await expect(late).rejects.toThrow('has been recorded since you opened it');
});

test('a summary that another table has made stale is refused, with the difference', async () => {
  const table = await ashes();
  const input = recording(table, table.draft('2026-02-01', lost({ Ulf: [11] })));
  await table.play('2026-02-01', byHand('Ulf', 'addItem', 'Lucky charm'));
  await expect(table.ask('record', input)).rejects.toThrow(/comes out differently\. Now: .*Lucky charm/);
  expect((await table.refresh()).campaign.battles).toBe(0);
});

test('a window cannot undo a step that it has not seen', async () => {
  const table = await ashes();
  const { version } = table.seat;
  await table.write('From the other window');
  await expect(table.ask('undo', { version })).rejects.toThrow('recorded meanwhile');
});

test('the app’s dice in a discarded draft are told of once', async () => {
  const table = await ashes();
  const draft = { ...table.draft('2026-02-01'), throws: [{ path: 'p', label: 'Serious Injuries', faces: [1, 1] }] };
  await Promise.all([table.ask('discardDraft', { draft }), table.ask('discardDraft', { draft })]);
  expect(await table.notes()).toEqual(['Something unfinished was thrown away.']);
});

test('the last of many quick saves is the draft that is kept, and recording it removes it', async () => {
  const table = await ashes();
  const drafts = ['O', 'On', 'One'].map((text) => ({ ...table.draft('2026-02-01', note(text)), slot: 'typing' }));
  await Promise.all(drafts.map((draft) => table.keep(draft, drafts[0])));
  await table.club.restart();
  expect((await table.ask('open')).drafts).toEqual([drafts[2]]);
  await Promise.all([table.keep(drafts[2]), table.seat.record(drafts[2]!)]);
  await table.undo();
  expect((await table.ask('open')).drafts).toEqual([]);
});
