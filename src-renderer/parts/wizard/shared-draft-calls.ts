import type { Id } from '../../../shared/base/schemas.ts';
import { needsAccepting } from '../../../shared/play/founding.ts';
import { summaryFor } from '../../../shared/play/parties.ts';
import type { Draft } from '../../../shared/play/request.ts';
import type { Prompt } from '../../../shared/rules/prompts.ts';
import { notices } from '../../ui/notices.svelte.ts';
import type { Session } from '../../session/session.svelte.ts';
import { call } from '../../session/client.svelte.ts';
import { isAtHome } from '../../session/host.ts';
import type { Wizard } from './wizard.svelte.ts';

// These act on the service's own copy of a draft, so what was typed has to reach it first.

async function handOver({ drafts }: Session, draft: Draft): Promise<void> {
  drafts.keep(draft);
  await drafts.sent();
}

export async function throwInDraft(
  session: Session,
  draft: Draft,
  { path, label }: Prompt,
  sides: number[],
): Promise<number[]> {
  const attempt = draft.throws.filter((thrown) => thrown.path === path).length;
  await handOver(session, draft);
  return call('throwInDraft', { campaign: session.id, slot: draft.slot, path, label, sides, attempt });
}

/** Agrees to a draft for one player. `done` runs once there is nothing more to do in it. A battle stays open until all have. */
export async function confirmFor(
  session: Session,
  player: Id,
  { draft, outcome }: Pick<Wizard, 'draft' | 'outcome'>,
  done: () => void,
): Promise<void> {
  const { slot } = draft;
  const seen = summaryFor(player, draft, outcome);
  let wasRecorded = false;
  await handOver(session, draft);
  await session.step(
    async () => {
      const { isRecorded, ...update } = await call('confirm', { campaign: session.id, slot, player, seen });
      wasRecorded = isRecorded;
      return update;
    },
    () => {
      if (wasRecorded) session.drafts.forget(slot);
      if (wasRecorded || !draft.request.battle) done();
    },
  );
  if (wasRecorded) notices.show({ text: `${isAtHome ? 'On your slip' : 'Recorded'}: ${outcome.title}` });
  else if (needsAccepting(draft)) notices.show({ text: 'The organiser has been asked to accept it.' });
  else if (!draft.request.battle)
    notices.show({ text: 'It concerns another player too, who has been asked to agree.' });
}
