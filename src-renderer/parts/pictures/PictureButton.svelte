<script lang="ts">
  import type { PictureUse } from '../../../shared/base/pictures.ts';
  import { isAtHome } from '../../session/host.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { addPicture, type ChosenPicture } from './pictures.ts';

  interface Props {
    label: string;
    use: PictureUse;
    onpicture: (picture: ChosenPicture) => unknown;
  }
  const { label, use, onpicture }: Props = $props();
  const session = getSession();
  // Some phones offer no camera from a plain file input, so it gets a button of its own.
  const hasCamera = matchMedia('(pointer: coarse)').matches;
  let chooser: HTMLInputElement;
  let camera = $state<HTMLInputElement>();
  let busy = $state(false);

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    busy = true;
    try {
      await onpicture(await addPicture(session.id, file, use));
    } finally {
      input.value = '';
      busy = false;
    }
  }
</script>

{#if isAtHome}<span class="fine">Pictures are added at the club.</span>{:else}
  <button type="button" class="small" aria-busy={busy} onclick={() => chooser.click()}>{label}</button>
{/if}
<input bind:this={chooser} type="file" accept="image/*" aria-label={label} hidden {onchange} />
{#if hasCamera && !isAtHome}
  <button type="button" class="small" onclick={() => camera?.click()}>Take a photo</button>
  <input
    bind:this={camera}
    type="file"
    accept="image/*"
    capture="environment"
    aria-label="Take a photo"
    hidden
    {onchange}
  />
{/if}
