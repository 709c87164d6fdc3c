import { readFile } from 'node:fs/promises';

export const GAMES = ['mordheim', 'heroes-and-villains', 'crusade-40k', 'necromunda-2026', 'trench-crusade'];
export const CAMPAIGNS = [...GAMES, 'updated', 'next-season'];

export const sample = (name) => readFile(new URL(`../../samples/format-3/${name}.json`, import.meta.url), 'utf8');
