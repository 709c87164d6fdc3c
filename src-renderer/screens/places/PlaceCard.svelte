<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import type { Place } from '../../../shared/model/place.ts';
  import { boonsOf } from '../../../shared/model/places.ts';
  import { neighboursOf } from '../../../shared/model/regions.ts';
  import { placeForm } from '../../../shared/play/place-forms.ts';
  import { boonText } from '../../../shared/rules/boon-text.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import CharacterLinks from '../../parts/roster/CharacterLinks.svelte';
  import { shareLink } from '../../session/share-link.ts';
  import Capped from '../../ui/Capped.svelte';
  import HolderName from '../../parts/places/HolderName.svelte';
  import type { PlaceFacts } from '../../parts/places/place-facts.svelte.ts';

  const { facts, place }: { facts: PlaceFacts; place: Place } = $props();
  const session = getSession();
  const record = $derived(facts.history.records[place.id]);
  const characters = $derived(facts.characters.get(place.id) ?? []);
  const neighbours = $derived(neighboursOf(session.state.campaign.map, facts.inPlay, place));
</script>

<section class="card stack tight" aria-label={place.name}>
  <h2>{place.name}</h2>
  <p>
    <HolderName holder={place.holder} />
    {#if place.worth}<span class="faint">· worth {counted(place.worth, 'point')}</span>{/if}
  </p>
  {#if place.tags.length > 0}
    <p class="row">
      {#each place.tags as tag, index (index)}<span class="tag">{tag}</span>{/each}
    </p>
  {/if}
  <div class="row">
    {#if facts.inPlay.includes(place)}
      <button class="small" onclick={() => session.begin({ kind: 'editPlace', ...placeForm(place) })}>Edit</button>
      <button class="small" onclick={() => session.begin({ kind: 'givePlace', place: place.id })}>Hand over</button>
      <button class="small quiet" onclick={() => session.begin({ kind: 'removePlace', place: place.id })}>
        Remove
      </button>
    {:else}
      <span class="fine">Only battles name it.</span>
      <button class="small" onclick={() => session.begin({ kind: 'addPlace', ...placeForm(place) })}>
        Add it to the places
      </button>
    {/if}
  </div>
  {#if place.notes}<p class="prose">{place.notes}</p>{/if}
  {#each boonsOf(session.rules, place) as boon (boon.id)}
    <p><b>{boon.name}.</b> {boonText(session.rules, boon)}</p>
  {/each}
  {#if neighbours.length > 0}
    <p>
      <b>Next to</b>
      {#each neighbours as other, index (other.id)}{index > 0 ? ', ' : ''}<a href={facts.linkTo(other)}>
          {other.name}
        </a>{/each}
    </p>
  {/if}
  {#if characters.length > 0}
    <h3>Who is here</h3>
    <p><CharacterLinks {characters} /></p>
  {/if}
  {#if record}
    <h3>Score here</h3>
    <ul class="ruled" aria-label="Score here">
      {#each record.scores as { name, points }, index (index)}
        <li class="row spread"><span>{name}</span> <b>{points}</b></li>
      {/each}
    </ul>
    <h3>{counted(record.battles.length, 'battle')} here</h3>
    <Capped things={record.battles.toReversed()} first={5}>
      {#snippet line({ slot, outcome, date })}
        <a href={shareLink(session, { kind: 'battle', battle: slot })}>{outcome}</a> <span class="fine">{date}</span>
      {/snippet}
    </Capped>
  {/if}
</section>
