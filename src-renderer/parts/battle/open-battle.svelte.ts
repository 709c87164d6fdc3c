import type { Draft } from '../../../shared/play/request.ts';
import type { Session } from '../../session/session.svelte.ts';
import { Recorder } from '../wizard/recorder.svelte.ts';
import { BattleWizard } from './battle-wizard.svelte.ts';

/** A battle's wizard and recorder, for the laptop's page or a phone's. Called as a component starts. */
export function openBattle(session: Session, opened: () => Draft): { wizard: BattleWizard; recorder: Recorder } {
  const draft = opened();
  const wizard: BattleWizard = new BattleWizard(
    () => recorder.world,
    draft,
    (draft) => session.drafts.keep(draft),
  );
  const recorder: Recorder = new Recorder(
    session,
    () => wizard,
    (from) => wizard.reline(from),
  );
  // A correction keeps the line-ups that were recorded.
  $effect(() => {
    if (recorder.ready && !draft.corrects) wizard.tickNewlyAble();
  });
  return { wizard, recorder };
}
