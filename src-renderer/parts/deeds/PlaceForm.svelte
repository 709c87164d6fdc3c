<script lang="ts">
  import { placesOf } from '../../../shared/model/places.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import Ticks from '../../ui/Ticks.svelte';
  import Field from '../../ui/Field.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';
  import HolderChoice from '../places/HolderChoice.svelte';
  import PlaceChips from '../places/PlaceChips.svelte';

  const { deed, wizard }: { deed: DeedOf<'addPlace' | 'editPlace'>; wizard: Wizard } = $props();
  // The places that this request adds are there to be linked to, as well as those before it.
  const world = $derived(wizard.outcome.world.snapshot());
  const others = $derived(placesOf(world).filter(({ id }) => id !== deed.place));
  const boons = $derived((world.campaign.rules.boons ?? []).map(({ id, name }) => ({ value: id, label: name })));

  const set = (changes: Partial<DeedOf<'addPlace'>>): void => wizard.editDeed(deed, changes as Partial<typeof deed>);
</script>

<div class="row fields">
  <Field label="Name" {...wizard.field(deed, 'name')} />
  {#if deed.kind === 'addPlace'}
    <HolderChoice
      label="Held by"
      {world}
      holder={deed.holder ?? null}
      onchange={(holder) => set({ holder: holder ?? undefined })}
    />
  {/if}
  <Field label="Worth" size="short" placeholder="0" hint="Points, while held" {...wizard.field(deed, 'worth')} />
  <Field label="Tags" placeholder="With commas between" {...wizard.field(deed, 'tags')} />
</div>
<Field label="Notes" type="lines" {...wizard.field(deed, 'notes')} />
{#if boons.length > 0}
  <div>
    <p class="caption">Boons</p>
    <Ticks label="Boons" options={boons} {...wizard.field(deed, 'boons')} />
  </div>
{/if}
{#if others.length + deed.links.length > 0}
  <PlaceChips
    caption="Linked to"
    label="Add a link"
    places={others}
    picked={deed.links}
    onchange={(links) => set({ links })}
  />
{/if}
