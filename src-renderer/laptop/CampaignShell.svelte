<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { OpenCampaign } from '../../shared/api.ts';
  import JoinRequests from '../screens/admitting/JoinRequests.svelte';
  import { wearLook } from '../parts/story/look.ts';
  import Busy from '../ui/Busy.svelte';
  import { afterPaint } from '../ui/pacing.svelte.ts';
  import Failure from '../parts/frame/Failure.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import { route } from '../session/route.svelte.ts';
  import { CAMPAIGN_SCREENS, deedDialog, screenAt, warmUp } from './screens.ts';
  import { Session, setSession } from '../session/session.svelte.ts';
  import Sidebar from './Sidebar.svelte';
  import TopBar from './TopBar.svelte';

  const { opened }: { opened: OpenCampaign } = $props();
  const session = setSession(new Session(untrack(() => opened)));
  const address = $derived(route.parts.join('/'));
  const Screen = $derived(screenAt(CAMPAIGN_SCREENS, route.parts[2]));
  const Dialog = $derived(session.dialog && deedDialog.component);

  onMount(() => void warmUp());

  // The session listens only from here on, and a phone may have acted since the campaign was fetched.
  onMount(() => void session.catchUp().catch(() => undefined));

  $effect.pre(() => wearLook(session.rules));

  // Removing the element that has the focus would lay out the old screen and the new one together.
  $effect.pre(() => {
    void address;
    document.querySelector<HTMLElement>('main:focus, main :focus')?.blur();
  });

  // A notice's Undo must not follow the user into another campaign.
  onMount(() => () => notices.dismiss());

  /** A new screen starts at its top, and the keyboard and the screen reader start there too. */
  function arrive(main: HTMLElement): void {
    // A step can take away the button that began it, and the focus with it.
    $effect(() => {
      void [session.position, session.dialog, session.drafts.all.length];
      void afterPaint().then(() => document.activeElement === document.body && main.focus({ preventScroll: true }));
    });
    // Focusing lays the screen out, which is best done while the browser waits for its next frame.
    void tick().then(() => {
      if (!main.contains(document.activeElement) && !session.dialog) main.focus({ preventScroll: true });
    });
  }
</script>

<svelte:head><title>{session.state.campaign.name} – Muster Roll</title></svelte:head>

<div class="shell">
  <Sidebar />
  <TopBar />
  {#key address}
    <main tabindex="-1" {@attach arrive}>
      <svelte:boundary>
        {#if Screen}<Screen />{:else}<Busy label="Opening" />{/if}
        {#snippet failed(error, reset)}<Failure {error} retry={reset} />{/snippet}
      </svelte:boundary>
    </main>
  {/key}
</div>
<!-- The wall display covers all else, so it shows them itself. -->
{#if route.parts[2] !== 'wall'}<JoinRequests />{/if}
{#if Dialog}
  {#key session.dialog?.slot}<Dialog />{/key}
{/if}

<style>
  .shell {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 12.5rem minmax(0, 1fr);
    height: 100vh;
  }

  /* Each part is painted on its own, so a keystroke in one leaves the others alone. */
  .shell > :global(*) {
    position: relative;
    isolation: isolate;
  }

  main {
    padding: 0.8rem 1.2rem 1.2rem;
    overflow: auto;
  }

  @media (max-width: 800px), print {
    .shell {
      display: block;
      height: auto;
    }

    main {
      padding-bottom: 4.5rem;
      overflow: visible;
    }
  }

  @media print {
    main {
      padding: 0;
    }
  }
</style>
