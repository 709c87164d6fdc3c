import { readFile, readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { deed, settle } from '../../../scripts/play/moves.ts';
import { markText } from '../../../shared/model/condition.ts';
import { Evaluator } from '../../../shared/rules/evaluator.ts';
import { allMatters, playersOwing } from '../../../shared/rules/matters.ts';
import { builtIn } from '../../../shared/rulesets/index.ts';
import { annaRolls, drew, heresy, mordheim } from '../support/armies.ts';

const MASCULINE = /\b(?:he|him|his|himself)\b/i;

/** These read what people paste, so they list every pronoun. A line that has "her" too is such a list. */
const isPronounList = (file, line) => file.startsWith('shared/import/') && /\b(?:her|she)\b/i.test(line);

async function masculineLinesIn(folder) {
  const names = (await readdir(folder, { recursive: true })).filter((name) => /\.(?:ts|svelte|html|md)$/.test(name));
  expect(names).not.toEqual([]);
  const found = [];
  for (const name of names) {
    const file = `${folder}/${name.replaceAll('\\', '/')}`;
    const lines = (await readFile(file, 'utf8')).split('\n');
    const wrong = lines.filter((line) => MASCULINE.test(line) && !isPronounList(file, line));
    found.push(...wrong.map((line) => `${file}: ${line.trim()}`));
  }
  return found;
}

test.each(builtIn)('nobody is “he” by default in the rules of $name', (rules) => {
  const lines = JSON.stringify(rules, null, 1).split('\n');
  expect(lines.filter((line) => MASCULINE.test(line))).toEqual([]);
});

test.each(['src-renderer', 'src-main', 'shared', 'docs'])('nobody is “he” by default in %s', async (folder) => {
  expect(await masculineLinesIn(folder)).toEqual([]);
});

test('a to-do is owed by its own player, and a captive’s by the captor’s player too', () => {
  const evaluator = new Evaluator(mordheim().play(annaRolls(61)).state);
  const owing = (kind) =>
    allMatters(evaluator)
      .filter(({ rule }) => rule.id === kind)
      .map((open) => playersOwing(evaluator, open).map(({ name }) => name));
  expect(owing('captive')).toEqual([['Rita', 'Bill']]);
  expect(owing('exploration')).toEqual([['Rita'], ['Bill']]);
});

test('adjusting a named counter asks only for its new figure', () => {
  const game = mordheim();
  const adjust = deed({ kind: 'hand', subject: game.get('Reds').id, move: 'setCounter', counter: 'gold' }, 77);
  expect(game.play(adjust).get('Reds').counters.gold).toBe(77);
});

test('a roll whose book row nobody has typed reads as waiting for the book', () => {
  const game = heresy().play(drew(), settle('Anna', 'advance', 'roll', 'Melee', 4, { 'No book to hand': true }));
  expect(game.get('Anna').marks.map((mark) => markText(game.state.campaign.rules, mark))).toEqual([
    'Melee Advance, rolled 4 (waiting for the book)',
  ]);
});
