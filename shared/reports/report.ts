import { refuse } from '../base/refusal.ts';
import { capitalised } from '../base/words.ts';
import type { History } from '../journal/history.ts';
import { pictureUrls } from '../journal/pictures.ts';
import { storiesOf } from '../journal/stories.ts';
import { characterWord, sheetTitle } from '../model/flavour.ts';
import { forcesOf, hasWithdrawn, livingIn, livingOf, membersOf } from '../model/state.ts';
import { battleReport } from './battle-report.ts';
import { changesSince } from './changes-since.ts';
import { digest } from './digest.ts';
import { characterCards, forceSheet } from './force-sheet.ts';
import { memorialCard, memorialsOf } from './memorials.ts';
import { dotted, paragraph, type Block, type Report } from './model.ts';
import { foldAt, momentNamed, momentsOf } from './moments.ts';
import { fixturesReport, merits, nextGames } from './nights.ts';
import { whenText, type ReportContext } from './context.ts';
import { hasChangedStats, STAT_KEY, type Subject } from './particulars.ts';
import { picturesFor } from './pictures.ts';
import { placesSection } from './places.ts';
import { pocketReport } from './pocket-edition.ts';
import { recordsOf } from './records.ts';
import { includes, type ReportKind, type ReportRequest } from './request.ts';
import { rulesReference } from './rules-reference.ts';
import { fallen, gatherings, openBusiness, rosters, chartedStandings } from './status-sheet.ts';
import { battlesIn } from './telling.ts';

const NO_FORCES = paragraph('Nobody has joined yet.');

function status(context: ReportContext): Report {
  const { fold, moment, subject } = context;
  const { world, forces, shows } = subject;
  const blocks = [
    ...(forces.length > 0 ? chartedStandings(context) : [NO_FORCES]),
    ...merits(subject),
    ...(moment ? [] : nextGames(subject)),
    ...changesSince(context),
    ...openBusiness(subject),
    ...rosters(subject),
    ...(shows('places') ? placesSection(fold) : []),
    ...gatherings(subject),
    ...(shows('fallen') ? fallen(subject, fold) : []),
  ];
  const characters = forces.flatMap((force) => (shows('fallen') ? membersOf : livingOf)(world, force));
  return {
    title: world.campaign.name,
    what: 'Status sheet',
    setting: whenText(context),
    blocks,
    records: recordsOf(subject, characters),
  };
}

/** Sheets and cards for the forces that are still playing, or for the one that was asked for. */
function handout({ request, subject }: ReportContext, what: string, draw: (subject: Subject) => Block[]): Report {
  const { world } = subject;
  const forces = subject.forces.filter((force) => request.force || !hasWithdrawn(world, force));
  return {
    title: (request.force && forces[0]?.name) || world.campaign.name,
    what,
    handout: true,
    blocks: forces.length > 0 ? draw({ ...subject, forces }) : [NO_FORCES],
    records: recordsOf(subject, livingIn(world, forces)),
  };
}

const forceSheets = (subject: Subject): Block[] => subject.forces.flatMap((force) => forceSheet(subject, force));

function cards(subject: Subject): Block[] {
  const { world, forces } = subject;
  const changed = hasChangedStats(livingIn(world, forces));
  const cards = forces.flatMap((force) => characterCards(subject, force));
  if (cards.length === 0) return [paragraph('Nobody is on the roster.')];
  return [...(changed ? [paragraph({ faint: STAT_KEY })] : []), { kind: 'cards', cards }];
}

function battle({ history, moment, fold, subject }: ReportContext): Report {
  const [today] = history.folds;
  const fought = battlesIn(today).find(({ entry }) => entry.slot === moment?.battle?.slot);
  if (!moment?.battle || !fought) refuse('There is no battle to report yet.');
  const { name, periods } = fold.state.campaign;
  // Those who have since been renamed or given a banner are shown as they are known now.
  const known = { ...subject, world: today.state };
  return {
    title: moment.battle.title,
    what: 'Battle report',
    setting: dotted(name, periods.at(-1), moment.battle.date),
    blocks: battleReport(known, today, fought, storiesOf(history)),
  };
}

function hallOfTheFallen(context: ReportContext): Report {
  const { world, forces } = context.subject;
  const own = memorialsOf(context.fold).filter(({ id }) => forces.some(({ members }) => members.includes(id)));
  const cards = own.map((memorial) => memorialCard(world, memorial));
  return {
    title: world.campaign.name,
    what: 'Hall of the fallen',
    setting: dotted(context.request.force && forces[0]?.name, whenText(context)),
    blocks: [cards.length > 0 ? { kind: 'cards', cards } : paragraph('Nobody has fallen yet.')],
  };
}

const REPORTS: Record<ReportKind, (context: ReportContext) => Report> = {
  status,
  force: (context) => handout(context, sheetTitle(context.subject.rules), forceSheets),
  cards: (context) => handout(context, `${capitalised(characterWord(context.subject.rules))} cards`, cards),
  battle,
  digest,
  fixtures: ({ subject, request }) => fixturesReport(subject.world, request.night),
  fallen: hallOfTheFallen,
  pocket: pocketReport,
  rules: ({ subject }) => ({
    title: subject.world.campaign.name,
    what: 'Rules reference',
    setting: subject.rules.name,
    blocks: rulesReference(subject),
  }),
};

/** The one model that every format is written from. */
export function reportOf(history: History, request: ReportRequest): Report {
  const moments = momentsOf(history.folds[0]);
  const named =
    request.kind === 'battle' ? (request.battle ?? moments.findLast(({ battle }) => battle)?.key) : request.at;
  const moment = named ? momentNamed(moments, named) : undefined;
  const fold = moment ? foldAt(history, moment) : history.folds[0];
  const world = fold.state;
  const forces = forcesOf(world).filter(({ id }) => !request.force || id === request.force);
  if (request.force && forces.length === 0) refuse('That force is not in the campaign at that point.');
  const subject: Subject = {
    world,
    rules: world.campaign.rules,
    forces,
    shows: (extra) => includes(request, extra),
  };
  const report = REPORTS[request.kind]({ history, request, moments, moment, fold, subject });
  const pictures = report.pictures ?? picturesFor(report.blocks, pictureUrls(history.journal));
  return { ...report, look: world.campaign.rules.look, pictures };
}
