<script lang="ts">
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { MAX_PHOTOGRAPHS, type Photograph } from '../../../shared/play/deeds/story.ts';
  import { forcesOf } from '../../../shared/model/state.ts';
  import Tool from '../../ui/Tool.svelte';
  import Picture from '../pictures/Picture.svelte';
  import PictureButton from '../pictures/PictureButton.svelte';
  import type { ChosenPicture } from '../pictures/pictures.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'story' | 'dispatch'>; wizard: Wizard } = $props();
  const tellers = $derived([{ value: '', label: 'Nobody in particular' }, ...optionsOf(forcesOf(wizard.world))]);
  const show = (photographs: Photograph[]): void => wizard.editDeed(deed, { photographs });

  function add({ id: picture, width, height }: ChosenPicture): void {
    if (deed.photographs.every((other) => other.picture !== picture))
      show([...deed.photographs, { picture, width, height, caption: '' }]);
  }

  const recaption = (photograph: Photograph, caption: string): void =>
    show(deed.photographs.map((other) => (other === photograph ? { ...other, caption } : other)));
</script>

<div class="row fields">
  <Field label="Headline" placeholder="Optional" {...wizard.field(deed, 'headline')} />
  {#if deed.kind === 'story'}
    {const story = $derived(deed)}
    <Field
      label="Told by"
      options={tellers}
      value={story.subject ?? ''}
      onchange={(subject) => wizard.editDeed(story, { subject: subject || undefined })}
    />
  {/if}
</div>
<div class="writing stack">
  <Field
    label={deed.kind === 'story' ? 'What happened' : 'The news'}
    type="lines"
    hint="Each line is a paragraph."
    {...wizard.field(deed, 'text')}
  />
</div>
{#each deed.photographs as photograph, index (photograph.picture)}
  <div class="row">
    <span class="thumb"><Picture id={photograph.picture} alt="Photograph {index + 1}" /></span>
    <Field
      label="Caption {index + 1}"
      value={photograph.caption}
      onchange={(caption) => recaption(photograph, caption)}
    />
    <Tool label="Leave out photograph {index + 1}" onclick={() => show(deed.photographs.toSpliced(index, 1))}>
      Leave out
    </Tool>
  </div>
{/each}
{#if deed.photographs.length < MAX_PHOTOGRAPHS}
  <div class="row"><PictureButton label="Add a photograph" use="photograph" onpicture={add} /></div>
{/if}

<style>
  .writing :global(textarea) {
    min-height: 13rem;
    padding: 0.5rem 0.7rem;
    font: 1.1rem/1.4 var(--serif);
  }

  .thumb {
    width: 5.6rem;
    height: 4rem;
    border-radius: var(--radius);
    background: var(--tint);
  }
</style>
