import type { RuleSet } from '../model/rule-set.ts';
import { asStarted, refuseGame, SHELF } from './shelf.ts';

// Every game at once, for scripts and tests. The app takes one from the shelf when it is needed.

export const builtIn: RuleSet[] = await Promise.all(SHELF.map((game) => game.load()));

export const builtInRules = (id: string): RuleSet =>
  asStarted(builtIn.find((game) => game.id === id) ?? refuseGame(id));
