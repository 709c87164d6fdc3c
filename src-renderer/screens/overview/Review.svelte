<script lang="ts">
  import type { ReviewItem } from '../../../shared/journal/review.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import Doubts from '../../parts/wizard/Doubts.svelte';
  import { reopen } from '../../session/reopen.ts';
  import StrikeDialog from '../chronicle/StrikeDialog.svelte';
  import { call } from '../../session/client.svelte.ts';
  import Capped from '../../ui/Capped.svelte';
  import { timeText } from '../../ui/dates.ts';
  import DoubleQuestion from './DoubleQuestion.svelte';
  import LineByLine from './LineByLine.svelte';

  const KEEPING: Record<ReviewItem['counts'], string> = {
    all: 'Let it stand',
    some: 'Let the rest stand',
    none: 'Leave it held back',
  };

  const session = getSession();
  const campaign = session.id;
  const review = upToDate(() => call('review', { campaign }));
  let striking: StrikeDialog;

  async function accept({ slot, title }: ReviewItem, rival?: string): Promise<void> {
    await session.step(() => call('accept', { campaign, slot, rival }));
    session.announce(`Reviewed: ${title}`);
  }
</script>

{#if review.value?.length}
  <section class="card">
    <h2>To review</h2>
    <p class="fine">
      Something earlier has changed since these were recorded, or another laptop recorded the same. Nothing is re-rolled
      by itself. What is held back counts again if that change is taken back.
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
          {#if item.double?.isWhole && item.double.rows.flat().length === 2}
            <DoubleQuestion question={item.double} />
          {:else if item.double}
            <LineByLine question={item.double} />
          {:else}
            <div class="row">
              {#if item.canReopen}
                <button class="small" onclick={() => reopen(session, item.slot)}>Reopen it</button>
              {/if}
              {#if item.canStrike}<button class="small" onclick={() => striking.open(item)}>Strike it out</button>{/if}
              <button class="small" onclick={() => accept(item)}>{KEEPING[item.counts]}</button>
              <a
                class="button small quiet"
                href="{session.link('chronicle')}?q={encodeURIComponent(item.title.slice(0, 200))}"
              >
                Find it in the chronicle
              </a>
            </div>
          {/if}
        </div>
      {/snippet}
    </Capped>
  </section>
{/if}
<StrikeDialog bind:this={striking} />
