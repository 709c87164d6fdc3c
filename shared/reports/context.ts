import { capitalised, counted } from '../base/words.ts';
import type { Fold } from '../journal/fold.ts';
import type { History } from '../journal/history.ts';
import { dotted } from './model.ts';
import type { Moment } from './moments.ts';
import type { Subject } from './particulars.ts';
import type { ReportRequest } from './request.ts';

/** What was asked for, and the campaign at the moment that it is drawn at. */
export interface ReportContext {
  history: History;
  request: ReportRequest;
  moments: Moment[];
  /** Now, if there is none. */
  moment?: Moment;
  /** The campaign up to that moment. */
  fold: Fold;
  subject: Subject;
}

export function whenText({ moments, moment, fold }: ReportContext): string {
  const { periods, battles, finished } = fold.state.campaign;
  const latest = moments.findLast(({ battle, position }) => battle && position <= fold.entries.length)?.battle;
  const progress = latest ? `after ${counted(battles, 'battle')}, to ${latest.date}` : 'before the first battle';
  const period = moment && !moment.battle ? capitalised(moment.label) : periods.at(-1);
  return dotted(period, progress, finished && 'finished');
}
