import { refuse } from '../../shared/base/refusal.ts';
import { reportOf } from '../../shared/reports/report.ts';
import { FORMATS, type Format } from '../../shared/reports/writers/formats.ts';
import { homeEditionOf } from '../club/home-edition.ts';
import { historyOf, readCampaign } from './campaign-file.ts';

export interface SheetOptions {
  format: Format | 'home';
  at?: string;
  since?: string;
}

export async function sheet(path: string, { format, at, since }: SheetOptions): Promise<string> {
  if (format === 'home' && (at || since))
    refuse('The home edition is always of today, so it takes no --at or --since.');
  const file = await readCampaign(path);
  const history = historyOf(file);
  if (format === 'home') return homeEditionOf(file.id, history);
  const kind = format === 'pocket' ? 'pocket' : 'status';
  return FORMATS[format].write(reportOf(history, { kind, at, since }));
}
