<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import type { Strays } from '../../../shared/journal/copies.ts';
  import { call } from '../../session/client.svelte.ts';

  const { bin, onchange }: { bin: Strays['bin']; onchange: () => void } = $props();
</script>

<details>
  <summary>The bin ({bin.length})</summary>
  <ul class="card ruled">
    {#each bin as { file, summary } (file)}
      <li class="row spread">
        <span class="row">
          <span class="name">{summary?.name ?? file}</span>
          <span class="fine">{summary ? `${counted(summary.battles, 'battle')} · ${file}` : 'Cannot be opened'}</span>
        </span>
        <button
          class="small"
          aria-label="Put back {file}"
          onclick={() => call('takeFromBin', { file }).finally(onchange)}
        >
          Put back
        </button>
      </li>
    {/each}
    <li class="fine">Muster Roll never empties it. It is the folder “bin” in the data folder.</li>
  </ul>
</details>

<style>
  ul {
    margin-top: 0.4rem;
  }
</style>
