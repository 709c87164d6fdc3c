import type { Preview } from '../../../shared/api.ts';
import type { Draft } from '../../../shared/play/request.ts';
import { obstacle } from '../../../shared/play/run.ts';
import type { Session } from '../../session/session.svelte.ts';
import { call } from '../../session/client.svelte.ts';
import type { Wizard } from './wizard.svelte.ts';

/**
 * What a draft would do to the entries after it. Replaying those takes a while, so a correction's preview is asked for
 * as it is typed, while the hand is on its way to Save. Made as a component starts.
 */
export class Previews {
  private latest?: { draft: Draft; version: string; answer: Promise<Preview> };
  private wanted?: Draft;

  constructor(
    private readonly session: Session,
    wizardOf: () => Wizard,
  ) {
    let opened: Draft | undefined;
    $effect(() => {
      const { draft } = wizardOf();
      opened ??= draft;
      if (draft.corrects && draft !== opened && !obstacle(wizardOf().outcome)) void this.prepare(draft);
      return () => (this.wanted = undefined);
    });
  }

  of(draft: Draft): Promise<Preview> {
    const { id: campaign, position } = this.session;
    if (this.latest?.draft === draft && this.latest.version === position.version) return this.latest.answer;
    const answer = call('preview', { campaign, slot: draft.slot, draft });
    this.latest = { draft, version: position.version, answer };
    // A failure is not kept, so that the user can try again.
    answer.catch(() => this.latest?.answer === answer && (this.latest = undefined));
    return answer;
  }

  /** One is worked out at a time, and a draft that is overtaken meanwhile is passed over. */
  private async prepare(draft: Draft): Promise<void> {
    this.wanted = draft;
    await this.latest?.answer.catch(() => undefined);
    if (this.wanted === draft) await this.of(draft).catch(() => undefined);
  }
}
