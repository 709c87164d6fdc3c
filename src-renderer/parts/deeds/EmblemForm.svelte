<script lang="ts">
  import { PALETTE } from '../../../shared/model/colours.ts';
  import { crestOf, teamCrest } from '../../../shared/model/crest.ts';
  import type { Emblem } from '../../../shared/model/emblem.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import PictureButton from '../pictures/PictureButton.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';
  import Crest from '../story/Crest.svelte';

  const { deed, wizard }: { deed: DeedOf<'emblem' | 'teamEmblem'>; wizard: Wizard } = $props();
  const crest = $derived.by(() => {
    const { world } = wizard.outcome;
    if (deed.kind === 'teamEmblem') return teamCrest(world, deed.team);
    const holder = world.holders.get(deed.subject);
    return holder && holder.kind !== 'player' ? crestOf(world, holder) : undefined;
  });
  const use = $derived(crest?.shape === 'round' ? 'portrait' : 'banner');
  const choose = (emblem: Emblem): void => wizard.editDeed(deed, emblem);
</script>

{#if crest}
  <div class="emblem">
    <Crest {crest} size="8.5rem" />
    <div class="stack">
      {#if use === 'banner'}
        <fieldset>
          <legend class="caption">Colour</legend>
          <div class="swatches">
            {#each Object.entries(PALETTE) as [name, colour] (name)}
              <button
                type="button"
                aria-label={name}
                title={name}
                aria-pressed={crest.colour === colour}
                style:background={colour}
                onclick={() => choose({ colour })}
              ></button>
            {/each}
          </div>
          <label class="row">
            <input
              type="color"
              value={crest.colour}
              oninput={({ currentTarget }) => choose({ colour: currentTarget.value })}
            />
            Another colour
          </label>
        </fieldset>
      {/if}
      <div class="row">
        <PictureButton label="Choose a {use}" {use} onpicture={({ id }) => choose({ picture: id })} />
        {#if crest.picture}
          <button type="button" class="small quiet" onclick={() => choose({ picture: '' })}>Use the monogram</button>
        {/if}
      </div>
      <p class="fine">
        {use === 'portrait' ? 'A photograph of the model does well.' : 'A badge, a flag or a group photograph.'}
        The middle of the picture is what shows.
      </p>
    </div>
  </div>
{/if}

<style>
  .emblem {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
    align-items: center;
    justify-content: center;
  }

  .stack {
    flex: 1 1 15rem;
    gap: 0.6rem;
  }

  .swatches {
    display: grid;
    grid-template-columns: repeat(6, 2.1rem);
    gap: 7px;
    margin: 0.3rem 0 0.6rem;
  }

  .swatches button {
    height: 2.1rem;
    padding: 0;
    border: 0;
    color: #fff;
  }

  [aria-pressed='true']::before {
    content: '✓';
    content: '✓' / '';
  }

  input[type='color'] {
    width: 2.1rem;
    padding: 2px;
  }
</style>
