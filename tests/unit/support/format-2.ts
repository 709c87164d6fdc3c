import { readFile } from 'node:fs/promises';
import { GAMES } from './format-1.ts';

export const CAMPAIGNS = [...GAMES, 'updated', 'next-season'];

export const sample = (name) => readFile(new URL(`../../samples/format-2/${name}.json`, import.meta.url), 'utf8');
