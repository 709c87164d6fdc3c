import { describe, expect, test } from 'vitest';
import { aftermath, buy, muster, sell } from '../../../../scripts/play/list-moves.ts';
import { battle, byHand, force, recruit, settle } from '../../../../scripts/play/moves.ts';
import { gamesOf } from '../../../../shared/model/fixtures.ts';
import { withBattle } from '../../../../shared/play/redrafting.ts';
import { householdOf } from '../../../../shared/slips/at-home.ts';
import { atHome, inboxWith } from '../../support/at-home.ts';
import { clubNight, DAY as NIGHT } from '../../support/phones.ts';
import { ashes } from '../../support/table.ts';

const DAY = '2026-02-01';
const gold = (table, name) => table.named(name).counters.gold;
const kit = (table, name) => table.named(name).items.map((item) => item.name);
const shops = (who, ...items) =>
  aftermath(who === 'Bran' ? 'Wolves' : 'Ravens', ...items.map((item) => buy(who, item)));
const ravensWin = (more = {}) => battle({ win: ['Ravens'], loss: ['Wolves'], ...more });
const crows = muster('Crows', 'Cy', 'Reikland', [
  ['Captain', 'Sword'],
  ['Warrior', 'Axe', { models: 2 }],
]);
const latest = async (table) => (await table.ask('chronicle', { skip: 0, take: 1 })).entries[0];
const said = ({ parts }) => parts.flatMap(({ lines }) => lines.map(({ text }) => text));

test('steps that build on each other, sent in two slips and pasted out of order, make the campaign that home showed', async () => {
  const table = await ashes();
  const ann = (await atHome(table, 'Ann')).play(DAY, shops('Ulf', 'Axe', 'Shield'));
  const first = ann.slip();
  ann.play(DAY, aftermath('Ravens', sell('Ulf', 'Axe')));
  const inbox = inboxWith(table, `hi all\n${ann.slip(ann.household.steps.slice(1))}\nlol\n${first}`);
  expect(await inbox.standings()).toEqual(['clean', 'clean']);
  expect(gold(table, 'Ravens')).toBe(100);
  await inbox.acceptClean();
  expect(kit(table, 'Ulf')).toEqual(['Sword', 'Helmet', 'Shield']);
  expect(gold(table, 'Ravens')).toBe(100 - 5 - 5 + 2);
  expect(table.seat.state.holders).toEqual(ann.household.state.holders);
});

test('a shopping trip of ten things fits in one Discord message, with its words', async () => {
  const items = ['Axe', 'Shield', 'Dagger', 'Mace', 'Buckler'];
  const trip = aftermath('Ravens', ...['Ulf', 'Inga'].flatMap((who) => items.map((item) => buy(who, item))));
  const home = await atHome(await ashes(), 'Ann');
  const draft = home.draft(DAY, trip);
  // It breaks no limit, once the spare weapons are in the stash.
  for (const deed of draft.request.deeds) deed.subject = draft.request.page.force;
  const text = home.finish(draft).slip();
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toMatch(/^A slip from Ann for Ashes\nRavens: Aftermath\n.*Buckler/s);
});

test('a slip counts once if it is pasted or accepted twice, and can be accepted again after Undo', async () => {
  const table = await ashes();
  const ann = (await atHome(table, 'Ann')).play(DAY, shops('Ulf', 'Axe'));
  const inbox = inboxWith(table, ann.slip() + ann.slip());
  const items = await inbox.items();
  await inbox.accept(items);
  await inbox.accept(items);
  expect({ items: items.length, gold: gold(table, 'Ravens') }).toEqual({ items: 1, gold: 95 });
  expect(await inbox.standings()).toEqual(['done']);
  await table.undo();
  expect(await inbox.standings()).toEqual(['clean']);
});

test('a newer edition drops what was accepted, and keeps what was not', async () => {
  const table = await ashes();
  const ann = (await atHome(table, 'Ann')).play(DAY, shops('Ulf', 'Axe'));
  await inboxWith(table, ann.slip()).acceptClean();
  const drafts = ann.play(DAY, shops('Ulf', 'Shield')).household.steps.map(({ draft }) => draft);
  const { steps, state } = householdOf((await atHome(table, 'Ann')).edition, ann.sender, drafts, DAY);
  expect(steps.map(({ draft }) => draft)).toEqual([drafts[1]]);
  expect(state.holders).toEqual(ann.household.state.holders);
});

test('an edition holds the campaign exactly as a phone is sent it, with no draft and no history', async () => {
  const table = await ashes();
  const { edition } = await atHome(table, 'Ann');
  expect(Object.keys(edition).sort()).toEqual(['at', 'awaited', 'campaign', 'holders', 'id', 'taken']);
  expect(edition.campaign.rules).not.toHaveProperty('basedOn');
});

test('a slip for another campaign is named as such', async () => {
  const text = (await atHome(await ashes(), 'Ann')).play(DAY, shops('Ulf', 'Axe')).slip();
  expect(await inboxWith(await ashes(), text).read()).toEqual({
    items: [],
    unread: ['The slip was not read. It is from Ann, for another campaign.'],
  });
});

test('a newcomer is added and then musters, with the ids that they had at home', async () => {
  const table = await ashes();
  const cy = (await atHome(table, 'Cy')).play(DAY, crows).play(DAY, aftermath('Crows', buy('Crows', 'Shield')));
  const inbox = inboxWith(table, cy.slip());
  expect((await inbox.items()).map(({ title }) => title)).toEqual(['Add Cy', 'Muster Crows', 'Crows: Aftermath']);
  await inbox.acceptClean();
  expect(table.seat.state.holders).toEqual(cy.household.state.holders);
});

test('in a game with no lists, a player types in a force and then its members', async () => {
  const table = await ashes();
  const cy = (await atHome(table, 'Cy')).play(DAY, force('Crows', 'Cy'));
  cy.play(DAY, recruit('Crows', 'Odo', { cost: '35', asHeStands: false }));
  await inboxWith(table, cy.slip()).acceptClean();
  expect(gold(table, 'Crows')).toBe(500 - 35);
});

describe('when the campaign has moved on', () => {
  test('spent gold is named, nothing is accepted, and the draft that the organiser finishes still says from home', async () => {
    const table = await ashes();
    const text = (await atHome(table, 'Ann')).play(DAY, shops('Ulf', 'Axe')).slip();
    await table.play(DAY, byHand('Ravens', 'setCounter', 'Gold', 2));
    const inbox = inboxWith(table, text);
    const [item] = await inbox.items();
    expect(item).toMatchObject({
      standing: 'stale',
      since: [{ name: 'Ravens', was: ['Gold crowns 100'], now: ['Gold crowns 2'] }],
    });
    await expect(inbox.accept([item])).rejects.toThrow('no longer comes out as it was shown');
    const draft = await table.ask('openSlip', { text, aside: [], key: item.key });
    await table.seat.record({ ...draft, request: table.draft(DAY, shops('Ulf', 'Dagger')).request });
    expect((await latest(table)).isFromHome).toBe(true);
    expect(await inbox.standings()).toEqual(['done']);
  });

  test('a hero’s death is named, and what follows the step that fails is not clean', async () => {
    const table = await ashes();
    const ann = (await atHome(table, 'Ann')).play(DAY, shops('Inga', 'Axe')).play(DAY, shops('Ulf', 'Shield'));
    await table.play(DAY, ravensWin({ fell: { Inga: [11] } }));
    const [axe, shield] = await inboxWith(table, ann.slip()).items();
    expect(axe.standing).toBe('stale');
    expect(axe.since.find(({ name }) => name === 'Inga').now.join()).toMatch(/dead/i);
    expect(shield.reasons).toContainEqual(expect.stringContaining('It follows “Ravens: Aftermath”'));
  });
});

describe('a game at home', () => {
  async function reported(hers = {}, his = {}, hisDay = DAY) {
    const table = await ashes();
    const ann = (await atHome(table, 'Ann')).play(DAY, ravensWin({ fell: { Inga: [22] }, ...hers }));
    const bob = (await atHome(table, 'Bob')).play(DAY, shops('Bran', 'Axe'));
    bob.play(hisDay, ravensWin({ fell: { Edda: [11] }, ...his }));
    ann.play(
      DAY,
      aftermath(
        'Ravens',
        settle('Ravens', 'exploration', 'explore', (prompt) => prompt.sides.map((_, at) => at + 1)),
      ),
    );
    return { table, ann, bob };
  }
  const fates = (table) => ({
    battles: table.seat.state.campaign.battles,
    inga: table.named('Inga').marks.length,
    edda: table.named('Edda').gone,
  });
  const BOTH_SIDES = { battles: 1, inga: 1, edda: 'Dead' };

  test('reported by both is one item, after what each did before it, and dated when it was played', async () => {
    const { table, ann, bob } = await reported();
    const inbox = inboxWith(table, ann.slip() + bob.slip());
    expect((await inbox.items()).map(({ title, senders, standing }) => `${title}, ${senders}, ${standing}`)).toEqual([
      'Wolves: Aftermath, Bob, clean',
      'Ravens v Wolves, Ann,Bob, clean',
      'Ravens: Aftermath, Ann, clean',
    ]);
    await inbox.acceptClean();
    expect(fates(table)).toEqual(BOTH_SIDES);
    const { entries } = await table.ask('chronicle', { skip: 0, take: 9 });
    expect(entries.find(({ isBattle }) => isBattle)).toMatchObject({ date: DAY, isFromHome: true });
  });

  test('is accepted on one report, and the other is added to it a week later', async () => {
    const { table, ann, bob } = await reported();
    await inboxWith(table, ann.slip()).acceptClean();
    expect(fates(table)).toEqual({ ...BOTH_SIDES, edda: undefined });
    const inbox = inboxWith(table, ann.slip() + bob.slip());
    await inbox.accept((await inbox.items()).filter(({ standing }) => standing !== 'done'));
    expect(fates(table)).toEqual(BOTH_SIDES);
    expect(await inbox.standings()).toEqual(['done', 'done', 'done']);
    expect((await inbox.items()).flatMap(({ reasons }) => reasons)).toEqual([]);
  });

  test('that both claim to have won is not clean, and says what the later report claims', async () => {
    const { table, ann, bob } = await reported({}, { win: ['Wolves'], loss: ['Ravens'] });
    const [, game] = await inboxWith(table, ann.slip() + bob.slip()).items();
    expect(game).toMatchObject({ standing: 'doubtful', reasons: [expect.stringMatching(/Bob says:.*Wolves won/)] });
  });

  test('that the two date differently, or that the club has recorded, is not clean a second time', async () => {
    const { table, ann, bob } = await reported({}, {}, '2026-02-02');
    const twice = expect.stringContaining('may be the same game');
    expect((await inboxWith(table, ann.slip() + bob.slip()).items()).at(-1).reasons).toContainEqual(twice);
    await table.play(DAY, ravensWin());
    expect((await inboxWith(table, ann.slip()).items())[0].reasons).toContainEqual(twice);
  });

  test('does not push out the same game while it is being typed on the laptop', async () => {
    const { table, ann } = await reported();
    await table.keep({ ...table.draft(DAY, ravensWin()), slot: ann.household.steps[0].draft.slot });
    await expect(inboxWith(table, ann.slip()).acceptClean()).rejects.toThrow('is being entered here too');
  });

  test('that is sent again corrected is taken from the later slip, and is not clean', async () => {
    const table = await ashes();
    const wrong = (await atHome(table, 'Ann')).play(DAY, ravensWin({ fell: { Inga: [11] } })).slip();
    const right = (await atHome(table, 'Ann')).play(DAY, ravensWin({ fell: { Inga: [22] } })).slip();
    const inbox = inboxWith(table, right + wrong);
    const items = await inbox.items();
    expect(items).toMatchObject([{ standing: 'doubtful', reasons: [expect.stringContaining('more than once')] }]);
    await inbox.accept(items);
    expect(table.named('Inga').gone).toBeUndefined();
    expect(fates(table).inga).toBe(1);
  });

  test.each([
    ['another roll', { Inga: [11] }],
    ['another casualty', { Inga: [22], Ulf: [44] }],
    ['no casualty', {}],
  ])('that is accepted, and sent again with %s, is said to differ from the chronicle', async (_, fell) => {
    const table = await ashes();
    const first = (await atHome(table, 'Ann')).play(DAY, ravensWin({ fell: { Inga: [22] } })).slip();
    const second = (await atHome(table, 'Ann')).play(DAY, ravensWin({ fell })).slip();
    await inboxWith(table, first).acceptClean();
    expect((await inboxWith(table, first).items())[0].reasons).toEqual([]);
    expect((await inboxWith(table, second).items())[0].reasons).toEqual([expect.stringContaining('report differs')]);
  });

  test('that is accepted, and sent again without its score, is said to differ from the chronicle', async () => {
    const table = await ashes();
    const [scored, plain] = [await atHome(table, 'Ann'), await atHome(table, 'Ann')];
    const draft = scored.draft(DAY, ravensWin());
    scored.finish(withBattle(draft, { sides: draft.request.battle.sides.map((side) => ({ ...side, score: '3' })) }));
    await inboxWith(table, scored.slip()).acceptClean();
    expect((await inboxWith(table, scored.slip()).items())[0].reasons).toEqual([]);
    const [again] = await inboxWith(table, plain.play(DAY, ravensWin()).slip()).items();
    expect(again.reasons).toEqual([expect.stringContaining('report differs')]);
  });

  test.each([
    ['Ann', 'Bob says: It was no friendly', true],
    ['Bob', 'Bob says: It was a friendly', undefined],
  ])('that only %s calls a friendly is not clean, and the earlier report stands', async (who, says, friendly) => {
    const table = await ashes();
    let text = '';
    for (const name of ['Ann', 'Bob']) {
      const home = await atHome(table, name);
      text += home.finish(withBattle(home.draft(DAY, ravensWin()), name === who ? { friendly: true } : {})).slip();
    }
    const [game] = await inboxWith(table, text).items();
    expect(game.standing).toBe('doubtful');
    expect(game.reasons).toContainEqual(expect.stringContaining(says));
    expect(game.shown.draft.request.battle.friendly).toBe(friendly);
  });

  test('is not accepted over the draft that the organiser opened from it', async () => {
    const { table, ann } = await reported();
    const inbox = inboxWith(table, ann.slip());
    const [game] = await inbox.items();
    await table.ask('openSlip', { text: ann.slip(), aside: [], key: game.key });
    await expect(inbox.accept([game])).rejects.toThrow('is being entered here too');
  });

  test('that was planned, accepted and struck out does not come back clean', async () => {
    const { table, id } = await clubNight();
    const attendee = (player, force) => ({ player: id(player), force: id(force) });
    const night = {
      date: NIGHT,
      round: 1,
      odd: 'bye',
      present: [attendee('Ann', 'Ravens'), attendee('Bob', 'Wolves')],
      fixtures: [{ table: 1, forces: [id('Ravens'), id('Wolves')], why: '' }],
    };
    const plan = table.draft(NIGHT);
    await table.seat.record({ ...plan, request: { deeds: [{ kind: 'night', key: 'night', night }], note: '' } });
    const [{ id: slot }] = gamesOf(table.seat.state);
    const ann = await atHome(table, 'Ann');
    const draft = withBattle({ ...ann.draft(NIGHT, ravensWin()), slot }, { fixture: slot });
    const inbox = inboxWith(table, ann.finish(draft).slip());
    await inbox.acceptClean();
    await table.step('strike', { slot, reason: 'Never played' });
    expect(await inbox.items()).toMatchObject([
      { standing: 'doubtful', reasons: [expect.stringContaining('struck out')] },
    ]);
  });

  test('says in the chronicle which dice were typed, thrown, or thrown and replaced', async () => {
    const table = await ashes();
    const ann = await atHome(table, 'Ann');
    const draft = ann.draft(DAY, ravensWin({ fell: { Ulf: [44], Inga: [22] } }));
    const path = Object.keys(draft.inputs).find((one) => one.includes(table.named('Inga').id));
    draft.throws = [
      [1, 1],
      [2, 2],
    ].map((faces) => ({ path, label: 'Injury', faces }));
    await inboxWith(table, ann.finish(draft).slip()).acceptClean();
    const lines = said(await latest(table));
    expect(lines.slice(-4)).toEqual([
      'Ann sent this from home',
      expect.stringMatching(/^Typed at home: Ulf, .* \(4, 4\)$/),
      expect.stringMatching(/^Thrown by the home edition: Inga, .* \(2, 2\)$/),
      'Thrown by the home edition, and not used: Injury (1, 1)',
    ]);
    expect(lines.join()).not.toContain('rolled by the app');
  });
});
