<script lang="ts">
  import { stakesTonight } from '../../../shared/model/fixtures.ts';
  import { hasMap, placeFields, placesOf } from '../../../shared/model/places.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { today } from '../../ui/dates.ts';
  import MapPicture from '../../parts/places/MapPicture.svelte';
  import PlaceList from './PlaceList.svelte';

  /** At this size, the names of more would be specks that hide the regions. */
  const MOST_LETTERED = 40;

  /** The Overview's card. */
  const session = getSession();
  const isAllOnMap = $derived(
    placeFields(session.rules).length === 0 && placesOf(session.state).every(({ pin }) => pin),
  );
</script>

<section class="card stack tight" aria-label="Places">
  <div class="row spread">
    <h2>Places</h2>
    <a href={session.link('places')}>{hasMap(session.state) ? 'Open the map' : 'See them all'}</a>
  </div>
  <MapPicture stakes={stakesTonight(session.state, today())} tallest="22rem" mostLettered={MOST_LETTERED} />
  {#if !isAllOnMap}<PlaceList />{/if}
</section>
