<script lang="ts">
  import { counted } from '../../shared/base/words.ts';
  import { stakesTonight } from '../../shared/model/fixtures.ts';
  import { hasMap } from '../../shared/model/places.ts';
  import { scoreText } from '../../shared/reports/place-history.ts';
  import { getSession } from '../app/session.svelte.ts';
  import CharacterLinks from '../overview/CharacterLinks.svelte';
  import Capped from '../ui/Capped.svelte';
  import HolderName from './HolderName.svelte';
  import MapPicture from './MapPicture.svelte';
  import { PlaceFacts } from './place-facts.svelte.ts';

  /** The Overview's card. It lists the places that the map does not tell all about. */
  const session = getSession();
  const facts = new PlaceFacts(session);
  const listed = $derived(facts.all.filter(({ id, pin }) => !pin || facts.characters.has(id)));
  const unassigned = $derived(facts.characters.get(undefined));
</script>

<section class="card stack tight" aria-label="Places">
  <div class="row spread">
    <h2>Places</h2>
    <a href={session.link('places')}>{hasMap(session.state) ? 'Open the map' : 'See them all'}</a>
  </div>
  <MapPicture stakes={stakesTonight(session.state)} tallest="22rem" />
  {#if listed.length > 0}
    <Capped things={listed} first={8}>
      {#snippet line(place)}
        {const record = $derived(facts.history.records[place.id])}
        <div class="row spread">
          <h3><a class="name" href={facts.linkTo(place)}>{place.name}</a></h3>
          {#if place.holder}<HolderName holder={place.holder} />{/if}
        </div>
        {#if record}<p>
            {scoreText(record)} <span class="fine">in {counted(record.battles.length, 'battle')}</span>
          </p>{/if}
        <CharacterLinks characters={facts.characters.get(place.id) ?? []} />
      {/snippet}
    </Capped>
  {/if}
  {#if unassigned}<p><span class="faint">Not assigned:</span> <CharacterLinks characters={unassigned} /></p>{/if}
</section>
