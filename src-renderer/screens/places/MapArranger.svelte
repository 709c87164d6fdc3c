<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { Id } from '../../../shared/base/schemas.ts';
  import type { Pin, Place } from '../../../shared/model/place.ts';
  import { placesOf } from '../../../shared/model/places.ts';
  import { freePins } from '../../../shared/model/regions.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import type { Draft } from '../../../shared/play/request.ts';
  import { mapDrawing } from '../../../shared/reports/map-drawing.ts';
  import { openDraft } from '../../parts/wizard/open-draft.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import PictureButton from '../../parts/pictures/PictureButton.svelte';
  import { addPicture } from '../../parts/pictures/pictures.ts';
  import Tick from '../../ui/Tick.svelte';
  import RecordStatus from '../../parts/wizard/RecordStatus.svelte';
  import { Wizard } from '../../parts/wizard/wizard.svelte.ts';
  import MapView from './MapView.svelte';

  /** The arrangement is a draft like any other, so it is kept, undone and recorded alike. */
  const { draft, onclose }: { draft: Draft; onclose: () => void } = $props();
  const session = getSession();
  const { wizard, recorder } = openDraft(session, Wizard, () => draft);
  const deed = $derived(wizard.draft.request.deeds[0] as DeedOf<'map'>);
  const world = $derived(wizard.outcome.world.snapshot());
  const { map } = $derived(world.campaign);
  const places = $derived(placesOf(world));
  const unpinned = $derived(places.filter(({ pin }) => !pin));
  let view: MapView;
  let tools: HTMLElement;
  let chosenId = $state<Id>();
  const chosen = $derived(places.find(({ id, pin }) => id === chosenId && pin));

  const set = (changes: Partial<DeedOf<'map'>>): void => wizard.editDeed(deed, changes);

  /** A place that has been removed since the draft was begun drops out of it. */
  function setPins(changed: Record<Id, Pin | null>): void {
    const pins = Object.entries({ ...deed.pins, ...changed }).filter(([id]) => places.some((place) => place.id === id));
    set({ pins: Object.fromEntries(pins) });
  }

  // Each of these takes away the button that was pressed, so the keyboard is put where the work goes on.

  function putOn([first, ...others]: Place[]): void {
    if (!first) return;
    const free = freePins(map, places);
    setPins(Object.fromEntries([first, ...others].map(({ id }) => [id, free[id] ?? null])));
    chosenId = first.id;
    void view.focusPin(first.id);
  }

  async function takeOff({ id }: Place): Promise<void> {
    setPins({ [id]: null });
    await tick();
    tools.querySelector<HTMLElement>(`[data-place="${id}"]`)?.focus();
  }

  onMount(() => {
    const pinned = places.find(({ pin }) => pin);
    if (pinned) void view.focusPin(pinned.id);
    else tools.querySelector<HTMLElement>('button, input')?.focus();
  });

  async function ondrag(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) set({ picture: await addPicture(session.id, file, 'map') });
  }

  async function cancel(): Promise<void> {
    const { draft } = wizard;
    if (session.drafts.get(draft.slot)) await session.discard(draft);
    onclose();
  }

  function save(): Promise<void> {
    setPins({});
    return wizard.outcome.parts.length > 0 ? recorder.record(onclose) : cancel();
  }
</script>

<svelte:window ondragover={ondrag} ondrop={ondrag} />

<MapView
  bind:this={view}
  drawing={mapDrawing(world)}
  chosen={chosenId}
  onchoose={(id) => (chosenId = id)}
  onmove={(id, pin) => setPins({ [id]: pin })}
>
  <span class="fine">Drag a pin, or reach it with Tab and move it with the arrow keys.</span>
</MapView>
<section class="card stack tight" aria-label="Arrange the map" bind:this={tools}>
  <h2>Arrange the map</h2>
  <div class="row">
    <PictureButton
      label={map.picture ? 'Choose another picture' : 'Choose a picture'}
      use="map"
      onpicture={(picture) => set({ picture })}
    />
    {#if map.picture}
      <button class="small quiet" onclick={() => set({ picture: null })}>Use no picture</button>
    {:else}
      <span class="fine">or drop one here</span>
    {/if}
  </div>
  <Tick label="Draw regions round the pins" checked={map.regions} onchange={(regions) => set({ regions })} />
  {#if unpinned.length > 0}
    <h3>Not on the map</h3>
    <div class="row">
      {#each unpinned as place (place.id)}
        <button class="small" data-place={place.id} onclick={() => putOn([place])}>Pin {place.name}</button>
      {/each}
      {#if unpinned.length > 1}
        <button class="small quiet" onclick={() => putOn(unpinned)}>Pin them all</button>
      {/if}
    </div>
  {/if}
  {#if chosen}
    <span>
      <button class="small quiet" onclick={() => takeOff(chosen)}>Take {chosen.name} off the map</button>
    </span>
  {/if}
  <RecordStatus {wizard} {recorder} />
  <div class="row">
    <button class="primary" onclick={save}>Save the map</button>
    <button onclick={cancel}>Cancel</button>
  </div>
</section>
