import { refuse } from '../base/refusal.ts';
import { capitalised, counted } from '../base/words.ts';
import type { Fold } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
import { forcesOf, hasWithdrawn, livingOf, membersOf } from '../model/state.ts';
import { battleReport } from './battle-report.ts';
import { changesSince } from './changes-since.ts';
import { characterCards, forceSheet } from './force-sheet.ts';
import { dotted, paragraph, type Block, type Report } from './model.ts';
import { foldAt, momentNamed, momentsOf, type Moment } from './moments.ts';
import { hasChangedStats, STAT_KEY, type Subject } from './particulars.ts';
import { recordsOf } from './records.ts';
import type { ReportKind, ReportRequest } from './request.ts';
import { rulesReference } from './rules-reference.ts';
import { fallen, gatherings, openBusiness, rosters, standings } from './status-sheet.ts';
import { trendsOf } from './trend.ts';

interface Occasion {
  history: History;
  request: ReportRequest;
  moments: Moment[];
  /** Now, if there is none. */
  moment?: Moment;
  /** The campaign up to that moment. */
  fold: Fold;
  subject: Subject;
}

const NO_FORCES = paragraph('No force has joined yet.');

function whenText({ moments, moment, fold }: Occasion): string {
  const { periods, battles, finished } = fold.state.campaign;
  const latest = moments.findLast(({ battle, position }) => battle && position <= fold.entries.length)?.battle;
  const progress = latest ? `after ${counted(battles, 'battle')}, to ${latest.date}` : 'before the first battle';
  const period = moment && !moment.battle ? capitalised(moment.label) : periods.at(-1);
  return dotted(period, progress, finished && 'finished');
}

function changes({ history, request, moments, fold, subject }: Occasion): Block[] {
  if (!request.since) return [];
  const since = momentNamed(moments, request.since);
  if (since.position > fold.entries.length) refuse(`${capitalised(since.label)} is later than the sheet itself.`);
  const between = moments.filter(({ position }) => position > since.position && position <= fold.entries.length);
  return changesSince(subject, foldAt(history, since).state, since, between);
}

function status(occasion: Occasion): Report {
  const { history, fold, subject } = occasion;
  const { world, forces, shows } = subject;
  const [chart] = shows('chart') ? trendsOf(history, fold) : [];
  const blocks = [
    ...(forces.length > 0 ? standings(subject, chart) : [NO_FORCES]),
    ...changes(occasion),
    ...openBusiness(subject),
    ...rosters(subject),
    ...gatherings(subject),
    ...(shows('fallen') ? fallen(subject, fold) : []),
  ];
  const characters = forces.flatMap((force) => (shows('fallen') ? membersOf : livingOf)(world, force));
  return {
    title: world.campaign.name,
    what: 'Status sheet',
    setting: whenText(occasion),
    blocks,
    records: recordsOf(subject, characters),
  };
}

/** Sheets and cards for the forces that are still playing, or for the one that was asked for. */
function handout({ request, subject }: Occasion, what: string, draw: (subject: Subject) => Block[]): Report {
  const { world } = subject;
  const forces = subject.forces.filter((force) => request.force || !hasWithdrawn(world, force));
  return {
    title: (request.force && forces[0]?.name) || world.campaign.name,
    what,
    handout: true,
    blocks: forces.length > 0 ? draw({ ...subject, forces }) : [NO_FORCES],
    records: recordsOf(
      subject,
      forces.flatMap((force) => livingOf(world, force)),
    ),
  };
}

function cards(subject: Subject): Block[] {
  const { world, forces } = subject;
  const changed = hasChangedStats(forces.flatMap((force) => livingOf(world, force)));
  const cards = forces.flatMap((force) => characterCards(subject, force));
  if (cards.length === 0) return [paragraph('Nobody is on the roster.')];
  return [...(changed ? [paragraph({ faint: STAT_KEY })] : []), { kind: 'cards', cards }];
}

function battle({ moment, fold, subject }: Occasion): Report {
  const entry = fold.entries.at(-1);
  const fought = entry?.content.request?.battle;
  if (!moment?.battle || !entry || !fought) refuse('There is no battle to report yet.');
  const { name, periods } = subject.world.campaign;
  const setting = dotted(name, periods.at(-1), moment.battle.date);
  return {
    title: moment.battle.title,
    what: 'Battle report',
    setting,
    blocks: battleReport(subject, fold, entry, fought),
  };
}

const REPORTS: Record<ReportKind, (occasion: Occasion) => Report> = {
  status,
  force: (occasion) =>
    handout(occasion, 'Force sheet', (subject) => subject.forces.flatMap((force) => forceSheet(subject, force))),
  cards: (occasion) => handout(occasion, 'Character cards', cards),
  battle,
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
    shows: (extra) => !request.without?.includes(extra),
  };
  return REPORTS[request.kind]({ history, request, moments, moment, fold, subject });
}
