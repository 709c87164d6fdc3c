<script lang="ts">
  import { CAMPAIGN } from '../../shared/base/phones.ts';
  import type { Id } from '../../shared/base/schemas.ts';

  /** Each link loads the page afresh, so nothing of one campaign is left on the screen of another. */
  const { title, campaigns }: { title: string; campaigns: { id: Id; name: string }[] } = $props();
</script>

<section class="card stack tight" aria-label={title}>
  <h2>{title}</h2>
  {#each campaigns as { id, name } (id)}
    <a class="button" href="/?{new URLSearchParams({ [CAMPAIGN]: id })}">{name}</a>
  {/each}
</section>
