import { refuse } from '../base/refusal.ts';
import { listed } from '../base/words.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { crusadeOfVengeance } from './crusade-of-vengeance.ts';
import { heroesAndVillains } from './heroes-and-villains/index.ts';
import { mordheim } from './mordheim/index.ts';
import { mousillon } from './mousillon.ts';
import { basedOnItself } from './revisions.ts';

export const builtIn: RuleSet[] = [crusadeOfVengeance, mousillon, heroesAndVillains, mordheim];

/** A built-in game as a campaign starts with it, noting what it is based on. */
export function builtInRules(id: string): RuleSet {
  const ids = builtIn.map((rules) => rules.id);
  const rules =
    builtIn.find((game) => game.id === id) ?? refuse(`There is no built-in game "${id}". There are ${listed(ids)}.`);
  return { ...rules, basedOn: basedOnItself(rules) };
}
