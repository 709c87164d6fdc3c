<script lang="ts">
  import type { ReviewItem } from '../../../shared/journal/review.ts';
  import { dayText } from '../../ui/dates.ts';

  const { item }: { item: ReviewItem } = $props();
</script>

{#snippet changes(caption: string, sentences: string[])}
  {#if sentences.length > 0}<p><span class="caption">{caption}</span> {sentences.join('; ')}</p>{/if}
{/snippet}

<div>
  <p>
    <span class="name">{item.title}</span>
    <span class="fine">{[dayText(item.date), ...item.details].join(' · ')}</span>
  </p>
  {#each item.held as { because, summary }, index (index)}
    <p class="problem">{because}</p>
    {@render changes('Held back, so it does not count:', summary)}
  {/each}
  {#each item.objections as objection, index (index)}<p class="problem">{objection}</p>{/each}
  {#if item.differs}<p class="problem">{item.differs}</p>{/if}
  {@render changes('Still counts:', item.was)}
  {@render changes('Reopened, it would give:', item.now)}
</div>
