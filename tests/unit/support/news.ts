import { backdropOf } from '../../../shared/story/backdrop.ts';
import { newsOf } from '../../../shared/story/news.ts';
import { runTogether } from '../../../shared/story/sentences.ts';

/** The news of a game's latest entries, told together. */
export function news(game, count = 1) {
  const [fold] = game.history.folds;
  const occurrences = fold.entries.slice(-count).map(({ content }) => ({ ...content.request, parts: content.parts }));
  return runTogether(newsOf(backdropOf(fold), occurrences).byForce.flatMap(({ sentences }) => sentences));
}
