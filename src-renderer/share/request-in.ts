import { EXTRAS, REPORT_KINDS, type Extra, type ReportRequest } from '../../shared/reports/request.ts';

/** The report that an address from `shareLink` asks for. */
export function requestIn(query: URLSearchParams): ReportRequest {
  const keys = ['force', 'battle', 'at', 'since', 'day', 'night'];
  const [force, battle, at, since, day, night] = keys.map((key) => query.get(key) || undefined);
  const kind = REPORT_KINDS.find((kind) => kind === query.get('kind')) ?? 'status';
  const extras = (key: string): Extra[] => EXTRAS.filter((extra) => query.get(key)?.split(',').includes(extra));
  return { kind, force, battle, at, since, day, night, without: extras('without'), with: extras('with') };
}
