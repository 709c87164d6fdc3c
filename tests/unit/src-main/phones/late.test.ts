import { expect, test } from 'vitest';
import { battle } from '../../../../scripts/play/moves.ts';
import { localDay } from '../../../../shared/base/words.ts';
import { gamesOf } from '../../../../shared/model/fixtures.ts';
import { fixtureDraft } from '../../../../shared/planning/fixture-draft.ts';
import { blankOf } from '../../../../shared/play/redrafting.ts';
import { changeNight, plan } from '../../support/nights.ts';
import { clubNight, DAY } from '../../support/phones.ts';

const DIES = [1, 1];
const LEG_WOUND = [2, 2];

async function recordedMeanwhile({ organiser, ann, bob }, slot) {
  await organiser.confirm(slot, ann.player);
  await organiser.confirm(slot, bob.player);
}

test('casualties that two phones send after the battle is recorded wait for the organiser as one correction', async () => {
  const night = await clubNight();
  const { table, ann, bob, organiser, fight, fell, battles } = night;
  const slot = await fight();
  const late = [
    [ann, await ann.editing(slot, fell('Ulf', DIES))],
    [bob, await bob.editing(slot, fell('Bran', LEG_WOUND))],
  ] as const;
  await recordedMeanwhile(night, slot);
  for (const [phone, batch] of [...late, late[0]])
    await expect(phone.ask('editDraft', batch)).rejects.toThrow('The organiser has it as a proposed correction');
  expect((await organiser.status(slot)).proposedBy).toEqual([ann.player, bob.player]);
  expect(await ann.draft(slot)).toBeUndefined();
  await table.refresh();
  expect(table.named('Ulf').gone).toBeUndefined();

  await table.seat.record(await organiser.draft(slot));
  expect(await battles()).toBe(1);
  expect(table.named('Ulf').gone).toBe('Dead');
  expect(table.named('Bran').marks).toMatchObject([{ label: 'Leg Wound' }]);
});

test('a player proposes nothing for another’s warrior, or for a battle that they did not fight', async () => {
  const night = await clubNight();
  const { ann, cy, organiser, fight, fell } = night;
  const slot = await fight();
  const theirs = await ann.editing(slot, fell('Bran', DIES));
  const note = await ann.editing(slot, ({ request }) => (request.note = 'Rain'));
  await recordedMeanwhile(night, slot);
  await expect(ann.ask('editDraft', theirs)).rejects.toThrow('another player');
  await expect(cy.ask('editDraft', note)).rejects.toThrow('Ask the organiser');
  expect(await organiser.draft(slot)).toBeUndefined();
});

test('a batch whose answer was lost proposes nothing, though it was typed over before the battle was recorded', async () => {
  const night = await clubNight();
  const { ann, bob, organiser, fight } = night;
  const slot = await fight();
  const batch = await ann.editing(slot, ({ request }) => (request.note = 'Rain'));
  await ann.ask('editDraft', batch);
  await bob.edit(slot, ({ request }) => (request.note = 'Snow'));
  await recordedMeanwhile(night, slot);
  expect(await ann.ask('editDraft', batch)).toEqual({ slot });
  expect(await organiser.draft(slot)).toBeUndefined();
});

test('ticking a warrior whose absence the battle itself ended is no late change', async () => {
  const night = await clubNight();
  const { table, ann, organiser, fight, id } = night;
  // A light arm wound misses one game.
  await table.play(DAY, battle({ win: ['Ravens'], loss: ['Wolves'], fell: { Ulf: [23, 3] } }));
  const slot = await fight();
  const tick = await ann.editing(slot, ({ request }) => request.battle.sides[0].fielded.push(id('Ulf')));
  expect(tick.edits).toHaveLength(1);
  await recordedMeanwhile(night, slot);
  expect(await ann.ask('editDraft', tick)).toEqual({ slot });
  expect(await organiser.draft(slot)).toBeUndefined();
});

test('a proposed correction stays open when the organiser carries it over to a newer revision', async () => {
  const night = await clubNight();
  const { ann, organiser, fight, fell } = night;
  const slot = await fight();
  const late = await ann.editing(slot, fell('Ulf', DIES));
  await recordedMeanwhile(night, slot);
  await expect(ann.ask('editDraft', late)).rejects.toThrow('proposed correction');
  const answer = await organiser.edit(slot, (draft) => (draft.corrects = 'newer'));
  expect(answer.draft).toMatchObject({ corrects: 'newer' });
});

test('a start that is sent again after a discard is refused, and so is typing, but the battle can be brought back', async () => {
  const { table, ann, organiser } = await clubNight();
  const start = table.draft(DAY, battle({ win: ['Ravens'], loss: ['Wolves'] }));
  const first = { slot: start.slot, batch: 'first', start, edits: [] };
  await ann.ask('editDraft', first);
  for (let turn = 1; turn <= 25; turn++) await ann.edit(start.slot, ({ request }) => (request.note = `Turn ${turn}`));
  const typing = await ann.editing(start.slot, ({ request }) => (request.note = 'Rain'));
  await organiser.ask('discardDraft', { draft: start });
  for (const batch of [first, typing]) await expect(ann.ask('editDraft', batch)).rejects.toThrow('thrown away');
  expect(await organiser.draft(start.slot)).toBeUndefined();
  expect((await ann.begin(start)).draft.slot).toBe(start.slot);
});

test('a phone begins no battle against an outsider or of three, unless the three were planned', async () => {
  const { table, ann, id } = await clubNight();
  for (const loss of [['Visitors'], ['Wolves', 'Crows'], ['Wolves', 'Visitors'], []])
    await expect(ann.begin(table.draft(DAY, battle({ win: ['Ravens'], loss })))).rejects.toThrow('one other player');
  const forces = ['Ravens', 'Wolves', 'Crows'].map(id);
  await table.play(DAY, plan());
  await table.play(
    DAY,
    changeNight((night) => ({ ...night, fixtures: [{ ...night.fixtures[0], forces }] })),
  );
  const { state } = table.seat;
  const { draft } = await ann.begin(fixtureDraft(state, gamesOf(state)[0], { today: DAY, now: DAY }));
  expect(draft.request.battle.sides).toHaveLength(3);
});

test('two players who each begin their battle, in slots of their own, get one battle with the planned scenario', async () => {
  const { table, ann, bob, organiser, fell, id } = await clubNight();
  await table.play(DAY, plan({ date: localDay(new Date()), absent: ['Cy'] }));
  await table.play(
    DAY,
    changeNight((night) => ({ ...night, fixtures: [{ ...night.fixtures[0], scenario: 'Ambush' }] })),
  );
  const start = (...draw) => blankOf(table.draft(DAY, battle({ draw })));
  const { slot } = await ann.begin(start('Ravens', 'Wolves'));
  const own = start('Wolves', 'Ravens');
  const { edits } = await bob.editing(slot, fell('Bran'));
  expect(await bob.ask('editDraft', { slot: own.slot, batch: 'b', start: own, edits })).toMatchObject({ slot });
  expect((await organiser.ask('open')).drafts).toMatchObject([
    { request: { battle: { scenario: 'Ambush', casualties: { [id('Bran')]: 1 } } } },
  ]);
});
