<script lang="ts">
  import type { ReviewItem } from '../../shared/campaign/review.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { upToDate } from '../app/up-to-date.ts';
  import Doubts from '../chronicle/Doubts.svelte';
  import { reopen } from '../chronicle/reopen.ts';
  import { call } from '../client.svelte.ts';
  import Capped from '../ui/Capped.svelte';
  import { timeText } from '../ui/dates.ts';

  const session = getSession();
  const campaign = session.id;
  const review = upToDate(() => call('review', { campaign }));

  async function accept({ slot, title }: ReviewItem, rival?: string): Promise<void> {
    await session.step(() => call('accept', { campaign, slot, rival }));
    session.announce(`Reviewed: ${title}`);
  }
</script>

{#if review.value?.length}
  <section class="card">
    <h2>To review</h2>
    <p class="fine">
      Something earlier has changed since these were recorded. Nothing is re-rolled or dropped until you say.
    </p>
    <Capped things={review.value} first={4}>
      {#snippet line(item)}
        <div class="stack tight" role="group" aria-label="Review {item.title}">
          <Doubts {item} />
          {#each item.rivals as rival, index (rival.id)}
            <div class="row spread">
              <span>
                <strong>{index === 0 ? 'This stands' : 'The other copy'}, from {timeText(rival.at)}:</strong>
                {rival.summary.join('; ')}
              </span>
              {#if index > 0}<button class="small" onclick={() => accept(item, rival.id)}>Use this one</button>{/if}
            </div>
          {/each}
          <div class="row">
            <button class="small" onclick={() => reopen(session, item.slot)}> Reopen it </button>
            <button class="small" onclick={() => accept(item)}>Let it stand</button>
            <a
              class="button small quiet"
              href="{session.link('chronicle')}?q={encodeURIComponent(item.title.slice(0, 200))}"
            >
              Find it in the chronicle
            </a>
          </div>
        </div>
      {/snippet}
    </Capped>
  </section>
{/if}
