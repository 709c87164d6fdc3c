import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { act, battle, force, recruit } from '../../../scripts/play/moves.ts';
import { rulesSchema, SCHEMA_FILE } from '../../../scripts/rules-schema.ts';
import { soundRules } from '../../../shared/journal/rules-file.ts';
import { ALLOWED_CALLS } from '../../../shared/rules/functions.ts';
import { Game } from '../support/game.ts';

const manual = readFileSync('docs/rules-file.md', 'utf8');
const examples = [...manual.matchAll(/```json\r?\n(.*?)```/gs)].map(([, text]) => JSON.parse(text));
const upTo = (count) => soundRules(Object.assign({}, ...examples.slice(0, count)));

test('the JSON Schema is current: run `npm run schema` if not', () => {
  expect(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'))).toEqual(rulesSchema());
});

test('each example of the manual loads on top of those before it', () => {
  expect(examples.map((_, at) => upTo(at + 1).name)).toEqual(Array(6).fill('Alley Fights'));
});

test('the examples play as the manual says', () => {
  const gang = [
    force('Rats', 'Ann'),
    recruit('Rats', 'Ash', { stats: '5 4' }),
    recruit('Rats', 'Bo', { role: 'thug', items: 'Club' }),
  ];
  const game = Game.of(upTo(4), ...gang).play(act('Bo', 'beg', 6));
  game.play(battle({ win: ['Cats'], loss: ['Rats'], fell: { Ash: [2, 1], Bo: [1] } }));
  expect([game.count('Rats', 'coin'), game.stat('Ash', 'WS'), game.items('Rats')]).toEqual([40, 5, ['Club']]);
});

test('a gang with 20 coins may beg, and one with 30 may not', () => {
  const game = Game.of(upTo(5), force('Rats', 'Ann'), recruit('Rats', 'Ash', {})).play(act('Ash', 'beg'));
  expect(game.count('Rats', 'coin')).toBe(30);
  expect(game.obstacle(act('Ash', 'beg'))).toMatch(/beg/i);
});

test('the reference names every kind of step and every function', () => {
  const kinds = [...JSON.stringify(rulesSchema()).matchAll(/"do":\{"type":"string","const":"(\w+)"/g)];
  expect(kinds.length).toBeGreaterThan(20);
  for (const [, kind] of kinds) expect(manual).toContain(`\n| \`${kind}\``);
  for (const name of ALLOWED_CALLS) expect(manual).toContain(`${name}(`);
});
