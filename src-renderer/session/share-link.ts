import type { ReportRequest } from '../../shared/reports/request.ts';
import type { Session } from './session.svelte.ts';

/** The address of Print and share with a report chosen, such as `…/share?kind=force&force=<id>`. */
export function shareLink(session: Session, request: ReportRequest): string {
  const chosen = Object.entries({ ...request, without: request.without?.join(), with: request.with?.join() }).flatMap(
    ([key, value]) => (value ? [[key, value]] : []),
  );
  return `${session.link('share')}?${new URLSearchParams(chosen)}`;
}
