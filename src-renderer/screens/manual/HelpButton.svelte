<script lang="ts">
  import { route } from '../../session/route.svelte.ts';
  import { isPlainKey } from '../../ui/plain-key.ts';
  import { Lazy } from '../../ui/lazy.svelte.ts';
  import { topicFor } from './topics.ts';

  const manual = new Lazy(() => import('./Manual.svelte'));
  let open = $state(false);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== '?' || !isPlainKey(event)) return;
    event.preventDefault();
    open = true;
  }
</script>

<svelte:window {onkeydown} />

<button class="small quiet" aria-label="The manual" title="The manual" onclick={() => (open = true)}>?</button>
{#if open && manual.component}
  <manual.component start={topicFor(route.parts)} onclose={() => (open = false)} />
{/if}
