<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { MAP_SCALE, type Pin } from '../../../shared/model/place.ts';
  import { ARROWS } from './zooming.svelte.ts';

  interface Props {
    place: Id;
    label: string;
    pin: Pin;
    chosen: boolean;
    onchoose: () => void;
    /** With it, the pin can be dragged, or moved by the arrow keys. */
    onmove?: (pin: Pin) => void;
  }
  /** A handle over a place's pin. Its parent is the size of the map. */
  const { place, label, pin, chosen, onchoose, onmove }: Props = $props();

  const STRIDES = { usual: 10, withShift: 50 };

  let button: HTMLButtonElement;
  let dragged = $state.raw<Pin>();
  const { x, y } = $derived(dragged ?? pin);

  const onSheet = (position: number): number => Math.round(Math.min(Math.max(position, 0), MAP_SCALE));

  function onpointerdown(event: PointerEvent): void {
    if (onmove) button.setPointerCapture(event.pointerId);
  }

  function onpointermove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!onmove || !button.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = (button.parentElement as HTMLElement).getBoundingClientRect();
    dragged = {
      x: onSheet(((clientX - left) / width) * MAP_SCALE),
      y: onSheet(((clientY - top) / height) * MAP_SCALE),
    };
  }

  function onlostpointercapture(): void {
    if (dragged) onmove?.(dragged);
    dragged = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || !onmove) return;
    event.preventDefault();
    const stride = event.shiftKey ? STRIDES.withShift : STRIDES.usual;
    onmove({ x: onSheet(x + arrow[0] * stride), y: onSheet(y + arrow[1] * stride) });
  }
</script>

<button
  bind:this={button}
  type="button"
  class={['panzoom-exclude', { movable: onmove }]}
  data-place={place}
  aria-label={label}
  aria-current={chosen}
  style:left="{(x * 100) / MAP_SCALE}%"
  style:top="{(y * 100) / MAP_SCALE}%"
  onclick={onchoose}
  {onpointerdown}
  {onpointermove}
  {onlostpointercapture}
  {onkeydown}
></button>

<style>
  /* The map is light in either theme, so these colours are too. */
  button,
  button:hover {
    position: absolute;
    width: 26px;
    height: 26px;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 50%;
    outline-color: #000;
    outline-offset: 5px;
    background: none;
    translate: -50% -50%;
    scale: calc(1 / sqrt(var(--zoom)));
  }

  button:hover,
  button[aria-current='true'] {
    box-shadow:
      0 0 0 2px #fff,
      0 0 0 4px #8a2b1e;
  }

  .movable,
  .movable:hover {
    border: 2px dashed #2a231c;
    cursor: grab;
    touch-action: none;
  }
</style>
