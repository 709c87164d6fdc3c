import type { Draft } from '../../../shared/play/request.ts';
import type { Session } from '../../session/session.svelte.ts';
import { Recorder } from './recorder.svelte.ts';
import type { Wizard } from './wizard.svelte.ts';

/** A wizard whose draft is kept as it is typed, and its recorder. Called as a component starts. */
export function openDraft<Kind extends Wizard>(
  session: Session,
  kind: new (...given: ConstructorParameters<typeof Wizard>) => Kind,
  draft: () => Draft,
): { wizard: Kind; recorder: Recorder } {
  const wizard: Kind = new kind(
    () => recorder.world,
    draft(),
    (draft) => session.drafts.keep(draft),
  );
  const recorder: Recorder = new Recorder(session, () => wizard);
  return { wizard, recorder };
}
