<script lang="ts">
  import { untrack } from 'svelte';
  import Failure from '../parts/frame/Failure.svelte';
  import Toast from '../parts/frame/Toast.svelte';
  import Busy from '../ui/Busy.svelte';
  import Campaigns from './Campaigns.svelte';
  import Join from './Join.svelte';
  import { Joining } from './joining.svelte.ts';
  import PhoneShell from './PhoneShell.svelte';
  import { link } from './to-laptop.ts';

  const joining = new Joining(link);
  const { welcome, opened } = $derived(joining);

  $effect(() => {
    void link.refusals;
    untrack(() => void joining.check());
  });
</script>

<svelte:head><title>{welcome ? `${welcome.name} – ` : ''}Muster Roll</title></svelte:head>

<div class="touch" role="alert">
  {#if link.isOff}
    <p><strong>The organiser has turned phones off.</strong> What you had not finished is kept for next time.</p>
  {:else if !link.isInTouch}
    <p><strong>Out of touch with the laptop.</strong> What you type is kept, and is sent when the Wi-Fi is back.</p>
  {/if}
</div>
<svelte:boundary>
  {#if opened && welcome?.seat}
    <PhoneShell {opened} player={welcome.seat.player} onleave={() => joining.leave()}>
      <!-- The organiser may have let phones into another campaign since this one joined. -->
      <div class="others" {@attach () => untrack(() => void joining.check())}>
        {#if welcome.others}<Campaigns title="Also on tonight" campaigns={welcome.others} />{/if}
      </div>
    </PhoneShell>
  {:else if welcome?.others && joining.mustChoose}
    <main class="stack">
      <h1>Muster Roll</h1>
      <Campaigns
        title="Which campaign?"
        campaigns={[{ id: welcome.campaign, name: welcome.name }, ...welcome.others]}
      />
    </main>
  {:else if welcome && !welcome.seat?.isAdmitted}
    <Join {joining} {welcome} />
  {:else}
    <main><Busy label="Opening the campaign" /></main>
  {/if}
  {#snippet failed(error, reset)}
    <main><Failure {error} retry={reset} /></main>
  {/snippet}
</svelte:boundary>
<Toast />

<style>
  main {
    padding: 1.2rem 0.9rem;
  }

  .others {
    display: contents;
  }

  /* It covers the header and takes no room, or the page would move under a thumb as the Wi-Fi comes and goes. */
  .touch {
    position: sticky;
    top: 0;
    z-index: 4;
    height: 0;
  }

  p {
    padding: 0.25rem 0.7rem;
    background: var(--accent-fill);
    color: var(--on-accent);
    font-size: 0.92rem;
    line-height: 1.2;
  }
</style>
