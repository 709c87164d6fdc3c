import { refuse } from '../base/refusal.ts';
import { series } from '../base/words.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { basedOnItself } from './revisions.ts';

/** What New campaign says of a game, which is known without loading it. */
interface Shelved extends Pick<RuleSet, 'id' | 'name' | 'text'> {
  load(): Promise<RuleSet>;
}

export const SHELF: Shelved[] = [
  {
    id: 'crusade-of-vengeance',
    name: 'Crusade of Vengeance',
    text: 'Warhammer 40,000, 6th edition. Characters are wounded, captured and rescued.',
    load: async () => (await import('./crusade-of-vengeance.ts')).crusadeOfVengeance,
  },
  {
    id: 'mousillon',
    name: 'Mousillon',
    text: 'Mordheim in the City of Lost Souls, with its own injuries, duels and the plague.',
    load: async () => (await import('./mousillon.ts')).mousillon,
  },
  {
    id: 'heroes-and-villains',
    name: 'Heroes and Villains',
    text: 'The Horus Heresy, first edition. Heroes advance, carry relics and fall, warzone by warzone.',
    load: async () => (await import('./heroes-and-villains/index.ts')).heroesAndVillains,
  },
  {
    id: 'mordheim',
    name: 'Mordheim',
    text: 'The core campaign: injuries, experience, exploration, wyrdstone and trading.',
    load: async () => (await import('./mordheim/index.ts')).mordheim,
  },
  {
    id: 'crusade-40k',
    name: 'Warhammer 40,000 Crusade',
    text: '10th edition, from fan transcriptions. Units earn ranks, honours and scars.',
    load: async () => (await import('./crusade-40k/index.ts')).crusade40k,
  },
  {
    id: 'necromunda-2026',
    name: 'Necromunda (2026)',
    text: 'The 2026 edition’s territory campaign and six Houses, from fan transcriptions.',
    load: async () => (await import('./necromunda-2026/index.ts')).necromunda,
  },
  {
    id: 'trench-crusade',
    name: 'Trench Crusade',
    text: 'Version 1.0.2, from fan transcriptions: six factions, trauma, promotions, exploration and glory.',
    load: async () => (await import('./trench-crusade/index.ts')).trenchCrusade,
  },
];

export const shelved = (id: string): Shelved | undefined => SHELF.find((game) => game.id === id);

export function refuseGame(id: string): never {
  return refuse(`There is no built-in game "${id}". There are ${series(SHELF.map((game) => game.id))}.`);
}

/** A built-in game as a campaign starts with it, noting what it is based on. */
export const asStarted = (rules: RuleSet): RuleSet => ({ ...rules, basedOn: basedOnItself(rules) });

export const loadGame = async (id: string): Promise<RuleSet> => asStarted(await (shelved(id) ?? refuseGame(id)).load());
