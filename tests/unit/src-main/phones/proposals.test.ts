import { expect, test, vi } from 'vitest';
import { aftermath, buy } from '../../../../scripts/play/list-moves.ts';
import { battle, settle } from '../../../../scripts/play/moves.ts';
import { clubNight, DAY } from '../../support/phones.ts';

/** Bob's Wolves hold Ann's Ulf captive. */
async function captive() {
  const night = await clubNight();
  const { table } = night;
  await table.play(DAY, battle({ win: ['Wolves'], loss: ['Ravens'], fell: { Ulf: [61] } }));
  async function propose(phone, move) {
    const { slot } = await phone.begin(table.draft(DAY, move));
    expect(await phone.confirm(slot)).toBe(false);
    return slot;
  }
  return { ...night, propose };
}

const ransom = (price) => settle('Ulf', 'captive', 'ransom', price);

test('a ransom that is agreed ends its rival, and only those whom the rival concerned are told why', async () => {
  const { ann, bob, cy, organiser, propose } = await captive();
  const streams = [await bob.listen(), await cy.listen()];
  const offer = await propose(ann, ransom(20));
  await propose(bob, ransom(50));
  expect(await bob.confirm(offer)).toBe(true);
  expect((await organiser.ask('open')).drafts).toEqual([]);
  await vi.waitFor(() => expect(streams[0].text).toContain('settled another way'));
  await vi.waitFor(() => expect(streams[1].text).toContain('"update"'));
  expect(streams[1].text).not.toContain('settled another way');
});

test('an aftermath whose ransom is overtaken keeps its purchases, and asks nobody any more', async () => {
  const { table, ann, bob, propose } = await captive();
  const page = await propose(ann, aftermath('Ravens', ransom(20), buy('Inga', 'Axe')));
  await table.play(DAY, ransom(50));
  expect((await ann.draft(page)).request.deeds).toHaveLength(2);
  expect(await bob.draft(page)).toBeUndefined();
});

test('a proposal that is declined goes back to its player, who can ask again', async () => {
  const { ann, bob, propose } = await captive();
  const slot = await propose(ann, ransom(20));
  await bob.ask('decline', { slot });
  await bob.ask('decline', { slot });
  expect(await bob.draft(slot)).toBeUndefined();
  expect(await ann.status(slot)).toMatchObject({ declinedBy: bob.player, confirmed: [] });
  expect(await ann.confirm(slot)).toBe(false);
  expect(await bob.confirm(slot)).toBe(true);
});

test('a ransom that waits goes when Undo takes back the capture', async () => {
  const { table, ann, organiser, propose } = await captive();
  await propose(ann, ransom(20));
  await table.undo();
  expect((await organiser.ask('open')).drafts).toEqual([]);
});

test('a ransom that waits goes when a merge brings another', async () => {
  const { table, ann, organiser, propose } = await captive();
  const away = await table.takeHome();
  await propose(ann, ransom(20));
  await away.play(DAY, ransom(50));
  await table.mergeIn(await away.text());
  expect((await organiser.ask('open')).drafts).toEqual([]);
});
