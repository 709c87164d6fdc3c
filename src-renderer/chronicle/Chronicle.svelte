<script lang="ts">
  import { forcesOf } from '../../shared/model/state.ts';
  import { route } from '../app/route.svelte.ts';
  import { getSession } from '../app/session.svelte.ts';
  import Entries from './Entries.svelte';

  const session = getSession();
  let search = $state(route.query.get('q') ?? '');
  let about = $state('');
</script>

<div class="stack">
  <div class="row spread">
    <h1>Chronicle</h1>
    <div class="row">
      <select aria-label="Force" bind:value={about}>
        <option value="">Every force</option>
        {#each forcesOf(session.state) as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <input
        type="search"
        aria-label="Search the chronicle"
        placeholder="Search the chronicle"
        maxlength="200"
        bind:value={search}
      />
    </div>
  </div>
  <h2 class="unseen">Entries, latest first</h2>
  <Entries {search} about={about || undefined} />
</div>

<style>
  .stack {
    max-width: 58rem;
  }
</style>
