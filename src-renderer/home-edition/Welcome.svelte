<script lang="ts">
  import type { Snippet } from 'svelte';
  import { stateFrom } from '../../shared/model/patch.ts';
  import { playersOf } from '../../shared/model/state.ts';
  import { newcomerTo } from '../../shared/slips/sending.ts';
  import type { Sender } from '../../shared/slips/slip.ts';
  import { wearLook } from '../parts/story/look.ts';
  import Names from '../phone/Names.svelte';
  import { route } from '../session/route.svelte.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import { home } from './hosting.ts';

  /** The first page, with the pocket edition below for whoever came only to read. */
  const { children }: { children: Snippet } = $props();
  const { edition } = home;
  const world = stateFrom(edition);
  const players = playersOf(world).filter(({ withdrawn }) => !withdrawn);
  wearLook(edition.campaign.rules);

  function choose({ id, name }: Sender): void {
    notices.dismiss();
    route.go('#/', { replace: true });
    home.choose({ id, name });
  }
</script>

<main class="stack">
  <section class="card stack tight" aria-label="Play from home">
    <p>Shop, muster or report a game here, with no network. You get a slip to send to the organiser.</p>
    <Names {players} onchoose={choose} onnewcomer={(name) => choose(newcomerTo(world, edition.id, name))} />
  </section>
  {@render children()}
</main>

<style>
  main {
    max-width: 44rem;
    margin: auto;
    padding: 0.7rem 0.6rem;
  }
</style>
