<script lang="ts">
  import { untrack } from 'svelte';
  import { nextGameOf, stakesTonight } from '../../shared/model/fixtures.ts';
  import { placesHeldBy } from '../../shared/model/place-holders.ts';
  import { mapDrawing } from '../../shared/reports/map-drawing.ts';
  import { smallestLettering } from '../../shared/reports/writers/map.ts';
  import { getSession } from '../session/session.svelte.ts';
  import MapSheet from '../parts/places/MapSheet.svelte';
  import { today } from '../ui/dates.ts';
  import Switch from '../ui/Switch.svelte';
  import { me, myForces } from './mine.ts';

  const LEGIBLE_PIXELS = 12;
  const VIEWS = [
    { value: 'close', label: 'Close up' },
    { value: 'whole', label: 'Whole' },
  ] as const;

  /** The map at a size that can be read, to be pushed about with a finger. */
  const session = getSession();
  const world = $derived(session.state);
  const drawing = $derived(mapDrawing(world, { stakes: stakesTonight(world, today()) }));
  const closeWidth = $derived(Math.ceil((drawing.width * LEGIBLE_PIXELS) / smallestLettering(drawing)));
  let view = $state<'close' | 'whole'>('close');

  /** What the player fights for next, or else holds, or else the middle. */
  function centreOfInterest(): number[] {
    const held = myForces(session).flatMap((force) => placesHeldBy(world, force).map(({ id }) => id));
    const wanted = [...(nextGameOf(world, me(session), [], today())?.stakes ?? []), ...held];
    const [place] = wanted.flatMap((id) => drawing.places.filter((one) => one.id === id));
    return place?.at ?? [drawing.width / 2, drawing.height / 2];
  }

  function centre(frame: HTMLElement): void {
    const zoom = frame.scrollWidth / drawing.width;
    const [x = 0, y = 0] = centreOfInterest();
    frame.scrollTo(x * zoom - frame.clientWidth / 2, y * zoom - frame.clientHeight / 2);
  }
</script>

<section class="card stack tight">
  <div class="row spread">
    <h2>The map</h2>
    <Switch label="View of the map" options={VIEWS} bind:value={view} />
  </div>
  {#key view}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
    <div class="frame" role="group" aria-label="The map" tabindex="0" {@attach (frame) => untrack(() => centre(frame))}>
      <div style:min-width={view === 'close' ? `${closeWidth}px` : undefined}><MapSheet {drawing} /></div>
    </div>
  {/key}
</section>

<style>
  .frame {
    max-height: 60vh;
    overflow: auto;
  }
</style>
