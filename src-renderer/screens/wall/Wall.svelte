<script lang="ts">
  import { currentNight, gamesOf, latestNight, nightName, stakesIn } from '../../../shared/model/fixtures.ts';
  import { hasMap } from '../../../shared/model/places.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { isDesktop } from '../../session/host.ts';
  import MapPicture from '../../parts/places/MapPicture.svelte';
  import { today } from '../../ui/dates.ts';
  import JoinRequests from '../admitting/JoinRequests.svelte';
  import Fitted from './Fitted.svelte';
  import WallStandings from './WallStandings.svelte';
  import WallTables from './WallTables.svelte';

  const session = getSession();
  const world = $derived(session.state);
  const night = $derived(currentNight(world, today()) ?? latestNight(world));
  const games = $derived(gamesOf(world, night, session.drafts.all));
  let page: HTMLElement;
  let fullscreenElement = $state<Element | null>(null);

  const leave = (): void => route.go(session.link('tonight'), { replace: true });
  const toggle = (): Promise<void> => (fullscreenElement ? document.exitFullscreen() : page.requestFullscreen());
</script>

<svelte:document bind:fullscreenElement />

<!-- As a modal, it covers the app's frame and takes that out of the keyboard's reach. -->
<dialog aria-label="Wall display" onclose={leave} {@attach (dialog) => dialog.showModal()}>
  <div class="wall" bind:this={page}>
    <div class="top row spread">
      <h1>{world.campaign.name} <span>{night ? nightName(night) : world.campaign.periods.at(-1)}</span></h1>
      <div class="row">
        <!-- The desktop app denies pages the full screen, and has it in its View menu. -->
        {#if !isDesktop}
          <button class="quiet" onclick={toggle}>{fullscreenElement ? 'Leave full screen' : 'Full screen'}</button>
        {/if}
        <button class="quiet" onclick={leave}>Close</button>
      </div>
    </div>
    <div class={['panels', { full: night && hasMap(world) }]}>
      {#if night}
        <section aria-label="Tables"><Fitted><WallTables {world} {night} {games} /></Fitted></section>
      {/if}
      <section class="standings" aria-label="Standings"><Fitted><WallStandings {world} /></Fitted></section>
      {#if hasMap(world)}<section class="map" aria-label="Map">
          <MapPicture stakes={stakesIn(games)} tallest={night ? '44vh' : '84vh'} />
        </section>{/if}
    </div>
    <JoinRequests />
  </div>
</dialog>

<style>
  dialog {
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    padding: 0;
    border: 0;
    color: inherit;
  }

  .wall {
    display: flex;
    flex-direction: column;
    gap: 2vh;
    height: 100%;
    padding: 2vh 2vw;
    background: var(--paper);
  }

  .top {
    padding-bottom: 1vh;
    border-bottom: 3px double var(--edge);
  }

  h1 {
    font-size: 5vh;
  }

  h1 span {
    margin-left: 0.4em;
    color: var(--faint);
    font-size: 0.6em;
  }

  .panels {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: 2vh 3vw;
    min-height: 0;
  }

  /* The standings are the longest, so with all three they have a side to themselves. */
  .full {
    grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
    grid-auto-flow: row;
  }

  .full .standings {
    grid-area: 1 / 2 / -1;
  }
</style>
