<script lang="ts">
  import type { BackupStatus } from '../../shared/journal/copies.ts';
  import { timeText } from '../ui/dates.ts';
  import MergeDialog from './MergeDialog.svelte';
  import type { Safety } from './safety.svelte.ts';

  const { safety }: { safety: Safety } = $props();
  const { here, second, ahead }: Partial<BackupStatus> = $derived(safety.status ?? {});

  function close(): void {
    safety.report = undefined;
    safety.lookAgain();
  }
</script>

{#if here?.problem}<p class="notice">The last automatic backup failed, because {here.problem}.</p>{/if}
{#if second?.problem}<p class="notice">The last copy to the second folder failed, because {second.problem}.</p>{/if}
{#if ahead}
  <div class="notice row spread">
    <span>
      The backup of {timeText(ahead.at)} has entries that this campaign lacks. Its file may have been swapped for an older
      one.
    </span>
    <button class="small" onclick={() => safety.compare(ahead.key)}>Compare</button>
  </div>
{/if}
{#if safety.report}<MergeDialog report={safety.report} onclose={close} />{/if}
