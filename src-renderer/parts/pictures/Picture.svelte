<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import { pictureUrl } from './pictures.ts';

  /** A stored picture, fetched when it nears the screen. Its parent gives it a size. */
  const { id, alt, fit = 'cover' }: { id: string; alt: string; fit?: 'cover' | 'contain' } = $props();
  const session = getSession();
  let loaded = $state.raw<{ id: string; url: string | null }>();

  function loadWhenNear(frame: HTMLElement): () => void {
    const wanted = id;
    const observer = new IntersectionObserver(
      async (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        const url = await pictureUrl(session.id, wanted).catch(() => null);
        if (wanted === id) loaded = { id: wanted, url };
      },
      { rootMargin: '200px' },
    );
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<span {@attach loadWhenNear}>
  {#if loaded?.id === id && loaded.url}<img src={loaded.url} decoding="async" {alt} class={fit} />{/if}
</span>

<style>
  span,
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }

  .cover {
    object-fit: cover;
  }

  .contain {
    object-fit: contain;
  }
</style>
