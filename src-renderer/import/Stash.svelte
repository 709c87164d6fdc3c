<script lang="ts">
  import { stashCounters, type StashDestination } from '../../shared/import/roster/stash.ts';
  import Field from '../ui/Field.svelte';
  import { optionsFrom } from '../ui/options.ts';
  import type { Importing } from './importing.svelte.ts';

  const { importing }: { importing: Importing } = $props();
  const options = $derived([
    ...stashCounters(importing.rules).map(({ id, label }) => ({ value: `counter:${id}`, label })),
    ...optionsFrom({ item: 'In the stash', nowhere: 'Leave it out' }),
  ]);
</script>

{#if importing.stash.length > 0}
  <section class="card stack tight" aria-label="What the force has">
    <p><strong>The force’s own.</strong> A counter is set to the file’s figure, whatever it was.</p>
    <div class="row fields">
      {#each importing.stash as { name, count, to }, at (at)}
        <Field
          label="{count} × {name}"
          size="short"
          {options}
          value={to}
          onchange={(to) => importing.sendStashed(name, to as StashDestination)}
        />
      {/each}
    </div>
  </section>
{/if}
