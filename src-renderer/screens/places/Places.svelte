<script lang="ts">
  import { tick } from 'svelte';
  import type { Id } from '../../../shared/base/schemas.ts';
  import { newPlace } from '../../../shared/model/place.ts';
  import { dealsPlaces, hasMap } from '../../../shared/model/places.ts';
  import { undealt } from '../../../shared/play/deeds/deal.ts';
  import { isArrangement } from '../../../shared/play/places/arrangement.ts';
  import { placeForm } from '../../../shared/play/place-forms.ts';
  import type { Draft } from '../../../shared/play/request.ts';
  import { newDraft, newId } from '../../session/drafts.svelte.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import MapArranger from './MapArranger.svelte';
  import MapHistory from './MapHistory.svelte';
  import PastePlaces from './PastePlaces.svelte';
  import { PlaceFacts } from '../../parts/places/place-facts.svelte.ts';
  import PlaceCard from './PlaceCard.svelte';
  import PlaceTable from './PlaceTable.svelte';

  const session = getSession();
  const facts = new PlaceFacts(session);
  const chosen = $derived(facts.all.find(({ id }) => id === route.query.get('place')) ?? facts.all[0]);
  const isMapped = $derived(hasMap(session.state));
  const isDealt = $derived(dealsPlaces(session.rules));
  let arrangeButton = $state<HTMLElement>();
  let isPasting = $state(false);
  /** One that was left unfinished carries on. */
  let arrangement = $state.raw<Draft | undefined>(session.drafts.all.find(isArrangement));

  const choose = (id: Id): void => route.go(facts.linkTo({ id }), { replace: true });
  const add = (): void => session.begin({ kind: 'addPlace', ...placeForm(newPlace(newId(), '')) });
  const deal = (): void => session.begin({ kind: 'deal', forces: undealt(session.state) });

  async function stopArranging(): Promise<void> {
    arrangement = undefined;
    await tick();
    arrangeButton?.focus();
  }

  function arrange(): void {
    arrangement = newDraft({ deeds: [{ kind: 'map', key: 'map', pins: {} }] });
  }
</script>

<div class="stack">
  <div class="row spread">
    <h1>Places</h1>
    {#if !arrangement}
      <div class="row">
        {#if isDealt}<button class={{ primary: !chosen }} onclick={deal}>Deal the places</button>{/if}
        <button class={{ primary: !chosen && !isDealt }} onclick={add}>Add a place</button>
        <button onclick={() => (isPasting = true)}>Paste places</button>
        <a class="button" href="{session.link('editor')}?page=boons">Edit the boons</a>
        {#if chosen || isMapped}<button bind:this={arrangeButton} onclick={arrange}>
            {isMapped ? 'Arrange the map' : 'Make a map'}
          </button>{/if}
      </div>
    {/if}
  </div>
  <div class="page">
    {#if arrangement}
      <MapArranger draft={arrangement} onclose={stopArranging} />
    {:else if chosen}
      {#if isMapped}
        <MapHistory places={facts.inPlay} handovers={facts.history.handovers} chosen={chosen.id} onchoose={choose} />
      {/if}
      <!-- Straight after the map, so that Tab and a narrow window reach it before a long table. -->
      <div class="aside"><PlaceCard {facts} place={chosen} /></div>
      <PlaceTable {facts} chosen={chosen.id} />
    {:else}
      <section class="card stack tight">
        <h2>Something to fight for</h2>
        <p>
          A place is a territory, a district or a world. A battle can stake it, and whoever wins holds it. It can be
          worth points in the standings, and its boons can pay an income. Add a few, then pin them on a map if you like.
        </p>
      </section>
    {/if}
  </div>
</div>
{#if isPasting}<PastePlaces onclose={() => (isPasting = false)} />{/if}

<style>
  .page {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) 19rem;
    gap: 0.9rem;
    align-items: start;
  }

  .aside {
    position: sticky;
    top: 0;
    grid-area: 1 / 2 / span 2;
    max-height: calc(100vh - 4.6rem);
    overflow: auto;
  }

  @media (max-width: 1000px) {
    .page {
      grid-template-columns: minmax(0, 1fr);
    }

    .aside {
      position: static;
      grid-area: auto;
      max-height: none;
    }
  }
</style>
