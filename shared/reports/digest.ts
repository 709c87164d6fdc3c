import { refuse } from '../base/refusal.ts';
import { dayText, localDay } from '../base/words.ts';
import { foldAll } from '../journal/fold.ts';
import { storiesOf } from '../journal/stories.ts';
import { section, type Report } from './model.ts';
import { nextGames } from './nights.ts';
import type { ReportContext } from './context.ts';
import { standings } from './status-sheet.ts';
import { battleInBrief, battlesIn, storyBlocks } from './telling.ts';

/** One evening: its battles and stories, the dispatches since the evening before, the standings, and the next games. */
export function digest({ history, request, fold, subject }: ReportContext): Report {
  const all = battlesIn(fold);
  const days = [...new Set(all.map(({ battle }) => battle.date))].sort();
  const day = request.day ?? days.at(-1) ?? refuse('There is no battle to report yet.');
  const battles = all.filter(({ battle }) => battle.date === day);
  const last = battles.at(-1)?.entry ?? refuse(`No battle was fought on ${dayText(day)}.`);
  const isLatest = day === days.at(-1);
  // A battle of a later day may have been typed in before one of this day, and must not count.
  const upToLast = fold.entries.slice(0, fold.entries.indexOf(last) + 1);
  const thatNight = upToLast.filter(({ content }) => (content.request?.battle?.date ?? day) <= day);
  const then = isLatest ? fold : foldAll(history.origin, thatNight, history.folds);
  const world = then.state;

  const stories = storiesOf(history);
  const previous = days[days.indexOf(day) - 1] ?? '';
  const isOfThisNight = (written: string): boolean => written > previous && (isLatest || written <= day);
  // A battle's date is the club's own, so a moment must be read by the club's clock to compare with it.
  const dispatches = stories.filter(({ battle, at }) => !battle && isOfThisNight(localDay(new Date(at))));
  const briefs = battles.map((fought) => battleInBrief(fold, fought, stories, subject.shows('notes')));
  const blocks = [
    ...section('The battles', ...briefs.flat()),
    ...section('Dispatches', ...dispatches.flatMap((story) => storyBlocks(world, story))),
    ...standings({ ...subject, world, rules: world.campaign.rules }),
    ...(isLatest ? nextGames(subject) : []),
  ];
  const { name, periods } = world.campaign;
  return { title: name, what: `Club night of ${dayText(day)}`, setting: periods.at(-1), blocks };
}
