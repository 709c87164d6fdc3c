import { spawnSync } from 'node:child_process';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { odds } from '../../../../src-main/cli/odds.ts';
import { roll } from '../../../../src-main/cli/roll.ts';

const CRUSADE = 'crusade-of-vengeance';
const HERESY = 'heroes-and-villains';
const rolled = async (game, dice, options = {}) =>
  JSON.parse(await roll(game, dice.split(' ').filter(Boolean), { json: true, ...options }));
const oddsIn = async (game, options = {}) => JSON.parse(await odds(game, { json: true, ...options }));
const lowest = (fractions) => fractions.split(' ').map((text) => new Fraction(text).toFraction());

async function chances(game, result, modifiers, options = {}) {
  const tables = await Promise.all(modifiers.map((modifier) => oddsIn(game, { modifier, ...options })));
  return tables.map((rows) => rows.find((row) => row.result === result).chance);
}

describe('odds', () => {
  test.each([
    ['2D6', '15/36 10/36 6/36 3/36 1/36 0 0'],
    ['D12', '6/12 5/12 4/12 3/12 2/12 1/12 0'],
  ])('of Death on %s, from −4 to +2, are %s', async (dice, figures) => {
    expect(await chances(CRUSADE, 'Death', [-4, -3, -2, -1, 0, 1, 2], { set: [`dice=${dice}`] })).toEqual(
      lowest(figures),
    );
  });

  test.each([
    ['hero', 'Fatality', '0 1/6 2/6 3/6 4/6'],
    ['hero', 'Captured', '1/6 1/6 1/6 1/6 1/6'],
    ['primarch', 'Fatality', '0 1/36 4/36 9/36 16/36'],
    ['primarch', 'Captured', '1/36 3/36 5/36 7/36 9/36'],
  ])('for a %s of %s, from −1 to +3, are %s', async (role, result, figures) => {
    expect(await chances(HERESY, result, [-1, 0, 1, 2, 3], { role })).toEqual(lowest(figures));
  });

  test('count a D66’s ranges by the results in them', async () => {
    expect(await oddsIn('mousillon')).toEqual(
      expect.arrayContaining([
        { range: '14–21', result: 'Plague', chance: '1/9' },
        { range: '41–55', result: 'Full Recovery', chance: '11/36' },
      ]),
    );
  });

  test('cover the first table of that role, in a built-in game or a rules file', async () => {
    expect((await oddsIn('mordheim', { role: 'henchman' })).map(({ chance }) => chance)).toEqual(['1/3', '2/3']);
    expect((await oddsIn('tests/fixtures/rules/blood-bowl.json')).at(-1)).toEqual({
      range: '15–16',
      result: 'Dead',
      chance: '1/8',
    });
  });

  test('are "1" and "0" far off the table, and print as a table without --json', async () => {
    expect((await oddsIn(HERESY, { modifier: 9 })).map(({ range, chance }) => `${range} ${chance}`)).toEqual([
      '1–2 0',
      '3 0',
      '4 0',
      '5 0',
      '6+ 1',
    ]);
    expect(await odds(HERESY, {})).toMatch(/^1–2 +Survived +1\/3 +33\.3%$/m);
  });
});

describe('roll', () => {
  test('follows a chain of rolls to its outcome', async () => {
    expect(await rolled('mousillon', '2,3 6 1,4 2')).toEqual({
      rolls: [
        { table: 'Serious Injuries', faces: [2, 3], total: 23, result: 'Arm Wound' },
        { table: 'Arm Wound', faces: [6], total: 6, result: 'Plague' },
        { table: 'Plague Effects', faces: [1, 4], total: 5, result: 'Weakened' },
        { table: 'Weakened', faces: [2], total: 2, result: '−1 S' },
      ],
      outcome: ['Weakened (−1 S)'],
      next: null,
    });
  });

  test('names what comes next when the dice run out, and stops at a question', async () => {
    expect((await rolled('mousillon', '1,4')).next).toBe('Roll 2 D6 for Plague Effects.');
    expect(await rolled('mousillon', '5,6 2')).toMatchObject({
      outcome: [],
      next: expect.stringMatching(/^Who felled them\?/),
    });
  });

  test('takes a drawn battle unless --lost, and puts --modifier on the main roll alone', async () => {
    expect((await rolled(CRUSADE, '3,4')).next).toBeNull();
    const { rolls, outcome } = await rolled(CRUSADE, '3,4 2', { lost: true, modifier: -2 });
    expect(rolls.map(({ total, result }) => `${total} ${result}`)).toEqual([
      '5 Badly Wounded',
      '2 Captured: Mission 2',
    ]);
    expect(outcome).toEqual(['Badly Wounded (−1 W in their next game)', 'Held by the enemy: Mission 2']);
  });

  test('rolls for itself when given no dice', async () => {
    const faces = await Promise.all(
      Array.from({ length: 200 }, async () => (await rolled(HERESY, '')).rolls[0].faces[0]),
    );
    expect(new Set(faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test.each([
    ['mousillon', '1,7', {}, 'A D6 has no 7.'],
    ['mousillon', '0,1', {}, 'A D6 has no 0.'],
    ['mousillon', '23', {}, 'Serious Injuries takes 2 D6, written like 1,2, and "23" is not that.'],
    ['mousillon', '4,4 3', {}, 'This needs 1 roll, so 3 is left over.'],
    ['mousillon', '', { role: 'king' }, 'Mousillon has no role "king". It has hero, henchman and hired-sword.'],
    [CRUSADE, '', { set: ['dice'] }, '--set takes SETTING=VALUE, not "dice".'],
    [CRUSADE, '', { set: ['die=D12'] }, 'has no setting "die"'],
    ['chess', '', {}, '"chess" is neither a rules file nor a built-in game'],
  ])('refuses %s %s %j', (game, dice, options, message) =>
    expect(rolled(game, dice, options)).rejects.toThrow(message),
  );
});

describe('the command', () => {
  const command = (line) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'src-main/cli/main.ts', ...line.split(' ')], { encoding: 'utf8' });

  test('reads its options, a negative modifier among them', () => {
    const { status, stdout } = command(`roll ${CRUSADE} 9 5 --modifier -2 --set dice=D12 --lost --json`);
    expect([status, JSON.parse(stdout).rolls.map(({ total }) => total)]).toEqual([0, [7, 5]]);
  });

  test('puts an error on standard error as one plain message, with status 1', () => {
    expect(command('roll mousillon 1,7')).toMatchObject({ status: 1, stdout: '', stderr: 'A D6 has no 7.\n' });
  });
});
