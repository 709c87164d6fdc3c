import { openHistory } from '../../shared/journal/history.ts';
import { reportOf } from '../../shared/reports/report.ts';
import { FORMATS, type Format } from '../../shared/reports/writers/formats.ts';
import { decodeOwn } from '../storage/campaign-format.ts';
import { readBytes } from '../storage/read-bytes.ts';

export interface SheetOptions {
  format: Format;
  at?: string;
  since?: string;
}

/** It takes no lock and writes nothing, so it can run while the app has the campaign open. */
export async function sheet(path: string, { format, at, since }: SheetOptions): Promise<string> {
  const { file } = decodeOwn(await readBytes(path, 'campaign'));
  return FORMATS[format].write(reportOf(openHistory(file, file.journal), { kind: 'status', at, since }));
}
