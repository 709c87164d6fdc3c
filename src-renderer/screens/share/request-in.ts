import { EXTRAS, REPORT_KINDS, type Extra, type ReportRequest } from '../../../shared/reports/request.ts';

/** The report that an address from `shareLink` asks for. */
export function requestIn(query: URLSearchParams): ReportRequest {
  const text = (key: string): string | undefined => query.get(key) || undefined;
  const kind = REPORT_KINDS.find((kind) => kind === query.get('kind')) ?? 'status';
  const extras = (key: string): Extra[] => EXTRAS.filter((extra) => query.get(key)?.split(',').includes(extra));
  return {
    kind,
    force: text('force'),
    battle: text('battle'),
    at: text('at'),
    since: text('since'),
    from: text('from'),
    day: text('day'),
    night: text('night'),
    without: extras('without'),
    with: extras('with'),
  };
}
