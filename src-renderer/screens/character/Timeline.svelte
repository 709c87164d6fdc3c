<script lang="ts">
  import type { Milestone } from '../../../shared/reports/timeline.ts';

  const WORDS = { win: 'Won', draw: 'Drew', loss: 'Lost', missed: 'Missed' };
  const SIGNS = { win: 'W', draw: 'D', loss: 'L', missed: '' };

  const { career }: { career: Milestone[] } = $props();

  const told = ({ battle, fell, title, date }: Milestone): string =>
    `${date}: ${title}.${battle ? ` ${WORDS[battle]}${fell ? ', and fell' : ''}.` : ''}`;
</script>

{#if career.length > 1}
  <section class="card stack tight" aria-label="Career">
    <ol class="plain">
      {#each career as milestone (milestone.slot)}
        {const { battle, fell, events } = $derived(milestone)}
        <li title={told(milestone)}>
          <span class={['bead', battle ?? 'between', { fell }]} aria-hidden="true">{battle && SIGNS[battle]}</span>
          <span class="unseen">{told(milestone)}</span>
          {#each events as event, index (index)}<span class="event">{event}</span>{/each}
        </li>
      {/each}
    </ol>
    <p class="fine">Won, drew or lost. A dashed ring is a battle missed, and × is a fall.</p>
  </section>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0.6rem;
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    max-width: 7.5rem;
    padding: 0 0.3rem;
    background: linear-gradient(var(--edge) 0 0) 0 12px / 100% 2px no-repeat;
  }

  .bead {
    position: relative;
    width: 26px;
    height: 26px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--sheet);
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 22px;
    text-align: center;
  }

  .win {
    background: var(--ink);
    color: var(--sheet);
  }

  .missed {
    border: 2px dashed var(--edge);
  }

  .between {
    border: 0;
    border-radius: 0;
    background: var(--accent);
    rotate: 45deg;
    scale: 0.42;
  }

  .fell::after {
    content: '×';
    position: absolute;
    inset: -7px -7px auto auto;
    width: 14px;
    border-radius: 50%;
    background: var(--accent-fill);
    color: var(--on-accent);
    line-height: 14px;
  }

  .event {
    max-width: 100%;
    margin-top: 0.15rem;
    font-size: 0.8rem;
    line-height: 1.15;
    text-align: center;
  }
</style>
