<script lang="ts">
  import { fileStem } from '../../../shared/base/files.ts';
  import { call } from '../../session/client.svelte.ts';
  import { playingFromHome } from '../../session/playing-from-home.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { today } from '../../ui/dates.ts';
  import { download } from '../../ui/download.ts';

  const session = getSession();
  let busy = $state(false);

  async function save(): Promise<void> {
    busy = true;
    const page = await call('homeEdition', { campaign: session.id }).finally(() => (busy = false));
    download(`${fileStem(session.state.campaign.name)} – Home edition ${today()}.html`, page, 'text/html');
    playingFromHome.begin();
  }
</script>

<section class="card stack tight">
  <h2>Play from home</h2>
  <p class="fine">
    One file in which players shop, muster and report games, and get a slip to send back. On an iPhone it is only to
    read, unless it is put on a web page.
  </p>
  <button aria-busy={busy} disabled={busy} onclick={save}>Save the home edition</button>
  {#if !playingFromHome.hasBegun}<a href={session.link('slips')}>Take in slips</a>{/if}
</section>
