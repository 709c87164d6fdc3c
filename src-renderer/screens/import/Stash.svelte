<script lang="ts">
  import { stashCounters, type StashDestination } from '../../../shared/import/roster/stash.ts';
  import { forceWord, stashWord } from '../../../shared/model/flavour.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsFrom } from '../../ui/options.ts';
  import type { Importing } from './importing.svelte.ts';

  const { importing }: { importing: Importing } = $props();
  const stash = $derived(stashWord(importing.rules));
  const options = $derived([
    ...stashCounters(importing.rules).map(({ id, label }) => ({ value: `counter:${id}`, label })),
    ...optionsFrom({ item: `In the ${stash}`, nowhere: 'Leave it out' }),
  ]);
</script>

{#if importing.stash.length > 0}
  <section class="card stack tight" aria-label="What the {forceWord(importing.rules)} has">
    <p>
      <strong>Money and {stash}.</strong> The file’s figures replace the {forceWord(importing.rules)}’s own, and its {stash}
      gains only what it lacks.
    </p>
    <div class="tiles" style:--tile="11.5rem">
      {#each importing.stash as { name, count, to }, at (at)}
        <Field
          label="{count} × {name}"
          {options}
          value={to}
          onchange={(to) => importing.chosenStash.set(name, to as StashDestination)}
        />
      {/each}
    </div>
  </section>
{/if}
