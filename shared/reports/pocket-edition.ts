import { pictureUrls } from '../journal/pictures.ts';
import { storiesIn, storiesOf } from '../journal/stories.ts';
import { livingOf } from '../model/state.ts';
import { changesSince } from './changes-since.ts';
import { memorialCard, memorialsOf } from './memorials.ts';
import { section, type Block, type Report } from './model.ts';
import { merits, nextGames } from './nights.ts';
import { whenText, type ReportContext } from './context.ts';
import { picturesFor } from './pictures.ts';
import { placesSection } from './places.ts';
import { reminderBlocks, termsHeld } from './reminders.ts';
import { rosters, chartedStandings } from './status-sheet.ts';
import { battleInBrief, battlesIn, storyBlocks } from './telling.ts';
import { toDo } from './to-do.ts';
import { pocketOf } from './writers/pocket.ts';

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

function latelyFallen({ fold, subject: { world } }: ReportContext): Block[] {
  const cards = memorialsOf(fold)
    .slice(0, RECENT.fallen)
    .map((one) => memorialCard(world, one));
  return section('The fallen', cards.length > 0 && { kind: 'cards', cards });
}

/** All that a player wants between club nights, with as many of its pictures as there is room for. */
export function pocketReport(context: ReportContext): Report {
  const { fold, subject } = context;
  const { world, rules, shows } = subject;
  const holders = subject.forces.flatMap((force) => [force, ...livingOf(world, force)]);
  const blocks = [
    ...chartedStandings(context),
    ...nextGames(subject),
    ...toDo(world),
    ...merits(subject),
    ...changesSince(context),
    ...(shows('places') ? placesSection(fold) : []),
    ...recentStories(context),
    ...rosters(subject, true),
    ...reminderBlocks(rules, termsHeld(subject, holders)),
    ...(shows('fallen') ? latelyFallen(context) : []),
  ];
  const report = {
    title: world.campaign.name,
    what: 'Pocket edition',
    setting: whenText(context),
    look: rules.look,
    blocks,
  };
  const room = MAX_POCKET_BYTES - new TextEncoder().encode(pocketOf(report)).length;
  return { ...report, pictures: picturesFor(blocks, pictureUrls(context.history.journal), room) };
}
