import { refuse } from '../../shared/base/refusal.ts';
import { memorialsOf } from '../../shared/reports/memorials.ts';
import { momentsOf } from '../../shared/reports/moments.ts';
import { placeHistoryOf } from '../../shared/reports/place-history.ts';
import { reportOf } from '../../shared/reports/report.ts';
import { timelineOf } from '../../shared/reports/timeline.ts';
import { trendsOf } from '../../shared/reports/trend.ts';
import { pocketOf } from '../../shared/reports/writers/pocket.ts';
import type { Handlers } from './handlers.ts';

/** The commands behind sheets, posts and pictures. None of them changes a campaign. */
export const sharing = {
  report: async ({ campaign, request }, { library }) => reportOf((await library.get(campaign)).history, request),

  moments: async ({ campaign }, { library }) => momentsOf((await library.get(campaign)).history.folds[0]),

  async trends({ campaign }, { library }) {
    const { history } = await library.get(campaign);
    return trendsOf(history, history.folds[0]);
  },

  timeline: async ({ campaign, character }, { library }) =>
    timelineOf((await library.get(campaign)).history.folds[0], character),

  placeHistory: async ({ campaign }, { library }) => placeHistoryOf((await library.get(campaign)).history.folds[0]),

  fallen: async ({ campaign }, { library }) => memorialsOf((await library.get(campaign)).history.folds[0]),

  async pocketEdition({ campaign }, { library }) {
    const { history } = await library.get(campaign);
    return [Buffer.from(pocketOf(reportOf(history, { kind: 'pocket' })))];
  },

  savePdf: ({ name }, { desktop }) =>
    desktop?.savePdf(name) ?? refuse('In a browser, choose Print and then "Save as PDF".'),
} satisfies Partial<Handlers>;
