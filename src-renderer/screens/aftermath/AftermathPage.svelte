<script lang="ts">
  import { tick } from 'svelte';
  import type { Draft } from '../../../shared/play/request.ts';
  import { summaryOf } from '../../../shared/play/run.ts';
  import { openDraft } from '../../parts/wizard/open-draft.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Summary from '../../parts/wizard/Summary.svelte';
  import ForceFrame from '../../parts/force-page/ForceFrame.svelte';
  import { WAITING } from '../../ui/focus-start.ts';
  import { AftermathWizard } from './aftermath-wizard.svelte.ts';
  import MatterCard from './MatterCard.svelte';
  import Trading from './Trading.svelte';

  const { draft }: { draft: Draft } = $props();
  const session = getSession();
  const { wizard, recorder } = openDraft(session, AftermathWizard, () => draft);

  /** Typing starts at the first die that is wanted, and goes on to the next after a choice that held a matter up. */
  function guide(list: HTMLElement): void {
    const onward = (): void => list.querySelector<HTMLElement>(WAITING)?.focus();
    void tick().then(onward);
    list.addEventListener(
      'click',
      ({ target }) => (target as Element).closest('[data-waiting] .answer button') && setTimeout(onward),
      true,
    );
  }
</script>

<ForceFrame {wizard} {recorder} action="Record">
  <h1>{wizard.outcome.title}</h1>
  {#if wizard.business.length > 0}<p class="fine">
      Type the dice as they are rolled. Whatever you leave alone waits for later.
    </p>{/if}
  <div class="stack tight" {@attach guide}>
    {#each wizard.business as business (business.deed.key)}<MatterCard {wizard} {business} />{/each}
  </div>
  {#if wizard.force}<Trading {wizard} force={wizard.force} />{/if}
  {#snippet summary()}{#if summaryOf(wizard.outcome.parts).length > 0}<Summary {wizard} />{/if}{/snippet}
</ForceFrame>
