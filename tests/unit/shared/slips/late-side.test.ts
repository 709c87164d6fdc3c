import { expect, test } from 'vitest';
import { aftermath, buy } from '../../../../scripts/play/list-moves.ts';
import { battle, force } from '../../../../scripts/play/moves.ts';
import { findNamed } from '../../../../scripts/play/page.ts';
import { awaitedFrom, householdOf, requireOpen } from '../../../../shared/slips/at-home.ts';
import { atHome, inboxWith } from '../../support/at-home.ts';
import { ashes } from '../../support/table.ts';

const DAY = '2026-02-01';
const ravensWin = (fell) => battle({ win: ['Ravens'], loss: ['Wolves'], fell });

/** Ann's report is accepted, and Bob has the edition that came after it. */
async function acceptedFromAnn() {
  const table = await ashes();
  const bobsSide = (await atHome(table, 'Bob')).draft(DAY, ravensWin({ Edda: [11] }));
  const ann = (await atHome(table, 'Ann')).play(DAY, ravensWin({ Inga: [22] }));
  await inboxWith(table, ann.slip()).acceptClean();
  return { table, bobsSide, bob: await atHome(table, 'Bob') };
}

test('an edition asks the opponent, and not the sender, for their side, with the result and without dice', async () => {
  const { table, bob } = await acceptedFromAnn();
  const [{ draft }] = awaitedFrom(bob.edition, bob.sender.id);
  expect(draft.request.battle.sides.map(({ name, result }) => `${name} ${result}`)).toEqual([
    'Ravens win',
    'Wolves loss',
  ]);
  expect(draft).toMatchObject({ request: { battle: { date: DAY } } });
  expect(draft.inputs).toEqual({});
  expect(draft.request.battle.casualties).toEqual({});
  expect(awaitedFrom(bob.edition, table.named('Ann').id)).toEqual([]);
});

test('a late side goes before shopping that was done first, counts the game once, and is clean on the laptop', async () => {
  const { table, bobsSide, bob } = await acceptedFromAnn();
  const shopping = bob.draft(DAY, aftermath('Wolves', buy('Bran', 'Axe')));
  bob.household = householdOf(bob.edition, bob.sender, [shopping, bobsSide], DAY);
  const inbox = inboxWith(table, bob.slip());
  expect((await inbox.items()).map(({ title, standing }) => `${title}, ${standing}`)).toEqual([
    'Ravens v Wolves, clean',
    'Wolves: Aftermath, clean',
  ]);
  await inbox.acceptClean();
  expect(table.seat.state.campaign.battles).toBe(1);
  expect(table.named('Edda').gone).toBe('Dead');
  for (const name of ['Wolves', 'Bran', 'Edda', 'Inga'])
    expect(findNamed(bob.household.state, name)).toEqual(table.named(name));
  expect((await atHome(table, 'Bob')).edition.awaited).toEqual([]);
});

test('a force that has shopped at the club since is not asked, and is told what to do', async () => {
  const { table, bobsSide, bob } = await acceptedFromAnn();
  expect(() => requireOpen(bob.edition, bob.sender.id, bobsSide.slot)).not.toThrow();
  await table.play(DAY, aftermath('Wolves', buy('Bran', 'Axe')));
  const { edition } = await atHome(table, 'Bob');
  expect(edition.awaited).toEqual([]);
  expect(() => requireOpen(edition, bob.sender.id, bobsSide.slot)).toThrow('Ask the organiser for a correction');
});

test('a side that the organiser has filled in by hand is not asked for', async () => {
  const { table, bobsSide } = await acceptedFromAnn();
  const { slot } = bobsSide;
  const { corrects, request, inputs } = await table.ask('reopen', { slot });
  Object.assign(request.battle.casualties, bobsSide.request.battle.casualties);
  await table.seat.record({ slot, corrects, request, inputs: { ...inputs, ...bobsSide.inputs }, throws: [] });
  expect(table.named('Edda').gone).toBe('Dead');
  expect((await atHome(table, 'Bob')).edition.awaited).toEqual([]);
});

test('an edition can be made after the opponent’s force has been struck out', async () => {
  const table = await ashes();
  const founding = await table.play('2026-01-20', force('Crows', 'Cy'));
  const ann = (await atHome(table, 'Ann')).play(DAY, battle({ win: ['Ravens'], loss: ['Crows'] }));
  await inboxWith(table, ann.slip()).acceptClean();
  await table.step('strike', { slot: founding, reason: '' });
  expect((await atHome(table, 'Ann')).edition.awaited).toEqual([]);
});
