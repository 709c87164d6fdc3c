<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ChronicleEntry } from '../../../shared/journal/chronicle.ts';
  import { paragraphsOf } from '../../../shared/play/deeds/story.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { shareLink } from '../../session/share-link.ts';
  import Crest from '../../parts/story/Crest.svelte';
  import NewsView from '../../parts/story/NewsView.svelte';
  import StoryText from '../../parts/story/StoryText.svelte';
  import { dayText } from '../../ui/dates.ts';
  import { reopen } from '../../session/reopen.ts';
  import StrikeDialog from './StrikeDialog.svelte';
  import Workings from './Workings.svelte';

  interface Props {
    entry: ChronicleEntry;
    /** The holder whose page this is. */
    within?: string;
    /** It is a story, set inside its battle's card. */
    inBattle?: boolean;
    children?: Snippet;
  }
  const { entry, within, inBattle = false, children }: Props = $props();
  const session = getSession();
  const { slot, title, news, stories } = $derived(entry);
  const counts = $derived(!entry.isDouble && !entry.empty);
  const isPersonal = $derived(session.state.holders.get(within ?? '')?.kind === 'character');
  const teller = $derived(session.state.holders.get(stories[0]?.teller ?? ''));
  const isDispatch = $derived(stories.some(({ battle }) => !battle));
  const isMajor = $derived(entry.isBattle || stories.length > 0);
  const setting = $derived([
    isDispatch && 'Dispatch',
    stories[0]?.headline && teller?.name,
    dayText(entry.date),
    entry.scenario,
    entry.isFromHome && 'from home',
  ]);
  const overrides = $derived(entry.parts.flatMap(({ lines }) => lines).filter(({ kind }) => kind === 'override'));
  let striking: StrikeDialog;

  const tell = (): void => session.begin({ kind: 'story', battle: slot, headline: '', text: '', photographs: [] });
</script>

<article
  class={[inBattle ? 'told' : 'card', { major: isMajor && !isPersonal, battle: entry.isBattle, dispatch: isDispatch }]}
  aria-label={title}
>
  <div class="row spread">
    <div class="heading">
      {#if teller?.kind === 'force'}<Crest holder={teller} size="1.35rem" />{/if}
      <h3 class={{ empty: entry.empty }}>{(counts && news.result) || title}</h3>
      <span class="fine">{setting.filter(Boolean).join(' · ')}</span>
    </div>
    <span class="tools">
      {#if entry.isBattle && !entry.isDouble}
        {#if !isPersonal}<button class="small quiet" onclick={tell}>Add a story</button>{/if}
        <a class="button small quiet" href={shareLink(session, { kind: 'battle', battle: slot })}>Report</a>
      {/if}
      <button class="small quiet" onclick={() => reopen(session, slot)}>{entry.empty ? 'Reopen' : 'Correct'}</button>
      {#if !entry.empty}
        <button class="small quiet" onclick={() => striking.open(entry)}>Strike out</button>
      {/if}
    </span>
  </div>
  {#if entry.isDouble}
    <p class="faint">Another laptop recorded this too, and it counts once.</p>
  {:else if counts}
    {#each [{ paragraphs: paragraphsOf(entry.note), photographs: [] }, ...stories] as story, index (index)}
      <StoryText {story} />
    {/each}
    <NewsView {news} headed={entry.isBattle && !isPersonal} />
    {#each overrides as { text }, index (index)}<p class="fine">{text}</p>{/each}
    {#each entry.parts.filter(({ held }) => held) as { who, held }, index (index)}
      <p class="problem">{held} So {who ? `what it says of ${who.name}` : 'this'} is held back, and does not count.</p>
    {/each}
  {/if}
  {@render children?.()}
  <Workings {entry} {within} />
</article>
<StrikeDialog bind:this={striking} />

<style>
  .card {
    padding: 0.4rem 0.5rem 0.45rem 0.9rem;
    content-visibility: auto;
    contain-intrinsic-size: auto 5rem;
  }

  .card.major {
    margin: 0.25rem 0;
    padding: 0.7rem 0.9rem 0.6rem 1.1rem;
    border-top: 3px solid var(--trim);
  }

  .card.dispatch {
    border: 3px double var(--trim);
  }

  .told {
    margin: 0.8rem 0 0.4rem;
    padding-left: 0.9rem;
    border-left: 2px solid var(--trim);
  }

  .heading {
    flex: 1 1 12rem;
  }

  h3 {
    display: inline;
    margin-right: 0.3em;
  }

  .card.major > * > .heading h3 {
    font-size: 1.35rem;
  }

  .heading .fine {
    display: inline-block;
  }

  .card:not(.major) > :global(p.story) {
    margin: 0;
    color: var(--faint);
    font-size: 1rem;
    font-style: italic;
  }

  .heading > :global(span:first-child) {
    margin-right: 0.25rem;
  }

  .empty {
    color: var(--faint);
    text-decoration: line-through;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    align-self: start;
  }

  .tools > .quiet:not(:hover, :focus-visible) {
    color: var(--faint);
  }
</style>
