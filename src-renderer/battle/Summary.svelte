<script lang="ts">
  import type { Id } from '../../shared/base/schemas.ts';
  import type { Part } from '../../shared/model/part.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** A longer run of names would bury the changes that matter. */
  const MOST_NAMED = 30;

  const { wizard }: { wizard: Wizard } = $props();
  let nameAll = $state(false);

  interface Group {
    /** That of its first member, so that a changed result rewrites their line in place. */
    id: Id | undefined;
    names: string[];
    text: string;
  }

  /** Those to whom the same things happen share a line. */
  function grouped(parts: Part[]): Iterable<Group> {
    const byWho = new Map<Id | undefined, Group>();
    for (const { who: subject, lines } of parts) {
      for (const { kind, text, who = subject } of lines) {
        if (kind === 'roll' || kind === 'answer') continue;
        const own = byWho.get(who?.id);
        if (own) own.text += `\n${text}`;
        else byWho.set(who?.id, { id: who?.id, names: who ? [who.name] : [], text });
      }
    }
    const byText = new Map<string, Group>();
    for (const own of byWho.values()) {
      const alike = byText.get(own.text);
      if (alike) alike.names.push(...own.names);
      else byText.set(own.text, own);
    }
    return byText.values();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must be able to reach it) -->
<ul class="ruled" tabindex="0" aria-label="Changes">
  {#each grouped(wizard.outcome.parts) as { id, names, text } (id)}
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
