import { describe, expect, test } from 'vitest';
import { act, battle, closePeriod, deed, note } from '../../../../scripts/play/moves.ts';
import { openHistory } from '../../../../shared/journal/history.ts';
import { migratedCampaign } from '../../../../shared/journal/migration/index.ts';
import { draftWithRuleEdits } from '../../../../shared/journal/migration/to-2.ts';
import { editsBetween, withEdits } from '../../../../shared/model/rule-edits.ts';
import { builtInRules } from '../../../../shared/rulesets/index.ts';
import { basedOnItself, NOTES, REVISION } from '../../../../shared/rulesets/revisions.ts';
import { editsToUpdate, updateFor } from '../../../../shared/rulesets/update.ts';
import { tableCalled } from '../../support/laptops.ts';
import { Ledger, ledger, ledgerRules, ulfRolls } from '../../support/ledger.ts';

/** The laptop's journal as format 1 had it: no step says what it had seen, and an edit replaces whole sections. */
function inFormat1(game) {
  const journal = structuredClone(game.journal);
  for (const { step, content } of journal) {
    delete step.after;
    const [{ rules = {} } = {}] = content.request.deeds;
    for (const change of content.parts.flatMap(({ changes }) => changes).filter(({ ruleEdits }) => ruleEdits))
      change.ruleEdits = Object.entries(rules).map(([section, now]) => ({ section, now }));
  }
  return new Ledger(openHistory(game.history.origin, journal));
}

const old = (...moves) => inFormat1(ledger().each(...moves));
const wins = (game) => game.get('Wolves').record.win;

describe('two recordings of a battle in format 1', () => {
  const fight = ulfRolls(5);

  test('count once if their clocks are equal, or if they were worked out from the same history', () => {
    expect(wins(old(act('Ulf', 'buy'), fight).mergeIn(old(act('Inga', 'buy'), fight)))).toBe(1);
    expect(wins(old(fight, note('Rain')).mergeIn(old(note('Fog'), fight)))).toBe(1);
  });

  test('count twice if one may have followed the other', () => {
    expect(wins(old(fight, fight).mergeIn(old(note('Fog'))))).toBe(2);
    expect(wins(old(fight).mergeIn(old(act('Ulf', 'buy'), fight)))).toBe(2);
  });

  test('count once if the other is in format 2, which a step of format 1 cannot have seen', () => {
    const start = old();
    const upgraded = start.takeHome().play(fight);
    expect(wins(upgraded.mergeIn(inFormat1(start.each(act('Ulf', 'buy'), fight))))).toBe(1);
  });
});

test('in format 1 a battle goes before a close that it may not have seen, by its own period, and a note stays', () => {
  const game = old(closePeriod('Round 2')).mergeIn(
    old(act('Fay', 'buy'), battle({ draw: ['Ravens', 'Wolves'] }), note('Fog')),
  );
  expect(
    game
      .chronicle()
      .entries.slice(0, 3)
      .map(({ note, title }) => note || title),
  ).toEqual(['Fog', 'Close Round 1', 'Ravens v Wolves']);
});

describe('an edit of format 1 counts only for the rules that its author changed', () => {
  const [injury, lore] = ledgerRules.tables;
  const editing = (...tables) => deed({ kind: 'campaign', rules: { tables } } as never);
  const called = (table, name) => ({ ...table, name });
  const outcome = (game) => [
    game.state.campaign.rules.tables.map(({ name }) => name).join(),
    game.review.map(({ counts }) => counts),
  ];
  const wounds = editing(called(injury, 'Wounds'), lore);

  test('so edits to different tables both stand', () => {
    expect(outcome(old(wounds).mergeIn(old(editing(injury, called(lore, 'Craft')))))).toEqual(['Wounds,Craft', []]);
    expect(outcome(old(wounds).mergeIn(old(editing(lore, injury))))).toEqual(['Lore,Wounds', []]);
  });

  test('so of two edits to one table the later is held back', () => {
    expect(outcome(old(wounds).mergeIn(old(editing(called(injury, 'Harm'), lore))))).toEqual(['Wounds,Lore', ['none']]);
  });

  test('so an author can still take back an edit that they had seen', () => {
    const edited = old(wounds);
    const apart = edited.takeHome().play(note('Fog'));
    expect(outcome(inFormat1(edited.play(editing(injury, lore))).mergeIn(apart))).toEqual(['Injury,Lore', []]);
  });

  test('and an unsaved one removes only a rule that the campaign began with', () => {
    const present = { ...ledgerRules, tables: [injury, lore, tableCalled('Omens')] } as never;
    const deeds = [
      { kind: 'campaign', rules: { tables: [injury, tableCalled('Loot')] } },
      { kind: 'campaign', name: 'Dust' },
    ];
    const draft = { slot: 'old', request: { note: 'Mine', deeds } } as never;
    const { slot, request } = draftWithRuleEdits(draft, ledgerRules as never, present);
    const [{ ruleEdits }, renaming] = request.deeds as never;
    expect(
      withEdits(present, ruleEdits)
        .tables.map(({ name }) => name)
        .sort(),
    ).toEqual(['Injury', 'Loot', 'Omens']);
    expect([slot, request.note, renaming]).toEqual(['old', 'Mine', deeds[1]]);
  });
});

test('migration renames the hashes and turns replaced sections into edits, and leaves damage for the check to name', () => {
  const entry = (changes, hashes) => ({
    id: 'e',
    content: { title: 'Edit', parts: [{ lines: [], changes }], ...hashes },
  });
  const untouched = [{ kind: 'campaign', name: 'Dust' }, { kind: 'other', rules: {} }, null, [1]];
  const damaged = [7, null, { content: 'lost' }];
  const journal = [
    entry([{ kind: 'campaign', rules: { period: 'Week' } }, ...untouched], { print: 1, basis: 2 }),
    ...damaged,
  ];
  const edit = { kind: 'campaign', ruleEdits: [{ section: 'period', now: 'Week' }] };
  const migrated = migratedCampaign({ format: 1, id: 'ashes', rules: { format: 1 }, journal });
  expect(migrated).toEqual({
    format: 3,
    id: 'ashes',
    rules: { format: 3 },
    journal: [entry([edit, ...untouched], { changesHash: 1, historyHash: 2 }), ...damaged],
  });
  expect(migratedCampaign(migrated)).toEqual(migrated);
  expect(migratedCampaign({ format: 1, rules: { format: 4 }, journal: 'lost' })).toEqual({
    format: 3,
    rules: { format: 4 },
    journal: 'lost',
  });
});

describe('the rules update', () => {
  const released = (sections) => {
    const rules = { ...ledgerRules, ...sections } as never;
    return { ...(rules as object), basedOn: basedOnItself(rules) } as never as ReturnType<typeof builtInRules>;
  };
  const [pace] = ledgerRules.settings;
  const [injury, lore] = ledgerRules.tables;
  const [usual, slow, fast] = pace.options;
  const first = released({});
  const updated = (ours, latest) => withEdits(ours, editsToUpdate(ours, first.basedOn!, latest));

  test('keeps the club’s choice of default and its book rows, and takes neither for an edit', () => {
    const rows = { 1: { title: 'Steady' } };
    const ours = {
      ...first,
      settings: [{ ...pace, options: [fast, usual, slow] }],
      tables: [injury, { ...lore, book: { page: 'page 1', rows } }],
    };
    const latest = released({ settings: [{ ...pace, label: 'Tempo' }], tables: [injury, { ...lore, name: 'Craft' }] });
    const edits = editsToUpdate(ours as never, first.basedOn!, latest);
    const { said, state } = new Ledger(openHistory({ name: 'Ashes', rules: ours as never }, [])).play(
      deed({ kind: 'campaign', update: true, ruleEdits: edits }),
    );
    expect(state.campaign.rules.settings, said.join()).toEqual([
      { ...pace, label: 'Tempo', options: [fast, usual, slow] },
    ]);
    expect(state.campaign.rules.tables[1]).toEqual({ ...lore, name: 'Craft', book: { page: 'page 1', rows } });
  });

  test('gives the built-in game to a campaign with no edits, whatever was added, dropped or renamed', () => {
    const latest = released({
      period: 'Week',
      tables: [tableCalled('Omens'), injury, tableCalled('Loot')],
      settings: [{ ...pace, id: 'tempo' }],
    });
    expect(editsBetween(updated(first, latest), latest)).toEqual([]);
    expect(editsToUpdate(latest, latest.basedOn!, latest)).toEqual([]);
  });

  test('tells a campaign of the revisions since its own, and only of its own game', async () => {
    const notesFor = async (game, revision) => {
      const { period, ...rules } = builtInRules(game);
      const behind = { ...rules, period: `Old ${period}` };
      return (await updateFor({ ...behind, basedOn: { ...basedOnItself(behind), revision } }))!.notes;
    };
    expect((await notesFor('mousillon', 1)).join()).toMatch(/lists come with the game.*added by hand/);
    expect((await notesFor('mordheim', 1)).join()).not.toMatch(/Warzones|A relic is lost/);
    expect((await notesFor('heroes-and-villains', 1)).join()).toMatch(/^Warzones.*relic.*added by hand/);
    expect((await notesFor('mordheim', 3)).join()).toMatch(/^A battle that is entered late/);
    expect(Math.max(...NOTES.map(({ revision }) => revision))).toBe(REVISION);
  });
});
