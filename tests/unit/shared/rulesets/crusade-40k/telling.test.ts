import { expect, test } from 'vitest';
import { unit } from '../../../../../scripts/examples/orders-of-battle.ts';
import { act } from '../../../../../scripts/play/moves.ts';
import { reportOf } from '../../../../../shared/reports/report.ts';
import { bbcodeOf } from '../../../../../shared/reports/writers/bbcode.ts';
import { fight, host, nobody, veteran } from '../../../support/crusade-forces.ts';
import { news } from '../../../support/news.ts';
import { example, readBBCode } from '../../reports/readers.ts';

test('a unit’s kills are told once', () => {
  const game = host(veteran('Anvil', 'VEHICLE')).play(fight({ after: { Anvil: [{ Kills: 3 }], Host: [nobody] } }));
  expect(news(game)).toContain('Anvil felled 3 enemies, survived 1 battle and gained 2 XP.');
});

test('a unit’s new rank is told with the battle that earns it, and only then', () => {
  const game = host(veteran('Anvil', 'VEHICLE', 4));
  const told = () => news(game.play(fight({ after: { Host: [nobody] } })));
  expect(told()).not.toContain('rose to');
  expect(told()).toContain('Anvil rose to Blooded.');
});

test('the reference has the traits and relics of the chosen war zone book, and of no other', () => {
  const text = readBBCode(bbcodeOf(reportOf(host().copy({ book: 'pariah' }).history, { kind: 'rules' }))).text;
  expect(text).toMatch(/Infantry traits \(Pariah Nexus\).*Dolmen Key/);
  expect(text).not.toMatch(/traits \((Tyrannic|Nachmund)|Sigil of Sol|Behemoth/);
});

test('RP are paid for supply, and not sold', () => {
  expect(news(host().play(act('Host', 'increaseSupply')))).toBe('Host paid 1 RP for 200 supply limit.');
});

test('a passed limit names its force once', () => {
  expect(host().obstacle(unit('Host', 'Titan', 'TITANIC', 1000))).toBe(
    'Supply of Host comes to 1100, and can be 1000 at most.',
  );
});

const printed = async (kind) => readBBCode(bbcodeOf(await (await example('crusade-40k')).report({ kind }))).text;

test('a force sheet gives the supply limit once, and has a line for each unit’s Out of Action test', async () => {
  const text = await printed('force');
  expect(text).toContain('Supply: 1065/1200');
  expect(text).not.toContain('Supply limit');
  expect(text).toMatch(/Casualties.*Outriders\. Other modifier/);
  expect(text).not.toContain('Who?');
});

test('the reference gives a table’s modifiers, and does not list its rows again as choices', async () => {
  const text = await printed('rules');
  expect(text).toContain('Other rules (+1)');
  expect(text).not.toContain('Or choose');
});
