import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { repeatSharer } from '../../../src-main/storage/repeats.ts';

const journalOf = async (game) =>
  JSON.parse(await readFile(new URL(`../../samples/format-1/${game}.muster.json`, import.meta.url), 'utf8')).journal;

test.each(['mousillon', 'heroes-and-villains'])('sharing repeats changes no word of a %s journal', async (game) => {
  const shared = (await journalOf(game)).map(repeatSharer());
  expect(shared).toStrictEqual(await journalOf(game));
  const lines = shared.flatMap(({ content }) => content.parts).flatMap(({ lines }) => lines);
  expect(new Set(lines).size).toBeLessThan(lines.length);
});
