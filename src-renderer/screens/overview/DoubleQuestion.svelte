<script lang="ts">
  import type { DOUBLE_ANSWERS, ReviewItem } from '../../../shared/journal/review.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import { timeText } from '../../ui/dates.ts';

  const { item, double }: { item: ReviewItem; double: NonNullable<ReviewItem['double']> } = $props();
  const { counted, uncounted } = $derived(double);
  const differ = $derived(counted.summary.join() !== uncounted.summary.join());
  const session = getSession();

  async function reply(answer: (typeof DOUBLE_ANSWERS)[number]): Promise<void> {
    const { slot, title } = item;
    await session.step(() => call('answerDouble', { campaign: session.id, slot, answer }));
    session.announce(`Reviewed: ${title}`);
  }
</script>

<p class="problem">Two laptops recorded this, so it counts once for now. Is it the same, or two?</p>
{#if differ}
  <p><strong>This counts, from {timeText(counted.at)}:</strong> {counted.summary.join('; ')}</p>
  <p><strong>The other copy, from {timeText(uncounted.at)}:</strong> {uncounted.summary.join('; ')}</p>
{:else}
  <p><strong>Both say:</strong> {counted.summary.join('; ')}</p>
{/if}
<div class="row">
  <button class="small" onclick={() => reply('same')}>The same</button>
  {#if differ}<button class="small" onclick={() => reply('instead')}>The same, as the other copy has it</button>{/if}
  <button class="small" onclick={() => reply('two')}>Two: count both</button>
</div>
