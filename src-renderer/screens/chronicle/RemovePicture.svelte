<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import type { ListedPicture } from '../../../shared/journal/picture-list.ts';
  import { call } from '../../session/client.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { timeText } from '../../ui/dates.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import Thumbnail from './Thumbnail.svelte';

  const { picture, otherLaptops, onclose }: { picture: ListedPicture; otherLaptops: number; onclose: () => void } =
    $props();
  const session = getSession();
  const status = fetched(() => call('backupStatus', { campaign: session.id }));
  const { second, downloaded } = $derived({ ...status.value });
  let busy = $state(false);

  async function remove(): Promise<void> {
    const { id } = picture;
    busy = true;
    await session
      .step(() => call('removePicture', { campaign: session.id, id }), onclose)
      .finally(() => (busy = false));
    notices.show({ text: 'Removed the picture.' });
  }
</script>

<Dialog title="Remove this picture for good?" {onclose}>
  <Thumbnail {picture} />
  <p>
    It will be erased from every campaign on this laptop, and from their backups and the bin{second?.present
      ? ', and from the second folder'
      : ''}. <strong>Undo cannot bring it back.</strong>
  </p>
  <section>
    <h3>Copies that are out of reach</h3>
    <ul>
      {#if second && !second.present}
        <li>The second folder, {second.folder}, is not there. Plug it in and open Backups to clear it.</li>
      {/if}
      <li>
        Files from <b>Back up now</b>{downloaded ? `, last downloaded on ${timeText(downloaded)}` : ''}, and any earlier
        second folder. Delete those yourself.
      </li>
      <li>
        Any other laptop with a copy{otherLaptops > 0
          ? ` (entries were made on ${counted(otherLaptops, 'other')})`
          : ''}. The picture goes when that laptop merges this copy.
      </li>
      <li>Pocket editions, saved pages, PDFs, posts and printouts, and whatever a player has saved on a phone.</li>
    </ul>
  </section>
  {#snippet footer()}
    <button onclick={onclose}>Keep it</button>
    <button aria-busy={busy} onclick={remove}>Remove for good</button>
  {/snippet}
</Dialog>
