<script lang="ts">
  import type { Story } from '../../../shared/journal/stories.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Picture from '../pictures/Picture.svelte';

  const { story }: { story: Pick<Story, 'paragraphs' | 'photographs'> } = $props();
  const session = getSession();
  const photographs = $derived(story.photographs.filter(({ picture }) => !session.isErased(picture)));
</script>

{#each story.paragraphs as paragraph, index (index)}<p class="story">{paragraph}</p>{/each}
{#if photographs.length > 0}
  <div>
    {#each photographs as { picture, caption, width, height }, index (index)}
      {const shape = $derived(width / height || 1)}
      <!-- Each grows by its shape, so that those in one row come to one height. -->
      <figure style:flex="{shape} 1 {shape * 10}rem" style:max-width="{shape * 22}rem">
        <span style:aspect-ratio={shape}><Picture id={picture} alt={caption ? '' : 'A photograph'} /></span>
        {#if caption}<figcaption class="fine">{caption}</figcaption>{/if}
      </figure>
    {/each}
  </div>
{/if}

<style>
  p {
    max-width: 44rem;
    margin: 0.35rem 0;
    font: 1.1rem/1.4 var(--serif);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    margin: 0.5rem 0 0.3rem;
  }

  figure {
    min-width: 0;
    margin: 0;
  }

  span {
    display: block;
    overflow: hidden;
    border-radius: 3px;
    background: var(--tint);
  }
</style>
