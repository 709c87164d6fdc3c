<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { crestOf } from '../../../shared/model/crest.ts';
  import type { Part } from '../../../shared/model/part.ts';
  import { forceOf, type World } from '../../../shared/model/state.ts';
  import type { Draft } from '../../../shared/play/request.ts';
  import { forceFor } from '../../../shared/story/news.ts';
  import { addedUp, totalsOf, type SummaryLine } from '../../../shared/story/totals.ts';
  import Crest from '../story/Crest.svelte';

  /** A longer run of names would bury the changes that matter. */
  const MOST_NAMED = 30;

  const { wizard }: { wizard: { draft: Draft; outcome: { parts: Part[]; world: World } } } = $props();
  let nameAll = $state(false);

  interface Group {
    /** That of its first member, so that a changed result rewrites their line in place. */
    id: Id | undefined;
    names: string[];
    text: string;
  }

  /** Those to whom the same things happen share a line. */
  function grouped(parts: Part[], isOwn: (who?: Id) => boolean): Group[] {
    const byWho = new Map<Id | undefined, { name?: string; lines: SummaryLine[] }>();
    for (const { who: subject, lines, changes } of parts) {
      for (const { kind, text, of = -1, who = subject } of lines) {
        if (kind === 'roll' || kind === 'answer' || !isOwn(who?.id)) continue;
        const earlier = byWho.get(who?.id)?.lines ?? [];
        byWho.set(who?.id, { name: who?.name, lines: [...earlier, { text, change: changes[of] }] });
      }
    }
    const { world } = wizard.outcome;
    const byText = new Map<string, Group>();
    for (const [id, { name, lines }] of byWho) {
      const isCharacter = world.holders.get(id ?? '')?.kind === 'character';
      const text = (isCharacter ? addedUp(world, lines) : lines.map(({ text }) => text)).join('\n');
      const alike = byText.get(text) ?? { id, names: [], text };
      if (name) alike.names.push(name);
      byText.set(text, alike);
    }
    return [...byText.values()];
  }

  /** What concerns no force comes first, and then each side. */
  const divisions = $derived.by(() => {
    const { world, parts } = wizard.outcome;
    const sides = wizard.draft.request.battle?.sides.flatMap(({ force }) => force ?? []) ?? [];
    const others = parts.flatMap(({ who, lines }) => [who, ...lines.map((line) => line.who)]);
    const ids = new Set([undefined, ...sides, ...others.map((who) => forceFor(world, who?.id, sides))]);
    const all = [...ids].map((id) => ({
      id,
      force: id === undefined ? undefined : forceOf(world, id),
      totals: id === undefined ? [] : totalsOf(world, parts, id),
      // The force's own line has no name over it, so it comes straight after the heading.
      groups: grouped(parts, (who) => forceFor(world, who, sides) === id).sort(
        (a, b) => Number(b.id === id) - Number(a.id === id),
      ),
    }));
    return all.filter(({ groups }) => groups.length > 0);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must be able to reach it) -->
<ul class="plain" tabindex="0" aria-label="Changes">
  {#each divisions as { id, force, totals, groups } (id)}
    <li>
      {#if force}
        <div class="force row nowrap">
          <Crest crest={crestOf(wizard.outcome.world, force)} size="1.6rem" />
          <div>
            <h3>{force.name}</h3>
            {#if totals.length > 0}<p class="fine">In all: {totals.join(', ')}</p>{/if}
          </div>
        </div>
      {/if}
      {#each groups as { id: who, names, text } (who)}
        <div class="group">
          {#if names.length > MOST_NAMED && !nameAll}
            <span class="name">{names.length} characters</span>
            <button class="small quiet" onclick={() => (nameAll = true)}>Name them</button>
          {:else if names.length > 1 || (names[0] && who !== id)}
            <span class="name">{names.join(', ')}</span>
          {/if}
          <p class="prose">{text}</p>
        </div>
      {/each}
    </li>
  {:else}
    <li class="faint">Every change shows here before it is recorded.</li>
  {/each}
</ul>

<style>
  ul {
    overflow-y: auto;
    font-size: 0.92rem;
    line-height: 1.25;
  }

  .force {
    margin-top: 0.5rem;
    padding: 0.3rem 0.45rem;
    border-radius: var(--radius);
    background: var(--tint);
  }

  .force > div {
    min-width: 0;
  }

  .group {
    padding: 0.3rem 0;
  }

  .group + .group {
    border-top: 1px solid var(--rule);
  }

  .name {
    font-size: 0.95rem;
  }
</style>
