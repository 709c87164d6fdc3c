import { sum } from 'd3-array';
import { mapping, type Work } from '../base/work.ts';
import { pictureUrls } from '../journal/pictures.ts';
import { storiesIn, storiesOf } from '../journal/stories.ts';
import { changesSince } from './changes-since.ts';
import { memorialCard, memorialsOf } from './memorials.ts';
import { section, type Block, type Report } from './model.ts';
import { merits, nextGames } from './nights.ts';
import { whenText, type ReportContext } from './context.ts';
import { picturesFor } from './pictures.ts';
import { placesSection } from './places.ts';
import { blocksOf, type Sections } from './sections.ts';
import { rosters, chartedStandings } from './status-sheet.ts';
import { battleInBrief, battlesIn, storyBlocks } from './telling.ts';
import { toDo } from './to-do.ts';
import { pocketPieces } from './writers/pocket.ts';

/** Chat services refuse a file that is much larger. */
export const MAX_POCKET_BYTES = 8_000_000;

const RECENT = { battles: 6, dispatches: 3, fallen: 10 };

/** The latest battles and dispatches, latest first. */
function recentStories({ history, fold, subject }: ReportContext): Block[] {
  const stories = storiesOf(history);
  const dispatches = fold.entries.flatMap((entry) => storiesIn(history, entry)).filter(({ battle }) => !battle);
  const battles = battlesIn(fold).slice(-RECENT.battles).reverse();
  return [
    ...section(
      'Dispatches',
      ...dispatches
        .slice(-RECENT.dispatches)
        .reverse()
        .flatMap((story) => storyBlocks(fold.state, story)),
    ),
    ...section(
      'Recent battles',
      ...battles.flatMap((fought) => battleInBrief(fold, fought, stories, subject.shows('notes'))),
    ),
  ];
}

/** No fewer than it has in UTF-8, where no UTF-16 unit takes more than three. */
const mostBytesOf = (text: string): number => text.length + 2 * text.replace(/[\0-\x7f]+/g, '').length;

function* latelyFallen({ fold, subject: { world } }: ReportContext): Work<Block[]> {
  const cards = (yield* memorialsOf(fold)).slice(0, RECENT.fallen).map((one) => memorialCard(world, one));
  return section('The fallen', cards.length > 0 && { kind: 'cards', cards });
}

function* sectionsOf(context: ReportContext): Sections {
  const { fold, subject } = context;
  yield chartedStandings(context);
  yield nextGames(subject);
  yield toDo(subject.world);
  yield merits(subject);
  yield changesSince(context);
  if (subject.shows('places')) yield placesSection(fold);
  yield recentStories(context);
  yield rosters(subject, true);
  if (subject.shows('fallen')) yield latelyFallen(context);
}

/** All that a player wants between club nights, with as many of its pictures as there is room for. */
export function* pocketReport(context: ReportContext): Work<Report> {
  const { world, rules } = context.subject;
  const blocks = yield* blocksOf(sectionsOf(context));
  const report = {
    title: world.campaign.name,
    what: 'Pocket edition',
    setting: whenText(context),
    look: rules.look,
    blocks,
  };
  const room = MAX_POCKET_BYTES - sum(yield* mapping(yield* pocketPieces(report), mostBytesOf));
  return { ...report, pictures: yield* picturesFor(blocks, pictureUrls(context.history.journal), room) };
}
