import { describe, expect, test } from 'vitest';
import { Seat } from '../../../scripts/play/seat.ts';
import { shownStats } from '../../../shared/model/condition.ts';
import { fateOf } from '../../../shared/model/holders.ts';
import { forcesOf, livingOf } from '../../../shared/model/state.ts';
import { Evaluator } from '../../../shared/rules/evaluator.ts';
import { brokenLimits } from '../../../shared/rules/lists/limits.ts';
import { allMatters } from '../../../shared/rules/matters.ts';
import { builtIn, builtInRules } from '../../../shared/rulesets/index.ts';
import { testClub } from '../support/club.ts';

async function example(game) {
  const { call } = await testClub();
  const { state, campaign } = await Seat.take(call, await call('openExample', { game }));
  const characters = [...state.holders.values()].filter(({ kind }) => kind === 'character');
  return { call, campaign, state, characters, matters: allMatters(new Evaluator(state)).map(({ rule }) => rule.id) };
}

describe.each(builtIn)('the example of $name', (rules) => {
  test('is several battles in, with a death, a changed stat, and any captive, absence or advance due that its rules have', async () => {
    const { state, characters, matters } = await example(rules.id);
    const living = characters.filter(({ gone }) => !gone);
    expect(state.campaign.battles).toBeGreaterThanOrEqual(5);
    expect(state.campaign.forces).toHaveLength(4);
    expect(state.campaign.periods).toHaveLength(2);
    const hasCaptives = rules.matters.some(({ holds }) => holds === 'captive');
    expect(new Set(characters.map(fateOf))).toEqual(new Set(['active', 'gone', ...(hasCaptives ? ['captive'] : [])]));
    expect(living.some(({ marks }) => marks.some(({ out }) => out))).toBe(rules.id !== 'crusade-40k');
    expect(living.some((character) => shownStats(rules, character).some(({ trend }) => trend))).toBe(true);
    for (const { id } of rules.matters.filter(({ taken }) => taken).slice(0, 1)) expect(matters).toContain(id);
  });

  test('has no force that is outside its limits', async () => {
    const { state } = await example(rules.id);
    expect(forcesOf(state).flatMap((force) => brokenLimits(new Evaluator(state), force))).toEqual([]);
  });

  test('was written in autumn 2026 under today’s rules, and has nothing to review', async () => {
    const { call, campaign, state } = await example(rules.id);
    const { entries } = await call('chronicle', { campaign, skip: 0, take: 100 });
    for (const { at } of entries) expect(at).toMatch(/^2026-(09|10|11)/);
    expect(await call('review', { campaign })).toEqual([]);
    expect(state.campaign.rules, 'Run `npm run examples`').toEqual(builtInRules(rules.id));
  });
});

test('a Mousillon warband has 15 roster lines', async () => {
  const { state } = await example('mousillon');
  expect(forcesOf(state).map((force) => livingOf(state, force).length)).toContain(15);
});

test('Heroes and Villains has a lost relic and two warzones, and fills the book’s tables with rows that say they are ours', async () => {
  const { state, matters } = await example('heroes-and-villains');
  expect(matters).toContain('lostRelic');
  expect(new Set(forcesOf(state).flatMap(({ fields }) => fields.warzones)).size).toBe(2);
  const rows = Object.values(state.campaign.book).flatMap((table) => Object.values(table));
  expect(rows).toHaveLength(5 * 6);
  for (const { title } of rows) expect(title).toMatch(/^House advance: /);
});
