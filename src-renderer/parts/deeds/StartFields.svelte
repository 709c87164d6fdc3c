<script lang="ts">
  import { characterCounters } from '../../../shared/model/attributes.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import Field from '../../ui/Field.svelte';
  import StatFields from './StatFields.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** What a veteran was first recruited with. */
  const { deed, wizard }: { deed: DeedOf<'recruit'>; wizard: Wizard } = $props();
  const { rules } = $derived(wizard.world.campaign);
  const start = $derived(deed.start ?? { stats: {}, counters: {} });
  const counters = $derived(characterCounters(rules).filter(({ roles }) => roles?.includes(deed.role) ?? true));
  const isVeteran = $derived(deed.start !== undefined || counters.some(({ id }) => Number(deed.counters[id]) > 0));
  let open = $derived(isVeteran);

  const set = (changes: Partial<typeof start>): void => wizard.editDeed(deed, { start: { ...start, ...changes } });
</script>

<details bind:open>
  <summary>A veteran? Give what they started with, which copies and later advances go by</summary>
  {#if open}
    <div class="stack tight">
      <StatFields
        legend="Starting stats, where they differ"
        stats={rules.stats}
        typed={start.stats}
        blanks={deed.stats}
        problem={({ id }) => wizard.problemWith(deed.key, `start.stats.${id}`)}
        onchange={(stats) => set({ stats })}
      />
      <div class="row fields">
        {#each counters as { id, label, ...counter } (id)}
          <Field
            label="{label} at the start"
            size="short"
            placeholder={String(deed.counters[id] || (counter.start ?? 0))}
            value={String(start.counters[id] ?? '')}
            problem={wizard.problemWith(deed.key, `start.counters.${id}`)}
            onchange={(typed) => set({ counters: { ...start.counters, [id]: typed } })}
          />
        {/each}
      </div>
    </div>
  {/if}
</details>
