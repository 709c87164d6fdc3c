<script lang="ts">
  import type { ListedPicture } from '../../../shared/journal/picture-list.ts';
  import Picture from '../../parts/pictures/Picture.svelte';

  const { picture }: { picture: ListedPicture } = $props();
</script>

<div><Picture id={picture.id} isUnused={!picture.isInUse} alt="The picture" fit="contain" /></div>

<style>
  div {
    flex: none;
    height: 9rem;
    border-radius: var(--radius);
    background: var(--tint);
  }
</style>
