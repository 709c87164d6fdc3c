<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { stakesTonight } from '../../../shared/model/fixtures.ts';
  import type { Place } from '../../../shared/model/place.ts';
  import { mapDrawing } from '../../../shared/reports/map-drawing.ts';
  import { heldBefore, type Handover } from '../../../shared/reports/place-history.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { today } from '../../ui/dates.ts';
  import MapView from './MapView.svelte';

  interface Props {
    places: Place[];
    handovers: Handover[];
    chosen: Id | undefined;
    onchoose: (place: Id) => void;
  }
  /** The map, which can be stepped back through each time that a place changed hands. */
  const { places, handovers, chosen, onchoose }: Props = $props();
  const session = getSession();
  /** How many handovers the map shows. It comes back to the present whenever the campaign changes. */
  let shown = $derived(handovers.length);
  const isPresent = $derived(shown === handovers.length);
  const stakes = $derived([
    ...stakesTonight(session.state, today()),
    ...session.drafts.all.flatMap(({ corrects, request }) => (corrects ? [] : (request.battle?.stakes ?? []))),
  ]);
  const drawing = $derived(
    mapDrawing(session.state, isPresent ? { places, stakes } : { places: heldBefore(places, handovers.slice(shown)) }),
  );
  const moment = $derived.by(() => {
    const latest = handovers[shown - 1];
    return isPresent ? 'Now' : latest ? `${latest.date}, after ${latest.title}` : 'At the start';
  });
</script>

<MapView {drawing} {chosen} {onchoose}>
  {#if handovers.length > 0}
    <button class="small" aria-label="Earlier" onclick={() => (shown = Math.max(shown - 1, 0))}>‹</button>
    <input
      type="range"
      aria-label="Point in the campaign"
      aria-valuetext={moment}
      max={handovers.length}
      bind:value={shown}
      onkeydown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
    />
    <button class="small" aria-label="Later" onclick={() => (shown = Math.min(shown + 1, handovers.length))}>›</button>
    <span class={isPresent ? 'fine' : 'tag alert'} aria-live="polite">{moment}</span>
  {/if}
</MapView>

<style>
  input[type='range']:not([hidden]) {
    width: 9rem;
    padding: 0;
  }
</style>
