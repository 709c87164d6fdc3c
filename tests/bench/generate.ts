import { Autoplay } from '../../scripts/play/autoplay.ts';
import { Seat } from '../../scripts/play/seat.ts';
import { forceOf, livingOf } from '../../shared/model/state.ts';
import type { Draft } from '../../shared/play/request.ts';
import { obstacle, run } from '../../shared/play/run.ts';
import { launch } from '../e2e/launch.ts';

export const SIZES = {
  usual: { forces: 12, biggest: 15, battles: 100 },
  large: { forces: 120, biggest: 200, battles: 1000 },
};
const FORCE_SIZE = 15;

/** Answers every waiting prompt at once, round after round, as a force of 200 has many. */
function answerAll({ seat, answer }: Autoplay, draft: Draft) {
  for (;;) {
    const outcome = run(seat.state, draft);
    const open = outcome.waiting.filter(({ problem }) => !problem);
    if (open.length === 0) return outcome;
    for (const prompt of open) draft.inputs[prompt.path] = answer(prompt, outcome)!;
  }
}

/** A force's business and its replacements, as one step. Whatever the rules refuse is left out. */
async function tidyUp(play: Autoplay, force: string, size: number) {
  const { seat } = play;
  const short = size - livingOf(seat.state, forceOf(seat.state, force)).length;
  const recruits = Array.from({ length: short }, () => play.recruit(force));
  const draft = seat.draft([...play.settlements(force), ...play.errands(force), ...recruits]);
  let outcome = answerAll(play, draft);
  while (obstacle(outcome)) {
    const refused = outcome.sections
      .filter(({ waiting, problems }) => waiting || problems.length > 0)
      .map(({ key }) => key);
    draft.request.deeds = draft.request.deeds.filter(({ key }) => !refused.includes(key));
    outcome = answerAll(play, draft);
  }
  if (outcome.parts.length > 0) await seat.record(draft);
}

/** Plays a Mousillon campaign, the heaviest of the games, through the built service. The first force is the biggest. */
export async function generate(dataDir: string, { forces, biggest, battles }, seed: number) {
  const app = await launch(['--data', dataDir]);
  try {
    const play = new Autoplay(await Seat.found(app.call, 'Benchmark', 'mousillon'), seed);
    const sizes = new Map();
    for (let count = 0; count < forces; count++) {
      const size = count === 0 ? biggest : FORCE_SIZE;
      sizes.set(await play.addForce(size), size);
    }
    for (let count = 0; count < battles; count++) {
      const [first, second] = play.twoForces().map(({ id }) => id);
      const battle = play.seat.draft([], play.battleBetween(first, second));
      answerAll(play, battle);
      await play.seat.record(battle);
      for (const force of [first, second]) await tidyUp(play, force, sizes.get(force));
    }
  } finally {
    await app.stop();
  }
}
