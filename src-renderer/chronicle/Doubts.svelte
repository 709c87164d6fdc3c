<script lang="ts">
  import type { ReviewItem } from '../../shared/campaign/review.ts';
  import { dayText } from '../ui/dates.ts';

  const { item }: { item: ReviewItem } = $props();
  const recorded = $derived(item.was.join('; '));
  /** An entry that is held back whole is quoted by its objection. */
  const isQuoted = $derived(item.objections.some((objection) => objection.includes(recorded)));
</script>

<div>
  <p><span class="name">{item.title}</span> <span class="fine">{dayText(item.at)}</span></p>
  {#each item.objections as objection, index (index)}<p class="problem">{objection}</p>{/each}
  {#if recorded && !isQuoted}<p><span class="caption">It recorded</span> {recorded}</p>{/if}
  {#if item.now.length > 0}<p><span class="caption">It would now give</span> {item.now.join('; ')}</p>{/if}
</div>
