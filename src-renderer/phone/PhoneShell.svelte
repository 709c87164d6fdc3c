<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import type { OpenCampaign } from '../../shared/api.ts';
  import type { Id } from '../../shared/base/schemas.ts';
  import Failure from '../app/Failure.svelte';
  import { route } from '../app/route.svelte.ts';
  import { Session, setSession } from '../app/session.svelte.ts';
  import ForceScreen from '../muster/ForceScreen.svelte';
  import { wearLook } from '../story/look.ts';
  import DeedDialog from '../wizard/DeedDialog.svelte';
  import ClubView from './ClubView.svelte';
  import DicePad from './DicePad.svelte';
  import type { PhoneLink } from './link.svelte.ts';
  import MyBattleScreen from './MyBattleScreen.svelte';
  import MyNight from './MyNight.svelte';
  import MyRoster from './MyRoster.svelte';
  import { outboxesOf } from './storage.ts';

  /** By the laptop's own addresses, so that a shared component's links lead somewhere. */
  const SCREENS = new Map<string, Component>([
    ['force', MyRoster],
    ['character', MyRoster],
    ['club', ClubView],
    ['places', ClubView],
    ['battle', MyBattleScreen],
    ['muster', ForceScreen],
    ['aftermath', ForceScreen],
  ]);
  const TABS = { '': 'My night', force: 'Roster', club: 'Campaign' };

  interface Props {
    opened: OpenCampaign;
    player: Id;
    link: PhoneLink;
    onleave: () => void;
  }
  const { opened, player, link, onleave }: Props = $props();
  const session = setSession(untrack(() => new Session(opened, { player, outboxes: outboxesOf(opened.id, player) })));
  const Screen = $derived(SCREENS.get(route.parts[2] ?? ''));

  onMount(() => link.listen(() => void session.catchUp().catch(() => undefined)));
  $effect.pre(() => wearLook(session.rules));
</script>

<header class="row spread">
  <span class="name">{session.state.campaign.name}</span>
  <span>{session.state.holders.get(player)?.name}</span>
</header>
{#key route.parts.join('/')}
  <main {@attach () => scrollTo(0, 0)}>
    <svelte:boundary>
      {#if Screen}<Screen />{:else}<MyNight {onleave} />{/if}
      {#snippet failed(error, reset)}<Failure {error} retry={reset} />{/snippet}
    </svelte:boundary>
  </main>
{/key}
<nav aria-label="Pages">
  {#each Object.entries(TABS) as [page, label] (page)}
    <a href={session.link(page)} aria-current={Screen === SCREENS.get(page) ? 'page' : undefined}>
      {label}
    </a>
  {/each}
</nav>
{#if session.dialog}
  {#key session.dialog.slot}<DeedDialog />{/key}
{/if}
<DicePad />

<style>
  header,
  nav {
    background: var(--spine);
    color: var(--on-spine);
    --accent: var(--on-spine);
    --tint: rgb(255 240 210 / 0.12);
  }

  header {
    flex-wrap: nowrap;
    padding: 0.35rem 0.7rem;
    border-bottom: 3px double var(--trim);
  }

  main {
    max-width: 44rem;
    margin: auto;
    padding: 0.7rem 0.6rem calc(var(--foot) + 0.7rem);
  }

  nav {
    position: fixed;
    inset: auto 0 0;
    z-index: 3;
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    height: var(--foot);
    padding-bottom: env(safe-area-inset-bottom);
  }

  a {
    display: grid;
    place-items: center;
    font-weight: 600;
    text-decoration: none;
    outline-offset: -3px;
  }

  a[aria-current] {
    background: var(--tint);
    box-shadow: inset 0 3px var(--trim);
  }
</style>
