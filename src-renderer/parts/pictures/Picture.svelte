<script lang="ts">
  import { call } from '../../session/client.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { pictureUrl } from './pictures.ts';

  interface Props {
    id: string;
    alt: string;
    fit?: 'cover' | 'contain';
    /** No entry that stands shows it, so only the organiser may see it. */
    isUnused?: boolean;
  }

  /** A stored picture, fetched when it nears the screen. Its parent gives it a size. */
  const { id, alt, fit = 'cover', isUnused = false }: Props = $props();
  const session = getSession();
  let loaded = $state.raw<{ id: string; url: string | null }>();

  function loadWhenNear(frame: HTMLElement): () => void {
    const wanted = id;
    const observer = new IntersectionObserver(
      async (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        const url = await (isUnused ? call('unusedPicture', { id: wanted }) : pictureUrl(session.id, wanted)).catch(
          () => null,
        );
        if (wanted === id) loaded = { id: wanted, url };
      },
      { rootMargin: '200px' },
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<span {@attach loadWhenNear}>
  {#if loaded?.id === id && loaded.url && !session.isErased(id)}<img
      src={loaded.url}
      decoding="async"
      {alt}
      style:object-fit={fit}
    />{/if}
</span>

<style>
  span,
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
</style>
