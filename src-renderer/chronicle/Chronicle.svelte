<script lang="ts">
  import { forceWord } from '../../shared/model/flavour.ts';
  import { forcesOf } from '../../shared/model/state.ts';
  import { route } from '../app/route.svelte.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { shareLink } from '../share/address.ts';
  import Entries from './Entries.svelte';

  const session = getSession();
  let search = $state(route.query.get('q') ?? '');
  let about = $state('');
</script>

<div class="stack">
  <div class="row spread">
    <h1>Chronicle</h1>
    <div class="row">
      <button onclick={() => session.begin({ kind: 'dispatch', headline: '', text: '', photographs: [] })}>
        Write a dispatch
      </button>
      <a class="button" href={shareLink(session, { kind: 'digest' })}>Club-night digest</a>
      <select aria-label="Force" bind:value={about}>
        <option value="">Every {forceWord(session.rules)}</option>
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
