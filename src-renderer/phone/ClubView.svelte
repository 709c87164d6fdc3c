<script lang="ts">
  import { fileStem } from '../../shared/base/files.ts';
  import { hasMap } from '../../shared/model/places.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { call } from '../session/client.svelte.ts';
  import Standings from '../parts/scores/Standings.svelte';
  import { download } from '../ui/download.ts';
  import PhoneMap from './PhoneMap.svelte';

  const session = getSession();
  let isFetching = $state(false);

  async function takeHome(edition: 'pocketEdition' | 'homeEdition'): Promise<void> {
    isFetching = true;
    const page = await call(edition, { campaign: session.id }).finally(() => (isFetching = false));
    download(`${fileStem(session.state.campaign.name)}.html`, page, 'text/html');
  }
</script>

<div class="stack">
  <h1 class="unseen">The campaign</h1>
  <div class="standings"><Standings /></div>
  {#if hasMap(session.state)}<PhoneMap />{/if}
  <section class="card stack tight">
    <h2>Take it home</h2>
    <p>The pocket edition is one file with the standings, the rosters and the story. It opens with no network.</p>
    <button class="primary" disabled={isFetching} onclick={() => takeHome('pocketEdition')}>
      Save the pocket edition
    </button>
    <p>In the home edition you can also shop, muster and report a game, on a computer or an Android phone.</p>
    <button disabled={isFetching} onclick={() => takeHome('homeEdition')}>Save the home edition</button>
    <p class="fine">If the browser warns that the download is not secure, press Keep.</p>
  </section>
</div>

<style>
  /* A name has a line to itself and its figures go under it, so that any number of columns fits. */
  .standings :global(table) {
    display: grid;
    grid-template-columns: repeat(var(--figures), auto);
    font-size: 0.9rem;
  }

  .standings :global(:is(thead, tbody, tr)) {
    display: contents;
  }

  .standings :global(tr > :is(th, td):is(.figure, [scope])) {
    width: auto;
    min-width: 0;
    padding: 0.1em;
  }

  .standings :global(tbody tr > :nth-child(-n + 2)) {
    border: 0;
  }

  .standings :global(tbody tr > :nth-child(2)) {
    grid-column: 2 / -1;
    overflow-wrap: break-word;
    contain: inline-size;
  }

  .standings :global(thead tr > :nth-child(-n + 2)) {
    position: absolute;
    clip-path: inset(50%);
  }

  .standings :global(thead th) {
    font-size: 0.62rem;
    letter-spacing: 0;
    text-transform: none;
  }
</style>
