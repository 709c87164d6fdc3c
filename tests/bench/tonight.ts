import { least } from 'd3-array';
import { Chance } from '../../scripts/play/chance.ts';
import { playOut } from '../../scripts/play/seat.ts';
import { localDay } from '../../shared/base/words.ts';
import { gamesOf } from '../../shared/model/fixtures.ts';
import type { Force } from '../../shared/model/holders.ts';
import { characterOf, forceOf, type State } from '../../shared/model/state.ts';
import { fixtureDraft } from '../../shared/planning/fixture-draft.ts';
import { playerOwning } from '../../shared/play/parties.ts';
import { withBattle } from '../../shared/play/redrafting.ts';
import type { Draft } from '../../shared/play/request.ts';
import { isPrompt, run, summaryOf } from '../../shared/play/run.ts';
import { ableOf } from '../../shared/play/sides.ts';
import type { Prompt } from '../../shared/rules/prompts.ts';
import type { App, Bench } from './bench.ts';

function harmlessAnswer(prompt: Prompt, chance: Chance) {
  if (prompt.kind === 'dice') return prompt.sides.map((sides) => chance.between(Math.ceil(sides / 2), sides));
  return prompt.kind === 'choice' ? prompt.options.find(({ barred }) => !barred)!.value : prompt.kind === 'tick' || 5;
}

/** Those who could play only against a rule, as with an advance still to take, stay behind. */
function benchBarred(state: State, draft: Draft) {
  const isOverride = (prompt: Prompt) => prompt.kind === 'tick' && prompt.override;
  const barred = run(state, draft).sections.filter(({ shown }) => shown.filter(isPrompt).some(isOverride));
  for (const side of draft.request.battle!.sides) {
    side.benched = side.fielded.filter((id) => barred.some(({ part }) => part.who?.id === id));
    side.fielded = side.fielded.filter((id) => !side.benched!.includes(id));
  }
}

/**
 * The games that were planned last, ready to record, with one hero of each side fallen. The first force's game
 * comes first, and its own side first in that. Its hero has the last of the game's injuries, and every other is unhurt.
 */
export function tonightsBattles({ state, game: { role, unhurt, firstDice, injuries } }: Pick<Bench, 'state' | 'game'>) {
  const [watched] = state.campaign.forces;
  const watchedFirst = (forces: string[]) => (forces.includes(watched) ? 0 : 1);
  const games = gamesOf(state).sort((a, b) => watchedFirst(a.forces) - watchedFirst(b.forces));
  const chance = new Chance(1);
  return games.map((game) => {
    const draft = fixtureDraft(state, game, { today: localDay(new Date()), now: new Date().toISOString() });
    benchBarred(state, draft);
    const battle = draft.request.battle!;
    battle.sides.sort((a, b) => watchedFirst([a.force!]) - watchedFirst([b.force!]));
    const sides = battle.sides.map((side, index) => {
      side.result = index === 0 ? 'win' : 'loss';
      const heroes = side.fielded.map((id) => characterOf(state, id)).filter((one) => one.role === role);
      const hero = least(heroes, ({ marks }) => (marks.some(({ lasts }) => lasts) ? Infinity : marks.length))!;
      if (hero) battle.casualties[hero.id] = 1;
      return { force: forceOf(state, side.force!), hero, path: '' };
    });
    const dice = sides.map(({ force }) => (force.id === watched ? [...firstDice, +injuries[1].face] : [...unhurt]));
    const { parts } = playOut(state, draft, (prompt) => {
      const at = sides.findIndex(({ hero }) => prompt.path.startsWith(`casualty:${hero?.id}/`));
      if (prompt.kind !== 'dice' || !dice[at]?.length) return harmlessAnswer(prompt, chance);
      sides[at].path ||= prompt.path;
      return dice[at].splice(0, prompt.sides.length);
    });
    return { draft, sides, seen: summaryOf(parts) };
  });
}

export type ReadyBattle = ReturnType<typeof tonightsBattles>[number];

export const begin = (app: App, campaign: string, { draft }: Pick<ReadyBattle, 'draft'>) =>
  app.call('editDraft', { campaign, slot: draft.slot, batch: 'begin', start: draft, edits: [] });

/** The die that chooses between the game's two injuries. */
export const dieOf = ({ game }: Bench, hero: { name: string }) =>
  `.die[aria-label^="${hero.name}, "] >> nth=${game.firstDice.length}`;

/** A battle with only what one side can say of it. */
export function reportedBy(state: State, { player }: Force, draft: Draft): Draft {
  const isOwn = (id?: string) => playerOwning(state, id) === player;
  const sections = run(state, draft).sections.filter(({ part }) => isOwn(part.who?.id));
  const paths = sections.flatMap(({ shown }) => shown.filter(isPrompt)).map(({ path }) => path);
  const inputs = Object.entries(draft.inputs).filter(([path]) => paths.includes(path));
  const { casualties, sides } = draft.request.battle!;
  const known = {
    casualties: Object.fromEntries(Object.entries(casualties).filter(([id]) => isOwn(id))),
    sides: sides.map((side) =>
      isOwn(side.force) ? side : { ...side, fielded: ableOf(state, forceOf(state, side.force!)), benched: [] },
    ),
  };
  const report = { ...withBattle(draft, known), inputs: Object.fromEntries(inputs) };
  // Against the enemy's whole force, an underdog may be asked more than in the battle as it was fought.
  const chance = new Chance(1);
  for (;;) {
    const asked = run(state, report).sections.find(({ waiting, part }) => waiting && isOwn(part.who?.id));
    if (!asked) return report;
    const prompt = asked.shown.at(-1) as Prompt;
    report.inputs[prompt.path] = harmlessAnswer(prompt, chance);
  }
}
