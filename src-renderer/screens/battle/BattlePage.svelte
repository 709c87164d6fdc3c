<script lang="ts">
  import { untrack } from 'svelte';
  import type { Draft } from '../../../shared/play/request.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import StakeOutcomes from '../../parts/battle/StakeOutcomes.svelte';
  import Stakes from '../../parts/battle/Stakes.svelte';
  import Busy from '../../ui/Busy.svelte';
  import { onRecordKey } from '../../parts/wizard/record-key.ts';
  import RecordStatus from '../../parts/wizard/RecordStatus.svelte';
  import Aftermath from './Aftermath.svelte';
  import Confirmations from '../../parts/battle/Confirmations.svelte';
  import Mission from '../../parts/battle/Mission.svelte';
  import { openBattle } from '../../parts/battle/open-battle.svelte.ts';
  import Particulars from '../../parts/battle/Particulars.svelte';
  import SideCard from '../../parts/battle/SideCard.svelte';
  import SidePicker from './SidePicker.svelte';
  import Summary from '../../parts/wizard/Summary.svelte';

  const { draft }: { draft: Draft } = $props();
  const session = getSession();
  const { wizard, recorder } = openBattle(session, () => draft);
  const { corrects } = untrack(() => draft);
  const title = $derived(wizard.sides.length > 1 ? wizard.outcome.title : 'New battle');

  const leave = (): void => route.leave(wizard.draft.slot, session.link(corrects ? 'chronicle' : ''));
  const record = (): Promise<void> => recorder.record(leave);

  async function discard(): Promise<void> {
    const { draft } = wizard;
    const name = title;
    leave();
    await session.discard(draft, name);
  }
</script>

<svelte:window onkeydown={onRecordKey(record)} />

{#if recorder.ready}
  <div class="with-summary">
    <div class="stack">
      <h1>{title}</h1>
      {#if recorder.past}<p class="notice">
          This battle comes before later entries, so the rosters are shown as they stood then.
        </p>{/if}
      <Particulars {wizard} />
      <SidePicker {wizard} />
      <Stakes {wizard} />
      <Mission {wizard} />
      {#each wizard.sides as side, index (side.force ?? index)}<SideCard {wizard} {side} {index} />{/each}
      <StakeOutcomes {wizard} />
      <Aftermath {wizard} />
    </div>
    <aside class="card stack" aria-label="Summary">
      <h2>What changes</h2>
      <Summary {wizard} />
      <RecordStatus {wizard} {recorder} eager />
      <Confirmations {wizard} onconfirm={(player) => recorder.confirmFor(player, leave)} />
      <button class="primary large" onclick={record}>{corrects ? 'Save the correction…' : 'Record'}</button>
      <button class="small quiet" onclick={discard}>
        {corrects ? 'Leave it as it was' : 'Throw this battle away'}
      </button>
    </aside>
  </div>
{:else}
  <Busy label="Going back to that battle" />
{/if}

<style>
  @media (max-width: 1000px) {
    .with-summary {
      grid-template-columns: minmax(0, 1fr);
    }

    aside {
      position: static;
      max-height: none;
    }
  }
</style>
