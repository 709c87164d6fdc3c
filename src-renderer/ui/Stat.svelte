<script lang="ts">
  import { markText, type ShownStat } from '../../shared/campaign/condition.ts';
  import type { RuleSet } from '../../shared/rules/schema.ts';

  const { shown, rules }: { shown: ShownStat; rules: RuleSet } = $props();
  const { text, trend, temporary, causes } = $derived(shown);
  const why = $derived(`${temporary ? 'For now: ' : ''}${causes.map((mark) => markText(rules, mark)).join('; ')}`);
</script>

<!-- A hollow arrow is a change that will wear off. -->
{#if trend || temporary}
  <span class={trend} title={why}>
    {text}<i class={['arrow', { up: trend === 'better', hollow: temporary }]} role="img" aria-label={why}></i>
  </span>
{:else}
  {text}
{/if}

<style>
  span {
    font-weight: 700;
    white-space: nowrap;
    cursor: help;
  }

  .worse {
    color: var(--accent);
  }

  .better {
    color: var(--good);
  }
</style>
