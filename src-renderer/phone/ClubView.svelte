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

  async function takeHome(): Promise<void> {
    isFetching = true;
    const page = await call('pocketEdition', { campaign: session.id }).finally(() => (isFetching = false));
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
    <button class="primary" disabled={isFetching} onclick={takeHome}>Save the pocket edition</button>
    <p class="fine">If the browser warns that the download is not secure, press Keep.</p>
  </section>
</div>

<style>
  .standings :global(table) {
    font-size: 0.9rem;
  }

  /* The games played can be added up, and the names need the room. */
  .standings :global(tr > :nth-child(3)) {
    display: none;
  }

  .standings :global(th[scope='row']) {
    overflow-wrap: anywhere;
  }

  .standings :global(thead th) {
    font-size: 0.7rem;
    letter-spacing: 0;
  }

  .standings :global(:is(th, td).figure) {
    padding-inline: 0.15em;
  }
</style>
