<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import CharacterLinks from '../../parts/roster/CharacterLinks.svelte';
  import Capped from '../../ui/Capped.svelte';
  import HolderName from '../../parts/places/HolderName.svelte';
  import { PlaceFacts } from '../../parts/places/place-facts.svelte.ts';

  /** The places that the map does not tell all about. */
  const facts = new PlaceFacts(getSession());
  const shown = $derived(facts.all.filter(({ id, pin }) => !pin || facts.characters.has(id)));
  const unassigned = $derived(facts.characters.get(undefined));
</script>

{#if shown.length > 0}
  <Capped things={shown} first={8}>
    {#snippet line(place)}
      {const record = $derived(facts.history.records[place.id])}
      <div class="row spread">
        <h3><a class="name" href={facts.linkTo(place)}>{place.name}</a></h3>
        {#if place.holder}<HolderName holder={place.holder} />{/if}
      </div>
      {#if record}<p>
          {record.scoreText} <span class="fine">in {counted(record.battles.length, 'battle')}</span>
        </p>{/if}
      <CharacterLinks characters={facts.characters.get(place.id) ?? []} />
    {/snippet}
  </Capped>
{/if}
{#if unassigned}<p><span class="faint">Not assigned:</span> <CharacterLinks characters={unassigned} /></p>{/if}
