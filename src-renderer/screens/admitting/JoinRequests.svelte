<script lang="ts">
  import { onMount } from 'svelte';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import { isDesktop } from '../../session/host.ts';
  import { phones } from './phone-status.svelte.ts';

  /** Phones that wait to be admitted, over whatever screen the organiser is on. */
  const session = getSession();
  const { open } = $derived({ ...phones.status });
  const known = $derived(open?.phones ?? []);
  const asking = $derived(known.filter(({ isAdmitted }) => !isAdmitted));
  const isOpen = $derived(open !== undefined);

  onMount(() => phones.watch());

  // The desktop app holds the laptop awake itself. A tab can only while it is in view, and must ask again each time.
  $effect(() => {
    if (!isOpen || isDesktop) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => void (lock = navigator.wakeLock?.request().catch(() => undefined));
    hold();
    addEventListener('visibilitychange', hold);
    return () => {
      removeEventListener('visibilitychange', hold);
      void lock?.then((held) => held?.release());
    };
  });
</script>

{#if asking.length > 0}
  <section class="card screen-only" aria-label="Phones asking to join" aria-live="polite">
    <ul class="ruled">
      {#each asking as { id: phone, campaign, player, name, code, isNewcomer } (phone)}
        {const title = $derived(open?.campaigns.find(({ id }) => id === campaign)?.name)}
        <li class="row nowrap">
          <span>
            <span class="name">{name}</span>{isNewcomer ? ', a new player,' : ''} asks to join{campaign === session.id
              ? ''
              : ` ${title}`}, with number
            <strong>{code}</strong>.
            {#if known.some((other) => other.campaign === campaign && other.player === player && other.id !== phone)}
              <span class="problem">Another phone has this name, so check the number.</span>
            {/if}
          </span>
          <button class="small primary" aria-label="Admit {name}" onclick={() => call('admitPhone', { phone })}>
            Admit
          </button>
          <button class="small" aria-label="Turn {name} away" onclick={() => call('removePhone', { phone })}>
            Turn away
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    position: fixed;
    inset: auto auto 0.8rem 0.8rem;
    z-index: 4;
    width: min(27rem, 94vw);
    max-height: 60vh;
    padding-block: 0.3rem;
    overflow: auto;
    border-color: var(--edge);
    box-shadow: var(--shadow);
  }

  li > span {
    flex: 1;
  }
</style>
