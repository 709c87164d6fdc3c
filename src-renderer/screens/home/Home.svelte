<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import { Lazy } from '../../ui/lazy.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { pathTo, route } from '../../session/route.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import Busy from '../../ui/Busy.svelte';
  import { dayText } from '../../ui/dates.ts';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import ClubPage from './ClubPage.svelte';
  import OpenFile from '../backups/OpenFile.svelte';

  const troubles = new Lazy(() => import('./Troubles.svelte'));
  const bin = new Lazy(() => import('./Bin.svelte'));
  let changes = $state(0);
  const onchange = (): void => void changes++;
  const home = fetched(() => (void changes, call('home', {})));
  const strays = fetched(() => (void changes, call('strays', {})));

  async function remove(campaign: string, name: string): Promise<void> {
    const file = await call('deleteCampaign', { campaign }).finally(onchange);
    const perform = (): Promise<null> => call('takeFromBin', { file }).finally(onchange);
    notices.show({ text: `${name} is in the bin.`, action: { label: 'Undo', perform } });
  }

  async function openExample(game: string): Promise<void> {
    route.go(pathTo('c', await call('openExample', { game })));
  }
</script>

<ClubPage>
  <div class="row spread">
    <h1>Campaigns</h1>
    <div class="row">
      <a class="button primary" href="#/new">New campaign</a>
      <OpenFile {onchange} />
      <a class="button" href="#/roll">Quick roll</a>
    </div>
  </div>
  {#if strays.value && troubles.component}<troubles.component strays={strays.value} {onchange} />{/if}
  {#if home.value}
    {const { campaigns, games } = $derived(home.value)}
    <ul class="card ruled campaigns">
      {#each campaigns as { id, name, game, forces, battles, finished, updated } (id)}
        <li class="row spread">
          <span>
            <a class="name" href={pathTo('c', id)}>{name}</a><br />
            <span class="faint">
              {game} · {counted(forces, 'roster')} · {counted(battles, 'battle')}{finished ? ' · finished' : ''}
            </span>
          </span>
          <span class="row">
            {#if updated}<span class="fine">Last entry {dayText(updated)}</span>{/if}
            <button
              class="small quiet"
              aria-label="Delete {name}"
              onclick={({ detail }) => detail < 2 && remove(id, name)}
            >
              Delete
            </button>
          </span>
        </li>
      {:else}
        <li>
          <p class="name">Your club has no campaign here yet.</p>
          <p class="faint">
            Start one with New campaign, or look around an example below. Everything stays on this computer.
          </p>
        </li>
      {/each}
    </ul>
    {#if strays.value?.bin.length && bin.component}<bin.component bin={strays.value.bin} {onchange} />{/if}
    <h2>Look around an example</h2>
    <div class="tiles" style:--tile="13rem">
      {#each games.filter(({ hasExample }) => hasExample) as { id, name, text } (id)}
        <button class="card" onclick={() => openExample(id)}>
          <span class="name">{name}</span><span class="faint">{text}</span>
        </button>
      {/each}
    </div>
  {:else}
    <Busy label="Looking for campaigns" />
  {/if}
  <p class="fine">Muster Roll is an unofficial fan tool. The games that it names belong to their publishers.</p>
</ClubPage>

<style>
  .name {
    font-size: 1.2rem;
  }

  button.card {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    font-weight: 400;
    text-align: left;
  }
</style>
