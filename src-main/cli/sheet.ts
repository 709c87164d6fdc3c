import { reportOf } from '../../shared/reports/report.ts';
import { FORMATS, type Format } from '../../shared/reports/writers/formats.ts';
import { historyOf, readCampaign } from './campaign-file.ts';

export interface SheetOptions {
  format: Format;
  at?: string;
  since?: string;
}

export async function sheet(path: string, { format, at, since }: SheetOptions): Promise<string> {
  const history = historyOf(await readCampaign(path));
  const kind = format === 'pocket' ? 'pocket' : 'status';
  return FORMATS[format].write(reportOf(history, { kind, at, since }));
}
