<script lang="ts">
  import type { DoubleAnswer, Question } from '../../../shared/journal/questions.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import { timeText } from '../../ui/dates.ts';
  import { textOf } from './line-choices.ts';

  const { question }: { question: Question } = $props();
  const recordings = $derived(question.rows.flat());
  const texts = $derived(new Set(recordings.map(textOf)));
  const session = getSession();

  async function reply(answer: DoubleAnswer): Promise<void> {
    const { slot, title } = question;
    await session.step(() => call('answerDouble', { campaign: session.id, slot, answer }));
    session.announce(`Reviewed: ${title}`);
  }
</script>

<p class="problem">
  {question.isDisputed ? 'Two laptops answered this in different ways' : 'Two laptops recorded this'}, so it counts once
  for now. Is it the same, or two?
</p>
{#if texts.size > 1}
  {#each recordings as line, index (line.id)}
    <p><strong>{index === 0 ? 'This counts' : 'The other copy'}, from {timeText(line.at)}:</strong> {textOf(line)}</p>
  {/each}
{:else}
  <p><strong>Both say:</strong> {[...texts][0]}</p>
{/if}
<div class="row">
  <button class="small" onclick={() => reply('same')}>The same</button>
  {#if texts.size > 1}
    <button class="small" onclick={() => reply('instead')}>The same, as the other copy has it</button>
  {/if}
  <button class="small" onclick={() => reply('two')}>Two: count both</button>
</div>
