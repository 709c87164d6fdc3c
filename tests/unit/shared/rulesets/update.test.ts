import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { deed } from '../../../../scripts/play/moves.ts';
import { Seat } from '../../../../scripts/play/seat.ts';
import { editSentences } from '../../../../shared/model/rule-edit-text.ts';
import { portableRules } from '../../../../shared/play/season.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { basedOnItself, baseOf, REVISION } from '../../../../shared/rulesets/revisions.ts';
import { editsToUpdate, updateFor } from '../../../../shared/rulesets/update.ts';
import { testClub } from '../../support/club.ts';
import { GAMES, opened, sample } from '../../support/format-1.ts';
import * as format3 from '../../support/format-3.ts';
import { Game } from '../../support/game.ts';
import { rulesOf, shopRules, tableCalled } from '../../support/laptops.ts';

const BOOK = { id: 'skills', name: 'Skills', dice: 'D6', rows: [], book: { page: 'page 1' } };
const [INJURY] = shopRules.tables as never as object[];
const released = (tables) => {
  const rules = { ...shopRules, tables } as never;
  return { ...(rules as object), basedOn: basedOnItself(rules) };
};
const OLD = released([INJURY, BOOK, tableCalled('Weather'), tableCalled('Omens')]);
const names = (game) => game.state.campaign.rules.tables.map(({ name }) => name);

function updating(game, latest, ...answers) {
  const { rules } = game.state.campaign;
  return deed({ kind: 'campaign', update: true, ruleEdits: editsToUpdate(rules, baseOf(rules), latest) }, ...answers);
}

const clubWith = (tables) => Game.of(OLD, deed({ kind: 'campaign', rules: { tables } } as never));

test('an update brings what the app changed, added and dropped, and keeps what the club did', () => {
  const game = clubWith([
    INJURY,
    BOOK,
    { ...tableCalled('Weather'), name: 'Our weather' },
    tableCalled('Omens'),
    tableCalled('Loot'),
  ]);
  const latest = released([{ ...INJURY, name: 'Wounds' }, tableCalled('Duels'), BOOK, tableCalled('Weather')]);
  expect(names(game.play(updating(game, latest)))).toEqual(['Wounds', 'Duels', 'Skills', 'Our weather', 'Loot']);
  expect(game.said).toEqual(['Tables changed: “Wounds”. Tables added: “Duels”. Tables removed: “Omens”']);
  const { rules } = game.state.campaign;
  expect(editsToUpdate(rules, baseOf(rules), latest as never)).toEqual([]);
});

test.each([
  ['Keep the club’s version', 'Ours'],
  ['Take the new version', 'Theirs'],
])('a rule that both changed is asked about, once: %s', (answer, name) => {
  const game = clubWith([{ ...INJURY, name: 'Ours' }, BOOK]);
  const latest = released([{ ...INJURY, name: 'Theirs' }, ...OLD['tables'].slice(1)]);
  expect(game.asks(updating(game, latest)).label).toBe('The club has changed “Theirs” too. Which stands?');
  expect(names(game.play(updating(game, latest, answer)))).toEqual([name, 'Skills']);
  const { rules } = game.state.campaign;
  expect(editsToUpdate(rules, baseOf(rules), latest as never)).toEqual([]);
});

test('book rows survive an update to their table, in this season and the next', () => {
  const first = Game.of(OLD, deed({ kind: 'book', table: 'skills', total: 1 }, 'Steady'));
  const latest = released([INJURY, { ...BOOK, book: { page: 'page 2' } }]);
  for (const game of [Game.of(portableRules(first.state.campaign)), first]) {
    const { tables } = portableRules(game.play(updating(game, latest)).state.campaign);
    expect(tables[1]!.book).toEqual({ page: 'page 2', rows: { 1: { title: 'Steady' } } });
  }
});

test('a dropped rule that the club’s own uses stays, and one that the club removed returns if it is now needed', () => {
  const game = clubWith([INJURY, tableCalled('Omens'), tableCalled('Loot', { do: 'roll', table: 'omens' })]);
  const latest = released([
    INJURY,
    BOOK,
    tableCalled('Weather'),
    tableCalled('Duels', { do: 'roll', table: 'weather' }),
  ]);
  expect(names(game.play(updating(game, latest)))).toEqual(['Injury', 'Weather', 'Duels', 'Omens', 'Loot']);
});

test('a changed table is said with its rows', () => {
  const rows = INJURY!['rows'].with(1, { from: 2, to: 2, title: 'Lame' });
  const edits = editsToUpdate(
    OLD as never,
    OLD.basedOn,
    released([{ ...INJURY, rows }, ...OLD['tables'].slice(1)]) as never,
  );
  expect(editSentences(OLD as never, edits)).toEqual(['Tables changed: “Injury” (row 2)']);
});

test.each(GAMES)('no rule of the format 1 sample of %s is taken for the club’s own', async (game) => {
  const { rules } = JSON.parse(await sample(`${game}.muster`));
  expect(baseOf(rules).hashes).toMatchObject(basedOnItself(rules).hashes);
});

test.each(GAMES)(
  'a format 1 campaign of %s takes the update in one step, keeps its past and its own ruling, and plays on',
  async (game) => {
    const table = await opened(await sample(`${game}.muster`));
    const before = table.seat.state;
    const { edits, notes } = await table.ask('rulesUpdate');
    expect(notes.length).toBeGreaterThan(0);
    await table.play('2026-12-01', deed({ kind: 'campaign', update: true, ruleEdits: edits }));
    const { rulings, ...rules } = rulesOf(table);
    const { rulings: own, ...latest } = builtInRules(game);
    expect(rules).toEqual(latest);
    expect(rulings.filter(({ id }) => id !== 'house')).toEqual(own);
    expect(rulings.map(({ id }) => id)).toContain('house');
    expect([await table.ask('rulesUpdate'), await table.ask('review')]).toEqual([null, []]);
    for (const [id, holder] of before.holders) expect(table.seat.state.holders.get(id)).toMatchObject(holder);
    expect(await table.undo()).toEqual(before);
    await table.redo();
    const play = new Autoplay(table.seat, 3);
    const [first, second] = play.twoForces().map(({ id }) => id) as [string, string];
    const battle = { ...play.battleBetween(first, second), date: '2026-12-02' };
    await table.seat.record(table.seat.draft([], battle), play.answer);
    expect(table.seat.state.campaign.battles).toBe(before.campaign.battles + 1);
  },
);

test('an update that is put off is remembered as such', async () => {
  const table = await opened(await sample('mordheim.muster'));
  await table.ask('putOffRulesUpdate');
  await table.club.restart();
  expect((await table.ask('rulesUpdate')).isPutOff).toBe(true);
});

test('nothing is offered to a new campaign, to a club’s own game, or to rules from a newer version', async () => {
  const { call } = await testClub();
  expect(await call('rulesUpdate', { campaign: (await Seat.found(call, 'New', 'mordheim')).campaign })).toBeNull();
  expect(await updateFor(OLD as never)).toBeUndefined();
  const { rules } = JSON.parse(await sample('mordheim.muster'));
  expect(await updateFor({ ...rules, basedOn: { ...baseOf(rules), revision: REVISION + 1 } })).toBeUndefined();
});

// A campaign of the present revision is offered nothing, so a game that changes needs a new revision.
test.each(format3.GAMES)('%s is as its frozen sample has it, or has a later revision', async (game) => {
  const { basedOn } = JSON.parse(await format3.sample(`${game}.muster`)).rules;
  const now = basedOnItself(builtInRules(game));
  expect(now.revision > basedOn.revision ? basedOn : now).toEqual(basedOn);
});
