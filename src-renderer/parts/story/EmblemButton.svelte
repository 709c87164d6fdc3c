<script lang="ts">
  import type { Character, Force } from '../../../shared/model/holders.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Crest from './Crest.svelte';

  /** A crest that is pressed to change it. */
  const { holder, size }: { holder: Character | Force; size: string } = $props();
  const session = getSession();
  const label = $derived(holder.kind === 'force' ? 'Change the colour and banner' : 'Change the portrait');
</script>

<button aria-label={label} title={label} onclick={() => session.begin({ kind: 'emblem', subject: holder.id })}>
  <Crest {holder} {size} />
  <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M4 12l.6-2.6L10 4l2 2-5.4 5.4z" /></svg>
</button>

<style>
  button,
  button:hover {
    position: relative;
    flex: none;
    padding: 0;
    border: 0;
    background: none;
  }

  svg {
    position: absolute;
    inset: auto -2px -1px auto;
    width: max(16px, 21%);
    border: 1px solid var(--edge);
    border-radius: 50%;
    background: var(--sheet);
    fill: var(--faint);
  }

  button:hover svg {
    background: var(--accent-fill);
    fill: var(--on-accent);
  }
</style>
