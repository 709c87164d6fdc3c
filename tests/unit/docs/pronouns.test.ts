import { readFile, readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { builtIn } from '../../../shared/rulesets/index.ts';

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
