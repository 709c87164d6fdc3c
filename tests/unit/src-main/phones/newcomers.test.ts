import { expect, test } from 'vitest';
import { muster } from '../../../../scripts/play/list-moves.ts';
import { force } from '../../../../scripts/play/moves.ts';
import { clubNight, DAY, newKey } from '../../support/phones.ts';

const rooks = muster('Rooks', 'Ann', 'Reikland', [['Captain'], ['Warrior', '', { models: 2 }]]);

test('a newcomer is added to the campaign only when the organiser admits the phone, and not under a name in use', async () => {
  const { table, room } = await clubNight();
  const key = newKey();
  expect((await room.post('/join', undefined, { newcomer: ' ann ', key })).message).toMatch('already');
  await room.post('/join', undefined, { newcomer: 'Dee', key });
  const asking = (await room.seated()).find(({ isAdmitted }) => !isAdmitted);
  expect(asking).toMatchObject({ name: 'Dee', isNewcomer: true });
  expect((await room.post('/api/open', key, { campaign: table.campaign })).status).toBe(403);
  expect((await table.refresh()).holders.has(asking.player)).toBe(false);
  await table.club.call('admitPhone', { phone: asking.id });
  expect((await table.refresh()).holders.get(asking.player).name).toBe('Dee');
  expect((await room.post('/api/open', key, { campaign: table.campaign })).ok).toBe(true);
});

test('a force that is mustered on a phone waits for the organiser, however often its player confirms', async () => {
  const { table, ann, organiser, id } = await clubNight();
  const draft = table.draft(DAY, rooks);
  await ann.begin(draft);
  expect([await ann.confirm(draft.slot), await ann.confirm(draft.slot)]).toEqual([false, false]);
  await table.seat.record(await organiser.draft(draft.slot));
  expect(table.named('Rooks').player).toBe(id('Ann'));
});

test('a player’s new force has the usual funds and no past', async () => {
  const { table, ann } = await clubNight();
  const altered = (more) => {
    const draft = table.draft(DAY, rooks);
    Object.assign(draft.request.deeds[0].founding, more);
    return draft;
  };
  const typed = (more) => table.draft(DAY, force('Rooks', 'Ann', more));
  const rich = { counters: { gold: '9999' } };
  for (const draft of [altered(rich), altered({ underWay: true }), typed(rich), typed({ results: { win: '9' } })])
    await expect(ann.begin(draft)).rejects.toThrow('organiser');
});
