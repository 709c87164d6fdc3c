<script lang="ts">
  import { capitalised } from '../../shared/base/words.ts';
  import { forcesWord, forceWord } from '../../shared/model/flavour.ts';
  import { dealsPlaces, placesOf } from '../../shared/model/places.ts';
  import { forcesOf, hasWithdrawn } from '../../shared/model/state.ts';
  import { withArticle } from '../../shared/story/english.ts';
  import { addForce } from '../session/begin.ts';
  import Crest from '../parts/story/Crest.svelte';
  import { playingFromHome } from '../session/playing-from-home.svelte.ts';
  import { route } from '../session/route.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';

  const PAGES = {
    '': 'Overview',
    tonight: 'Tonight',
    phones: 'Phones',
    slips: 'From home',
    places: 'Places',
    chronicle: 'Chronicle',
    rules: 'Rules',
    share: 'Print and share',
    campaign: 'Campaign',
    backups: 'Backups',
  };

  const session = getSession();
  const { campaign } = $derived(session.state);
  const [screen = '', subject] = $derived(route.parts.slice(2));
  const hasPlaces = $derived(screen === 'places' || dealsPlaces(session.rules) || placesOf(session.state).length > 0);
  const isShown: Record<string, boolean> = $derived({ places: hasPlaces, slips: playingFromHome.hasBegun });
  const holder = $derived(session.state.holders.get(subject ?? ''));
  const currentForce = $derived(holder?.kind === 'character' ? holder.force : subject);
</script>

<nav class="screen-only" aria-label="Campaign">
  <a class="home" href="#/">‹ All campaigns</a>
  <div>
    <p class="name">{campaign.name}</p>
    <p class="game">{campaign.rules.name} · <span>{campaign.finished ? 'Finished' : campaign.periods.at(-1)}</span></p>
  </div>
  <button class="primary" onclick={() => session.beginBattle()} disabled={campaign.finished}>New battle</button>
  <ul class="plain">
    {#each Object.entries(PAGES).filter(([page]) => isShown[page] ?? true) as [page, label] (page)}
      <li><a href={session.link(page)} aria-current={screen === page ? 'page' : undefined}>{label}</a></li>
    {/each}
  </ul>
  <div class="forces">
    <p class="game" id="forces-label">{capitalised(forcesWord(session.rules))}</p>
    <ul class="plain" aria-labelledby="forces-label">
      {#each forcesOf(session.state) as force (force.id)}
        <li>
          <a href={session.linkTo(force)} aria-current={currentForce === force.id ? 'page' : undefined}>
            <Crest holder={force} size="1.2rem" />
            {force.name}{#if hasWithdrawn(session.state, force)}&nbsp;(withdrawn){/if}
          </a>
        </li>
      {/each}
    </ul>
    <button class="add" onclick={() => addForce(session)}>+ Add {withArticle(forceWord(session.rules))}</button>
  </div>
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    grid-row: span 2;
    gap: 0.7rem;
    padding: 0.7rem 0.6rem;
    border-right: 3px double color-mix(in srgb, var(--trim) 65%, var(--spine));
    background: var(--spine);
    color: var(--on-spine);
    --accent: #f09a85;
  }

  p {
    padding: 0 0.5rem;
  }

  .name {
    font-size: 1.25rem;
    line-height: 1.15;
  }

  .game,
  .home {
    color: #b9aa92;
    font-size: 0.87rem;
  }

  .game span {
    display: inline-block;
  }

  a,
  .add {
    display: block;
    padding: 0.3rem 0.5rem;
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    text-align: left;
    text-decoration: none;
    line-height: 1.2;
    outline-offset: -2px;
  }

  .home,
  .add {
    flex: none;
  }

  a:hover,
  .add:hover,
  a[aria-current] {
    background: rgb(255 240 210 / 0.12);
  }

  a[aria-current] {
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 600;
  }

  .forces {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .forces a {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    overflow-wrap: anywhere;
  }

  .forces ul {
    overflow-y: auto;
    scrollbar-color: #7a5a3c transparent;
    scrollbar-width: thin;
  }

  .add {
    color: var(--accent);
  }

  @media (max-width: 800px) {
    nav,
    ul {
      display: flex;
      flex-flow: row wrap;
      align-items: center;
    }

    .forces {
      flex: 1 1 100%;
      flex-direction: row;
      align-items: center;
    }

    .forces ul {
      flex: 1;
      max-height: 3.9rem;
    }
  }
</style>
