<script lang="ts">
  import type { Part } from '../../shared/campaign/entry.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** A longer run of names would bury the changes that matter. */
  const MOST_NAMED = 30;

  const { wizard }: { wizard: Wizard } = $props();
  let nameAll = $state(false);

  /** Those to whom the same things happen share a line. */
  function grouped(parts: Part[]): Map<string, string[]> {
    const byWho = new Map<string | undefined, { name?: string; text: string }>();
    for (const { who: subject, lines } of parts) {
      for (const { kind, text, who = subject } of lines) {
        if (kind === 'roll' || kind === 'answer') continue;
        const earlier = byWho.get(who?.id)?.text;
        byWho.set(who?.id, { name: who?.name, text: earlier ? `${earlier}\n${text}` : text });
      }
    }
    const byText = new Map<string, string[]>();
    for (const { name = '', text } of byWho.values()) {
      if (!byText.get(text)?.push(name)) byText.set(text, [name]);
    }
    return byText;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must be able to reach it) -->
<ul class="ruled" tabindex="0" aria-label="Changes">
  {#each grouped(wizard.outcome.parts) as [text, names] (text)}
    <li>
      {#if names.length > MOST_NAMED && !nameAll}
        <span class="name">{names.length} characters</span>
        <button class="small quiet" onclick={() => (nameAll = true)}>Name them</button>
      {:else if names[0]}
        <span class="name">{names.join(', ')}</span>
      {/if}
      <p class="prose">{text}</p>
    </li>
  {:else}
    <li class="faint">Choose the sides and say who won. Every change shows here before it is recorded.</li>
  {/each}
</ul>

<style>
  ul {
    overflow-y: auto;
    font-size: 0.92rem;
    line-height: 1.25;
  }

  .name {
    font-size: 0.95rem;
  }
</style>
