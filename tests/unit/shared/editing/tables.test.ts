import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { battle, deed, force, recruit } from '../../../../scripts/play/moves.ts';
import { blankRules } from '../../../../shared/editing/blank.ts';
import { findingsOn } from '../../../../shared/editing/findings.ts';
import { headingOf, readPasted, statsMentioned, withTable } from '../../../../shared/editing/pasted-table.ts';
import { editableJson, rulesText, withText } from '../../../../shared/editing/sections.ts';
import { withStats } from '../../../../shared/editing/stats.ts';
import { effectsSuggested } from '../../../../shared/editing/suggested.ts';
import { casualtyTables, gateOf, rolesRolling, wired, withoutTable } from '../../../../shared/editing/wiring.ts';
import { soundRules } from '../../../../shared/journal/rules-file.ts';
import { editsBetween } from '../../../../shared/model/rule-edits.ts';
import { saySteps } from '../../../../shared/rules/steps/index.ts';
import { builtIn, builtInRules } from '../../../../shared/rulesets/index.ts';
import { Game } from '../../support/game.ts';

const others = ['necromunda', 'frostgrave', 'blood-bowl'].map((name) =>
  soundRules(JSON.parse(readFileSync(`tests/fixtures/rules/${name}.json`, 'utf8'))),
);
const mordheim = builtInRules('mordheim');

function pasted(rules, text, wiring = { roles: [rules.roles[0].id], instead: true }) {
  const { dice, rows } = readPasted(text, 'D6');
  const confirmed = rows.map((row) => ({ ...row, suggestions: effectsSuggested(rules, row) }));
  return soundRules(withTable(rules, { name: 'Ours', dice, rows: confirmed, wiring }).rules);
}

test.each([
  ['Maimed: -1 WS and -1 S.', 'WS worse by 1 for good; −1 S for good'],
  ['Shaken: WS and S worsen by 1.', 'WS worse by 1 for good; −1 S for good'],
  ['Wiser: his WS improves by 1.', 'WS better by 1 for good'],
  ['Winded: -1 S for the next battle.', '−1 S in their next game'],
  ['Laid Up: misses the next D3 games, and gains D3 experience.', 'misses the next D3 games; +D3 experience'],
  ['Dead: all his equipment is lost.', 'loses all equipment; leaves the campaign (Dead)'],
  ['Worse: roll 2 more times. Re-roll these:\nDead\nCaptured', ''],
  ['Held: the foe may ransom him - their chief gains 1 experience.', ''],
  ['Dazed: he loses 3 experience.', '−3 experience'],
  ['Mad: he gains Frenzy.', 'gains Frenzy'],
  [
    'Fall: roll again. 1 = He is killed. 2-6 = He misses the next game.',
    'roll D6 (1: leaves the campaign (Dead). 2–6: misses the next game)',
  ],
  ['Luck: roll again. 1 = He is killed. 3-6 = Fine.', ''],
])('the pasted row “%s” does this: %s', (words, sentence) => {
  const rules = pasted(withStats(blankRules, 'WS+ S'), `1-5 ${words}\n6 Fine: no harm.`);
  expect(saySteps(rules, rules.tables[0].rows[0].steps)).toBe(sentence);
});

test('a paste offers its heading as the name, and the stats that it mentions', () => {
  expect(['[b]Bad Luck (D6)[/b]\n1 x', '## Wounds\n', 'Roll\tResult', '1 Dead'].map(headingOf)).toEqual([
    'Bad Luck',
    'Wounds',
    undefined,
    undefined,
  ]);
  expect(statsMentioned(readPasted('1-3 Weak: -1 Toughness\n4-6 Slow: -1 Movement'))).toEqual(['M', 'T']);
});

test('a table with more rows than rules can hold is refused', () => {
  const text = Array.from({ length: 501 }, (_, at) => `${at + 1} Result`).join('\n');
  expect(() => readPasted(text, 'D100')).toThrow('500 rows at most');
});

const PLAIN = '1-3 Down\n4-6 Up';

test('a table in place of another leaves the other rolls, and the other roles, as they were', () => {
  const crusade = builtInRules('crusade-of-vengeance');
  expect(casualtyTables(pasted(crusade, PLAIN), crusade.roles[0].id)).toEqual(['ours', 'capture']);
  const rules = pasted(mordheim, PLAIN, { roles: ['henchman'], instead: true });
  expect(['hero', 'henchman', 'hired-sword'].map((role) => casualtyTables(rules, role))).toEqual([
    ['injuries'],
    ['ours'],
    ['outOfAction'],
  ]);
});

test('a table as well as another is rolled after it, and goes without a trace', () => {
  const rules = pasted(mordheim, PLAIN, { roles: ['hero'], instead: false });
  const game = Game.of(rules, force('Rats', 'Ann'), recruit('Rats', 'Ash', {}));
  game.play(battle({ win: ['Cats'], loss: ['Rats'], fell: { Ash: [41, 2] } }));
  expect(game.rolls.map(({ result }) => result)).toEqual(['Full Recovery', 'Down']);
  expect(withoutTable(rules, 'ours')).toEqual(mordheim);
});

test('however often a table is rewired, in any game, exactly the chosen roles roll on it', () => {
  const choices = fc.array(
    fc.record({ ticks: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }), instead: fc.boolean() }),
    { maxLength: 3 },
  );
  const property = fc.property(fc.constantFrom(...builtIn, ...others), choices, (game, rewirings) => {
    let rules = pasted(game, PLAIN, { roles: [], instead: false });
    for (const { ticks, instead } of rewirings) {
      const roles = game.roles.map(({ id }) => id).filter((_, at) => ticks[at]);
      rules = wired(rules, 'ours', { roles, instead });
      expect(rolesRolling(rules, 'ours')).toEqual(roles);
    }
  });
  fc.assert(property, { seed: 8 });
});

test('a condition that only starts with a role is not taken for a test of role', () => {
  const when = "self.role == 'hero' && (self.xp > 1) || (self.xp > 9)";
  expect(gateOf(mordheim, when)).toEqual({ roles: ['hero', 'henchman', 'hired-sword'], rest: when });
});

const hurt = () =>
  Game.of(mordheim, force('Rats', 'Ann'), recruit('Rats', 'Ash', { stats: '4 3 3 3 3 1 3 1 7', items: 'Axe' })).play(
    battle({ win: ['Cats'], loss: ['Rats'], fell: { Ash: [64] } }),
  );

test('replacing every rule empties nobody’s equipment, marks, stats or counters', () => {
  const game = hurt();
  const before = structuredClone(game.get('Ash'));
  const bare = { ...blankRules, roles: [{ id: 'hero', label: 'Champion' }] };
  game.play(deed({ kind: 'campaign', ruleEdits: editsBetween(game.state.campaign.rules, bare as never) }));
  expect(game.get('Ash')).toEqual(before);
  expect([game.marks('Ash'), game.items('Ash'), game.state.campaign.rules.marks]).toEqual([
    ['Horrible Scars'],
    ['Axe'],
    [],
  ]);
});

test('a role that someone has cannot go, and a stat that goes is only hidden', () => {
  const findings = findingsOn(hurt().state, {
    ...blankRules,
    stats: mordheim.stats.slice(1),
    counters: mordheim.counters!.slice(1).filter(({ roles }) => !roles),
  });
  expect(findings.map(({ name, message, advice }) => [name, message, advice])).toEqual([
    ['Hero', 'It is still needed by Ash. Put it back, or give them another role first.', undefined],
    ['M', '1 value on the rosters will be hidden, not erased.', true],
  ]);
});

test.each(builtIn)('$name has nothing to fix, and comes back from its JSON unchanged', (rules) => {
  expect(findingsOn(Game.of(rules).state, rules)).toEqual([]);
  expect(withText(blankRules, rulesText(rules))).toEqual(rules);
  expect(editableJson(rules)).not.toContain('basedOn');
  expect(withText(rules, editableJson(rules))).toEqual(rules);
});

test.each([
  ['{ "stats": [', 'cut short'],
  ['{ "stats": [{ "id": "M" }] }', 'at stats[0].label'],
  ['{ "stat": [] }', '"stat"'],
  ['', 'empty'],
])('the JSON %s is refused with its cause', (text, cause) => {
  expect(() => withText(blankRules, text, 'stats')).toThrow(cause);
});
