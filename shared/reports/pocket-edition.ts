import type { Work } from '../base/work.ts';
import { pictureUrls } from '../journal/pictures.ts';
import { storiesIn, storiesOf } from '../journal/stories.ts';
import { memorialCard, memorialsOf } from './memorials.ts';
import { section, type Block, type Report } from './model.ts';
import { merits, nextGames } from './nights.ts';
import { whenText, type Occasion } from './occasion.ts';
import { picturesFor } from './pictures.ts';
import { placesSection } from './places.ts';
import { rosters, standings } from './status-sheet.ts';
import { battleInBrief, battlesIn, storyBlocks } from './telling.ts';
import { toDo } from './to-do.ts';
import { trendsOf } from './trend.ts';
import { pocketOf } from './writers/pocket.ts';

/** Chat services refuse a file that is much larger. */
export const MAX_POCKET_BYTES = 8_000_000;

const RECENT = { battles: 6, dispatches: 3, fallen: 10 };

/** The latest battles and dispatches, latest first. */
function recentStories({ history, fold, subject }: Occasion): Block[] {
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

/** All that a player wants between club nights, with as many of its pictures as there is room for. */
export function* pocketReport(occasion: Occasion, changes: Block[]): Work<Report> {
  const { history, fold, subject } = occasion;
  const { world, rules, shows } = subject;
  const [chart] = shows('chart') ? yield* trendsOf(history, fold) : [];
  const fallen = shows('fallen') ? memorialsOf(fold).slice(0, RECENT.fallen) : [];
  const blocks = [
    ...standings(subject, chart),
    ...nextGames(subject),
    ...(yield* toDo(world)),
    ...merits(subject),
    ...changes,
    ...(shows('places') ? placesSection(fold) : []),
    ...recentStories(occasion),
    ...(yield* rosters(subject, true)),
    ...section(
      'The fallen',
      fallen.length > 0 && { kind: 'cards', cards: fallen.map((one) => memorialCard(world, one)) },
    ),
  ];
  const report = {
    title: world.campaign.name,
    what: 'Pocket edition',
    setting: whenText(occasion),
    look: rules.look,
    blocks,
  };
  yield;
  const room = MAX_POCKET_BYTES - mostBytesOf(pocketOf(report));
  return { ...report, pictures: picturesFor(blocks, pictureUrls(history.journal), room) };
}
