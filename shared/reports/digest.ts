import { max } from 'd3-array';
import { refuse } from '../base/refusal.ts';
import { dayText, localDay } from '../base/words.ts';
import { foldAll } from '../journal/fold.ts';
import { storiesOf } from '../journal/stories.ts';
import { section, type Report } from './model.ts';
import { isBattle } from './moments.ts';
import { nextGames } from './nights.ts';
import type { ReportContext } from './context.ts';
import { standings } from './status-sheet.ts';
import { battleInBrief, battlesIn, storyBlocks } from './telling.ts';

function spanText(first: string, last: string): string {
  return first === last ? `Club night of ${dayText(last)}` : `${dayText(first)} to ${dayText(last)}`;
}

/**
 * One evening or any span of days: its battles and stories, its dispatches, the standings, and the next games. An
 * evening has the dispatches since the one before.
 */
export function digest({ history, request, fold, subject }: ReportContext): Report {
  const all = battlesIn(fold);
  const stories = storiesOf(history);
  // A battle's date is the club's own, so a moment must be read by the club's clock to compare with it.
  const written = stories.flatMap((story) => (story.battle ? [] : { story, on: localDay(new Date(story.at)) }));
  const days = [...new Set(all.map(({ battle }) => battle.date))].sort();
  const { from } = request;
  const latest = from ? max([from, ...days, ...written.map(({ on }) => on)]) : days.at(-1);
  const day = request.day ?? latest ?? refuse('There is no battle to report yet.');
  const first = from ?? day;
  if (first > day) refuse(`${dayText(first)} comes after ${dayText(day)}.`);
  const isLatest = days.every((other) => other <= day);
  const previous = days.findLast((other) => other < day) ?? '';
  const isCovered = (on: string): boolean =>
    from ? on >= from && on <= day : on > previous && (isLatest || on <= day);
  const battles = all.filter(({ battle }) => battle.date >= first && battle.date <= day);
  const dispatches = written.filter(({ on }) => isCovered(on)).map(({ story }) => story);
  if (battles.length === 0 && !from) refuse(`No battle was fought on ${dayText(day)}.`);
  if (battles.length + dispatches.length === 0) refuse('No battle was fought in those days, and no dispatch written.');

  // A battle of a later day may have been typed in before one of these days, and must not count.
  const last = all.findLast(({ battle }) => battle.date <= day)?.entry;
  const upToLast = fold.entries.slice(0, last ? fold.entries.indexOf(last) + 1 : fold.entries.findIndex(isBattle));
  const byThen = upToLast.filter(({ content }) => (content.request?.battle?.date ?? day) <= day);
  const world = (isLatest ? fold : foldAll(history.origin, byThen, history.folds)).state;

  const briefs = battles.map((fought) => battleInBrief(fold, fought, stories, subject.shows('notes')));
  const blocks = [
    ...section('The battles', ...briefs.flat()),
    ...section('Dispatches', ...dispatches.flatMap((story) => storyBlocks(world, story))),
    ...standings({ ...subject, world, rules: world.campaign.rules }),
    ...(isLatest ? nextGames(subject) : []),
  ];
  const { name, periods } = world.campaign;
  return { title: name, what: spanText(first, day), setting: periods.at(-1), blocks };
}
