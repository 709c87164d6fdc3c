import type { Force } from '../../../shared/model/holders.ts';
import { pendingMatters, rankOf, withDeed, type Pending } from '../../../shared/play/aftermath.ts';
import type { Deed, DeedOf, Intent } from '../../../shared/play/deeds/index.ts';
import type { Draft } from '../../../shared/play/request.ts';
import type { Input } from '../../../shared/rules/inputs.ts';
import type { Prompt } from '../../../shared/rules/prompts.ts';
import { newId } from '../../session/drafts.svelte.ts';
import { Wizard } from '../../parts/wizard/wizard.svelte.ts';

export interface Business {
  deed: DeedOf<'settle'>;
  /** Until it is started. */
  pending?: Pending;
}

/** A wizard for one force's open matters and its shopping. What is not touched stays open. */
export class AftermathWizard extends Wizard {
  /** With all that has been done on the page so far. */
  readonly force: Force | undefined = $derived.by(() => {
    const holder = this.outcome.world.holders.get(this.draft.request.page?.force ?? '');
    return holder?.kind === 'force' ? holder : undefined;
  });
  readonly pending: Pending[] = $derived(this.force ? pendingMatters(this.draft, this.outcome, this.force) : []);
  readonly basket: Deed[] = $derived(this.draft.request.deeds.filter(({ kind }) => kind !== 'settle'));

  /** Starting on a matter leaves it where it is on the page. */
  readonly business: Business[] = $derived.by(() => {
    const started = this.draft.request.deeds.filter((deed) => deed.kind === 'settle').map((deed) => ({ deed }));
    const seat = ({ deed }: Business): number => this.force?.members.indexOf(deed.subject) ?? 0;
    return [...started, ...this.pending.map((pending) => ({ deed: pending.deed, pending }))].sort(
      (a, b) => rankOf(this.world, a.deed) - rankOf(this.world, b.deed) || seat(a) - seat(b),
    );
  });

  private adding(deed: Deed): Pick<Draft, 'request'> {
    return { request: { ...this.draft.request, deeds: withDeed(this.world, this.draft, deed) } };
  }

  start(deed: Deed): void {
    this.edit(this.adding(deed));
  }

  override addDeed(intent: Intent): void {
    this.start({ ...intent, key: newId() });
  }

  /** Its answers go with it, or they would come back unseen when it is started again. */
  override removeDeed({ key }: Deed): void {
    const { request, inputs } = this.draft;
    this.edit({
      request: { ...request, deeds: request.deeds.filter((deed) => deed.key !== key) },
      inputs: Object.fromEntries(Object.entries(inputs).filter(([path]) => !path.startsWith(`${key}/`))),
    });
  }

  /** Typing a matter's first dice starts it. */
  override answer(prompt: Prompt, input: Input, also: Partial<Draft> = {}): void {
    const owner = this.pending.find(({ deed }) => prompt.path.startsWith(`${deed.key}/`));
    super.answer(prompt, input, { ...also, ...(owner && this.adding(owner.deed)) });
  }
}
