<script lang="ts">
  import { least } from 'd3-array';
  import { tick, type Snippet } from 'svelte';
  import type { Id } from '../../../shared/base/schemas.ts';
  import type { Pin } from '../../../shared/model/place.ts';
  import type { MapDrawing } from '../../../shared/reports/map-drawing.ts';
  import { pinText } from '../../../shared/reports/writers/map.ts';
  import MapPin from '../../parts/places/MapPin.svelte';
  import MapSheet from '../../parts/places/MapSheet.svelte';
  import { Zooming } from '../../parts/places/zooming.svelte.ts';

  interface Props {
    drawing: MapDrawing;
    chosen: Id | undefined;
    onchoose: (place: Id) => void;
    onmove?: (place: Id, pin: Pin) => void;
    /** Shown beside the zoom buttons. */
    children: Snippet;
  }
  const { drawing, chosen, onchoose, onmove, children }: Props = $props();
  const zooming = new Zooming();
  let frame: HTMLElement;

  /** Puts the keyboard on a place's pin, and keeps that in view. */
  export async function focusPin(place: Id): Promise<void> {
    await tick();
    const pin = frame.querySelector<HTMLElement>(`[data-place="${place}"]`);
    pin?.focus();
    if (pin) zooming.reveal(pin, frame);
  }

  function move(place: Id, pin: Pin): void {
    onmove?.(place, pin);
    onchoose(place);
    void focusPin(place);
  }

  /** A pointer that has moved further than this was panning. */
  const CLICK_PIXELS = 5;
  let pressed: PointerEvent | undefined;

  /** A click on the ground chooses the place whose pin is nearest, which is also whose region it is. */
  function chooseNearest({ clientX, clientY, target, currentTarget }: PointerEvent): void {
    if (!pressed || target instanceof HTMLButtonElement) return;
    if (Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > CLICK_PIXELS) return;
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = width / drawing.width;
    const nearest = least(drawing.places, ({ at }) =>
      Math.hypot(left + at[0] * scale - clientX, top + at[1] * scale - clientY),
    );
    if (nearest) onchoose(nearest.id);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it hears the keys pressed on the buttons inside it) -->
<div class="stack tight" role="group" aria-label="The map" onkeydown={zooming.onkeydown}>
  <div
    class="frame"
    bind:this={frame}
    style:max-width="calc(max(100vh - 13.5rem, 20rem) * {drawing.width / drawing.height})"
    onfocusin={({ target }) => zooming.reveal(target as Element, frame)}
  >
    <div
      class="canvas"
      role="presentation"
      onpointerdowncapture={(event) => (pressed = event)}
      onpointerup={chooseNearest}
      style:--zoom={zooming.scale}
      {@attach zooming.attach}
    >
      <MapSheet {drawing} />
      {#each drawing.places as place (place.id)}
        <MapPin
          place={place.id}
          label={pinText(place)}
          pin={place.pin}
          chosen={place.id === chosen}
          onchoose={() => onchoose(place.id)}
          onmove={onmove && ((pin) => move(place.id, pin))}
        />
      {/each}
    </div>
  </div>
  <div class="row">
    <span>
      <button class="small" aria-label="Zoom in" title="Zoom in (+)" onclick={zooming.zoomIn}>+</button>
      <button class="small" aria-label="Zoom out" title="Zoom out (−)" onclick={zooming.zoomOut}>−</button>
      <button class="small" title="Show the whole map (0)" onclick={zooming.reset}>Fit</button>
    </span>
    {@render children()}
  </div>
</div>

<style>
  .frame {
    width: 100%;
    margin-inline: auto;
  }

  .canvas {
    position: relative;
  }
</style>
