<script lang="ts">
  import { onMount, untrack, type Component, type Snippet } from 'svelte';
  import type { OpenCampaign } from '../../shared/api.ts';
  import type { Id } from '../../shared/base/schemas.ts';
  import type { DraftEdit } from '../../shared/play/draft-edits.ts';
  import type { Draft } from '../../shared/play/request.ts';
  import { typedIn } from '../../shared/play/typing.ts';
  import { route } from '../session/route.svelte.ts';
  import { Session, setSession } from '../session/session.svelte.ts';
  import Failure from '../parts/frame/Failure.svelte';
  import { wearLook } from '../parts/story/look.ts';
  import DicePad from './DicePad.svelte';
  import { clubView, deedDialog, fetchAhead, forceScreen, type LaterScreen } from './later-screens.ts';
  import Later from './Later.svelte';
  import MyBattleScreen from './MyBattleScreen.svelte';
  import MyNight from './MyNight.svelte';
  import MyRoster from './MyRoster.svelte';
  import { outboxesOf } from '../session/phone-storage.ts';
  import { link } from './to-laptop.ts';
  import { Untaken } from './untaken.svelte.ts';
  import UntakenCard from './UntakenCard.svelte';

  /** By the laptop's own addresses, so that a shared component's links lead somewhere. */
  const SCREENS = new Map<string, Component>([
    ['force', MyRoster],
    ['character', MyRoster],
    ['battle', MyBattleScreen],
  ]);
  const LATER_SCREENS = new Map<string, LaterScreen>([
    ['club', clubView],
    ['places', clubView],
    ['muster', forceScreen],
    ['aftermath', forceScreen],
  ]);
  const TABS = { '': 'My night', force: 'Roster', club: 'Campaign' };

  interface Props {
    opened: OpenCampaign;
    player: Id;
    tabs?: Record<string, string>;
    /** The host's own pages, by address. They come before the phone's. */
    pages?: Record<string, Snippet>;
    onleave: () => void;
    /** For the foot of My night. */
    children: Snippet;
  }
  const { opened, player, tabs = TABS, pages = {}, onleave, children }: Props = $props();
  const untaken = untrack(() => new Untaken(`untaken ${opened.id} ${player}`));
  const session: Session = setSession(
    untrack(() => new Session(opened, { player, outboxes: outboxesOf(opened.id, player, showUntaken) })),
  );
  const address = $derived(route.parts[2] ?? '');
  const own = $derived(Object.hasOwn(pages, address) ? pages[address] : undefined);
  const Screen = $derived(SCREENS.get(address));
  const later = $derived(LATER_SCREENS.get(address));

  onMount(() => link.listen(() => void session.catchUp().catch(() => undefined)));
  $effect.pre(() => wearLook(session.rules));
  $effect(() => {
    if (Screen) fetchAhead();
  });

  function showUntaken(why: string, draft: Draft, edits: DraftEdit[]): void {
    const lines = typedIn(session.state, draft, edits);
    if (lines.length > 0) untaken.add(why, lines);
  }

  const isCurrent = (page: string): boolean =>
    own === pages[page] && Screen === SCREENS.get(page) && later === LATER_SCREENS.get(page);
  const onclose = (): void => void (session.dialog = undefined);
</script>

<header class="row spread nowrap">
  <span class="name">{session.state.campaign.name}</span>
  <span>{session.state.holders.get(player)?.name}</span>
</header>
<UntakenCard {untaken} />
{#key route.parts.join('/')}
  <main {@attach () => scrollTo(0, 0)}>
    <svelte:boundary>
      {#if own}{@render own()}{:else if Screen}<Screen />{:else if later}<Later screen={later} />{:else}<MyNight
          {onleave}
          {children}
        />{/if}
      {#snippet failed(error, reset)}<Failure {error} retry={reset} />{/snippet}
    </svelte:boundary>
  </main>
{/key}
<nav aria-label="Pages">
  {#each Object.entries(tabs) as [page, label] (page)}
    <a href={session.link(page)} aria-current={isCurrent(page) ? 'page' : undefined}>
      {label}
    </a>
  {/each}
</nav>
{#if session.dialog}
  {#key session.dialog.slot}<Later screen={deedDialog} {onclose} />{/key}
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
    padding-inline: 0.3rem;
    white-space: nowrap;
    font-weight: 600;
    text-decoration: none;
    outline-offset: -3px;
  }

  a[aria-current] {
    background: var(--tint);
    box-shadow: inset 0 3px var(--trim);
  }

  @media print {
    /* Even an empty box before a sheet would get a page to itself. */
    :global(body > :not(main)) {
      display: none !important;
    }

    main {
      max-width: none;
      padding: 0;
    }
  }
</style>
