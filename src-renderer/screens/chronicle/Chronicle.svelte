<script lang="ts">
  import { capitalised } from '../../../shared/base/words.ts';
  import { forceWord } from '../../../shared/model/flavour.ts';
  import { forcesOf } from '../../../shared/model/state.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { shareLink } from '../../session/share-link.ts';
  import Entries from './Entries.svelte';
  import Hall from './Hall.svelte';
  import Pictures from './Pictures.svelte';

  const session = getSession();
  let search = $state(route.query.get('q') ?? '');
  let about = $state('');
</script>

{#if route.parts[3] === 'fallen'}
  <Hall />
{:else if route.parts[3] === 'pictures'}
  <Pictures />
{:else}
  <div class="stack chronicle">
    <div class="row spread">
      <h1>Chronicle</h1>
      <div class="row">
        <select aria-label={capitalised(forceWord(session.rules))} bind:value={about}>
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
    <div class="row">
      <button
        class="small"
        onclick={() => session.begin({ kind: 'dispatch', headline: '', text: '', photographs: [] })}
      >
        Write a dispatch
      </button>
      {#if session.state.campaign.battles > 0}
        <a class="button small" href={shareLink(session, { kind: 'digest' })}>Club-night digest</a>
        <a class="button small" href={session.link('chronicle', 'fallen')}>Hall of the fallen</a>
      {/if}
      <a class="button small" href={shareLink(session, { kind: 'pocket' })}>Pocket edition</a>
      <a class="button small" href={session.link('chronicle', 'pictures')}>Pictures</a>
    </div>
    <h2 class="unseen">Entries, latest first</h2>
    <Entries {search} about={about || undefined} />
  </div>
{/if}

<style>
  .chronicle {
    gap: 0.6rem;
    max-width: 58rem;
  }
</style>
