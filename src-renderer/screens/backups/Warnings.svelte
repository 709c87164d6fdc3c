<script lang="ts">
  import type { BackupStatus } from '../../../shared/journal/copies.ts';
  import { timeText } from '../../ui/dates.ts';
  import MergeDialog from './MergeDialog.svelte';
  import type { BackupWatch } from './backup-watch.svelte.ts';

  const { watch }: { watch: BackupWatch } = $props();
  const { here, second, ahead }: Partial<BackupStatus> = $derived(watch.status ?? {});

  function close(): void {
    watch.report = undefined;
    watch.lookAgain();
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
    <button class="small" onclick={() => watch.compare(ahead.key)}>Compare</button>
  </div>
{/if}
{#if watch.report}<MergeDialog report={watch.report} onclose={close} />{/if}
