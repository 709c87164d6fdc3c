<script lang="ts">
  import type { ListedPicture } from '../../../shared/journal/picture-list.ts';
  import { nameIn } from '../../../shared/model/state.ts';
  import { call } from '../../session/client.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import Busy from '../../ui/Busy.svelte';
  import { timeText } from '../../ui/dates.ts';
  import RemovePicture from './RemovePicture.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const session = getSession();
  const listing = upToDate(() => call('pictures', { campaign: session.id }));
  let removing = $state.raw<ListedPicture>();
</script>

<div class="stack">
  <h1>Pictures</h1>
  {#if listing.value}
    {const { pictures, otherLaptops, problems } = $derived(listing.value)}
    {#if problems.length > 0}
      <div class="notice">
        <p>A removed picture is still in these files. Muster Roll tries again each time that you open this page.</p>
        <ul>
          {#each problems as problem (problem)}<li>{problem}</li>{/each}
        </ul>
      </div>
    {/if}
    {#if pictures.length === 0}<p class="faint">This campaign has no pictures.</p>{/if}
    <div class="tiles" style:--tile="14rem">
      {#each pictures as picture (picture.id)}
        {const { entry, isInUse } = $derived(picture)}
        <article class="card stack tight" aria-label={entry?.title ?? 'Not yet recorded'}>
          <Thumbnail {picture} />
          <span class="name">{entry?.title ?? 'Not yet recorded'}</span>
          {#if entry}
            <span class="fine">
              {timeText(entry.at)}{entry.player ? `, from ${nameIn(session.state, entry.player)}` : ''}
              {#if !isInUse}<span class="tag">No longer shown</span>{/if}
            </span>
          {/if}
          <button class="small" onclick={() => (removing = picture)}>Remove…</button>
        </article>
      {/each}
    </div>
    {#if removing}<RemovePicture picture={removing} {otherLaptops} onclose={() => (removing = undefined)} />{/if}
  {:else}
    <Busy label="Finding the pictures" />
  {/if}
</div>
