import { Chance } from '../../scripts/play/chance.ts';
import { playOut } from '../../scripts/play/seat.ts';
import { localDay } from '../../shared/base/words.ts';
import { gamesOf } from '../../shared/model/fixtures.ts';
import { characterOf, forceOf, type State } from '../../shared/model/state.ts';
import { fixtureDraft } from '../../shared/planning/fixture-draft.ts';
import { summaryOf } from '../../shared/play/run.ts';
import type { Prompt } from '../../shared/rules/prompts.ts';
import type { App } from './bench.ts';

/** Two results of Mousillon's Serious Injuries that follow a first die of 2, by the second. */
export const INJURIES = [
  { face: '6', title: 'Chest Wound' },
  { face: '2', title: 'Leg Broken' },
];
const UNHURT = [4, 4];

function harmlessAnswer(prompt: Prompt, chance: Chance) {
  if (prompt.kind === 'dice') return prompt.sides.map((sides) => chance.between(Math.ceil(sides / 2), sides));
  return prompt.kind === 'choice' ? prompt.options[0].value : prompt.kind === 'tick' || 5;
}

/**
 * The games that were planned last, ready to record, with one hero of each side fallen. The first force's game
 * comes first, and its own side first in that. Its hero's leg is broken, and every other is unhurt.
 */
export function tonightsBattles(state: State) {
  const [watched] = state.campaign.forces;
  const watchedFirst = (forces: string[]) => (forces.includes(watched) ? 0 : 1);
  const games = gamesOf(state).sort((a, b) => watchedFirst(a.forces) - watchedFirst(b.forces));
  const chance = new Chance(1);
  return games.map((game) => {
    const draft = fixtureDraft(state, game, { today: localDay(new Date()), now: new Date().toISOString() });
    const battle = draft.request.battle!;
    battle.sides.sort((a, b) => watchedFirst([a.force!]) - watchedFirst([b.force!]));
    const sides = battle.sides.map((side, index) => {
      side.result = index === 0 ? 'win' : 'loss';
      const heroes = side.fielded.map((id) => characterOf(state, id)).filter(({ role }) => role === 'hero');
      const hero = heroes.find(({ marks }) => !marks.some(({ lasts }) => lasts)) ?? heroes[0];
      if (hero) battle.casualties[hero.id] = 1;
      return { force: forceOf(state, side.force!), hero, path: '' };
    });
    const { parts } = playOut(state, draft, (prompt) => {
      const side = sides.find(({ hero, path }) => !path && prompt.path.startsWith(`casualty:${hero?.id}/`));
      if (!side) return harmlessAnswer(prompt, chance);
      side.path = prompt.path;
      return side.force.id === watched ? [2, 2] : UNHURT;
    });
    return { draft, sides, seen: summaryOf(parts) };
  });
}

export type ReadyBattle = ReturnType<typeof tonightsBattles>[number];

export const begin = (app: App, campaign: string, { draft }: Pick<ReadyBattle, 'draft'>) =>
  app.call('editDraft', { campaign, slot: draft.slot, batch: 'begin', start: draft, edits: [] });

export const dieOf = (hero: { name: string }, die: number) =>
  `.die[aria-label="${hero.name}, Serious Injuries, die ${die}"]`;
