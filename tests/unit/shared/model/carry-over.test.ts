import fc from 'fast-check';
import { expect, test } from 'vitest';
import { battle, byHand, deed, force, recruit, rollOn } from '../../../../scripts/play/moves.ts';
import { blankRules } from '../../../../shared/editing/blank.ts';
import { findingsOn } from '../../../../shared/editing/findings.ts';
import { Provisions } from '../../../../shared/editing/provisions.ts';
import { withEntryName, withMarkLabel } from '../../../../shared/editing/renames.ts';
import { withBetter } from '../../../../shared/editing/stats.ts';
import { entryId } from '../../../../shared/model/catalogues.ts';
import { shownStats, whyOut } from '../../../../shared/model/condition.ts';
import { editsBetween } from '../../../../shared/model/rule-edits.ts';
import { forceForm } from '../../../../shared/play/filled-forms.ts';
import { builtIn } from '../../../../shared/rulesets/index.ts';
import { hasFallen } from '../../../../shared/model/fates.ts';
import { annaRolls, heresy, mordheim } from '../../support/armies.ts';
import { Game } from '../../support/game.ts';

/** Saves an edit of the rules, as the editor does. */
function edited(game, edit) {
  const { rules } = game.state.campaign;
  return game.play(deed({ kind: 'campaign', ruleEdits: editsBetween(rules, edit(rules)) }));
}

const withCatalogue = (id, change) => (rules) => ({
  ...rules,
  catalogues: rules.catalogues.map((one) => (one.id === id ? { ...one, entries: change(one.entries) } : one)),
});

/** Types a new name over an entry's, a letter at a time. */
const retyped = (was, name) => (saved) => {
  const at = saved.findIndex((entry) => entry.name === was);
  const typed = Array.from({ length: name.length + 1 }, (_, length) => name.slice(0, length));
  return typed.reduce((entries, text) => withEntryName(entries, at, text, saved), saved);
};

test('an old injury stays a penalty when its stat is switched to “lower is better”, and back', () => {
  const game = mordheim().play(annaRolls(34));
  const shown = () => shownStats(game.state.campaign.rules, game.get('Anna')).find(({ stat }) => stat.id === 'WS');
  edited(game, (rules) => withBetter(rules, 'WS', 'lower'));
  expect(shown()).toMatchObject({ value: 5, trend: 'worse' });
  edited(game, (rules) => withBetter(rules, 'WS', 'higher'));
  expect(shown()).toMatchObject({ value: 3, trend: 'worse' });
});

test('an advance in a stat of the player’s choice stays a gain when that stat is switched', () => {
  const game = edited(mordheim(), (rules) => withBetter(rules, 'WS', 'lower'));
  game.play(rollOn('Anna', 'heroAdvance', 34, 'WS')).play(rollOn('Bram', 'heroAdvance', 34, 'BS'));
  expect([game.stat('Anna', 'WS'), game.stat('Bram', 'BS')]).toEqual([3, 5]);
});

test('a book row that the club has typed stays a gain when its stat is switched', () => {
  const game = heresy().play(rollOn('Anna', 'characteristic', 3, 'Brawn', 'S', 6));
  edited(game, (rules) => withBetter(rules, 'S', 'lower'));
  expect([game.stat('Anna', 'S'), game.state.campaign.book.characteristic[3].by]).toEqual([3, -1]);
});

test.each(builtIn)('switching a stat of $name there and back changes no effect', (rules) => {
  const { id, better = 'higher' } = rules.stats.find(({ id }) => id === 'WS') ?? rules.stats[0];
  const back = withBetter(withBetter(rules, id, better === 'lower' ? 'higher' : 'lower'), id, better);
  expect({ ...back, stats: rules.stats }).toEqual(rules);
});

test('forces that exist keep their value when a new counter’s start is changed, and a new force takes the new start', () => {
  const starting = (start) => (rules) => ({ ...rules, counters: [{ id: 'fame', label: 'Fame', on: 'force', start }] });
  const game = Game.of(blankRules, force('Rats', 'Ann'));
  edited(edited(game, starting(5)), starting(20)).play(force('Cats', 'Ben'));
  expect([game.count('Rats', 'fame'), game.count('Cats', 'fame')]).toEqual([5, 20]);
});

test('a human rolls an advance as before when the race is renamed, even if another race takes its name', () => {
  const game = edited(mordheim(), withCatalogue('races', retyped('Human', 'Reiklander')));
  edited(game, withCatalogue('races', retyped('Ghoul', 'Human')));
  expect(findingsOn(game.state, game.state.campaign.rules)).toEqual([]);
  // A Ghoul's BS stops at 2, and Anna's is 4.
  expect(game.play(rollOn('Anna', 'heroAdvance', 34, 'BS')).stat('Anna', 'BS')).toBe(5);
});

test('however entries are renamed, saved ones keep their ids and no two share one', () => {
  const saved = ['Elf', 'Orc'].map((name) => ({ name, values: {} }));
  const renames = fc.array(fc.tuple(fc.nat(3), fc.constantFrom('Elf', 'Orc', 'Elf 2', 'Imp', 'El')));
  const property = fc.property(renames, (typed) => {
    const start = [...saved, { name: 'New', values: {} }, { name: 'Newer', values: {} }];
    const ids = typed.reduce((entries, [at, name]) => withEntryName(entries, at, name, saved), start).map(entryId);
    expect([ids.slice(0, 2), new Set(ids).size]).toEqual([['Elf', 'Orc'], 4]);
  });
  fc.assert(property, { seed: 14 });
});

test('removing a race that someone has draws a warning', () => {
  const { state } = mordheim();
  const without = withCatalogue('races', (entries) => entries.filter(({ name }) => name !== 'Human'));
  expect(findingsOn(state, without(state.campaign.rules))).toContainEqual(
    expect.objectContaining({ name: 'Human', warning: true }),
  );
});

test('a renamed item is renamed for whoever carries it, and in the matter of its loss', () => {
  const rules = {
    ...blankRules,
    catalogues: [
      { id: 'relics', name: 'Relics', itemTag: 'relic', columns: [], entries: [{ name: 'Orb', values: {} }] },
    ],
    matters: [
      { id: 'lost', name: 'Lost', label: 'Lost: {matter.detail}', ways: [{ id: 'found', label: 'Found', steps: [] }] },
    ],
    procedures: [{ id: 'fall', on: 'casualty', steps: [{ do: 'open', matter: 'lost', detail: 'Orb' }] }],
  };
  const game = Game.of(rules, force('Rats', 'Ann'), recruit('Rats', 'Ash', { items: 'orb, Rope' }));
  game.play(battle({ win: ['Cats'], loss: ['Rats'], fell: { Ash: [] } }));
  edited(game, withCatalogue('relics', retyped('Orb', 'Globe')));
  expect([game.items('Ash'), game.matters('Ash')]).toEqual([['Globe', 'Rope'], ['Lost: Globe']]);
});

test('a modifier that counts a mark follows its new name', () => {
  const modifiers = [{ id: 'm', label: 'Niggle', automatic: true, by: '-self.marks.niggle' }];
  const rules = { ...blankRules, marks: [{ id: 'niggle', label: 'Niggle' }], tables: [{ id: 't', modifiers }] };
  expect(withMarkLabel(rules, 'niggle', 'Old Ache').tables[0].modifiers[0].label).toBe('Old Ache');
});

test('Die and Leave the campaign find their fates after those are renamed', () => {
  const fates = [
    { id: 'dead', label: 'Perished' },
    { id: 'retired', label: 'Killed time' },
  ];
  const provisions = new Provisions({ ...blankRules, fates });
  expect([provisions.death().fate, provisions.retirement().fate, provisions.rules.fates]).toEqual([
    'dead',
    'retired',
    fates,
  ]);
});

test('one who was dismissed stays out of the hall of the fallen when that fate is renamed', () => {
  const game = mordheim().play(byHand('Anna', 'setFate', 'Dismissed'));
  const renamed = (fate) => (fate.id === 'dismissed' ? { ...fate, label: 'Paid off' } : fate);
  edited(game, (rules) => ({ ...rules, fates: rules.fates.map(renamed) }));
  expect(whyOut(game.state.campaign.rules, game.get('Anna'))).toBe('Paid off');
  expect(hasFallen(game.state.campaign.rules, game.get('Anna'))).toBe(false);
});

test('an open matter follows its rule’s new wording and its captor’s new name, and keeps the period that it was opened in', () => {
  const held = (label) => [
    { id: 'held', name: 'Held', label, against: 'Captor', ways: [{ id: 'free', label: 'Free', steps: [] }] },
  ];
  const rules = {
    ...blankRules,
    matters: held('Held by {matter.against.name} since {campaign.period}'),
    procedures: [{ id: 'fall', on: 'casualty', steps: [{ do: 'open', matter: 'held' }] }],
  };
  const game = Game.of(rules, force('Rats', 'Ann'), force('Cats', 'Ben'), recruit('Rats', 'Ash', {}));
  game.play(battle({ win: ['Cats'], loss: ['Rats'], fell: { Ash: [] } }));
  game.play(
    deed({ kind: 'period', next: 'Winter' }),
    deed({ ...forceForm(game.state, game.get('Cats')), name: 'Lions' }),
  );
  edited(game, (rules) => ({ ...rules, matters: held('{campaign.period}: taken by { matter.against.name }') }));
  expect(game.matters('Ash')).toEqual(['Phase 1: taken by Lions']);
});
