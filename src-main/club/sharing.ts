import { refuse } from '../../shared/base/refusal.ts';
import type { FileChunks } from '../../shared/base/transport.ts';
import { mapping, type Work } from '../../shared/base/work.ts';
import type { History } from '../../shared/journal/history.ts';
import { memorialsOf } from '../../shared/reports/memorials.ts';
import { momentsOf } from '../../shared/reports/moments.ts';
import { placeHistoryOf } from '../../shared/reports/place-history.ts';
import { pocketEdition, reporting } from '../../shared/reports/report.ts';
import { timelineOf } from '../../shared/reports/timeline.ts';
import { trendsOf } from '../../shared/reports/trend.ts';
import { inSlices } from '../storage/in-slices.ts';
import { Deferred, type Handlers } from './handlers.ts';

/** A history never changes, so the next step need not wait for work that only reads it. */
const meanwhile = <Result>(work: Work<Result>): Deferred<Result> => new Deferred(inSlices(work));

function* pocketFile(history: History): Work<FileChunks> {
  return yield* mapping(yield* pocketEdition(history), (piece) => Buffer.from(piece));
}

/** The commands behind sheets, posts and pictures. None of them changes a campaign. */
export const sharing = {
  report: async ({ campaign, request }, { library }) =>
    meanwhile(reporting((await library.get(campaign)).history, request)),

  moments: async ({ campaign }, { library }) => momentsOf((await library.get(campaign)).history.folds[0]),

  async trends({ campaign }, { library }) {
    const { history } = await library.get(campaign);
    return meanwhile(trendsOf(history, history.folds[0]));
  },

  timeline: async ({ campaign, character }, { library }) =>
    timelineOf((await library.get(campaign)).history.folds[0], character),

  placeHistory: async ({ campaign }, { library }) =>
    meanwhile(placeHistoryOf((await library.get(campaign)).history.folds[0])),

  fallen: async ({ campaign }, { library }) => meanwhile(memorialsOf((await library.get(campaign)).history.folds[0])),

  pocketEdition: async ({ campaign }, { library }) => meanwhile(pocketFile((await library.get(campaign)).history)),

  savePdf: ({ name }, { desktop }) =>
    desktop?.savePdf(name) ?? refuse('In a browser, choose Print and then "Save as PDF".'),
} satisfies Partial<Handlers>;
