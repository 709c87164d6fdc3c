<script lang="ts">
  import { onMount } from 'svelte';
  import { series } from '../../../shared/base/words.ts';
  import { forcesWord } from '../../../shared/model/flavour.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import Tool from '../../ui/Tool.svelte';
  import Checklist from './Checklist.svelte';
  import { phones } from './phone-status.svelte.ts';
  import QrCode from './QrCode.svelte';
  import WifiCode from './WifiCode.svelte';

  const LOOK_AGAIN_MS = 5000;
  const CHECKLIST_AFTER_MS = 30_000;

  const session = getSession();
  const { open: anywhere, addresses = [] } = $derived({ ...phones.status });
  const open = $derived(anywhere?.campaigns.some(({ id }) => id === session.id) ? anywhere : undefined);
  const others = $derived(
    series((anywhere?.campaigns ?? []).flatMap(({ id, name }) => (id === session.id ? [] : name))),
  );
  const admitted = $derived(
    open?.phones.filter(({ campaign, isAdmitted }) => campaign === session.id && isAdmitted) ?? [],
  );
  const isStranded = $derived(
    open && !open.address.startsWith('127.') && !addresses.some(({ address }) => address === open.address),
  );
  let now = $state(Date.now());

  // The laptop may join another Wi-Fi, or be given a new address, at any time.
  onMount(() => {
    const timer = setInterval(() => {
      now = Date.now();
      void phones.refresh().catch(() => undefined);
    }, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  });

  async function letJoin(address?: string): Promise<void> {
    phones.status = await call('letPhonesJoin', { campaign: session.id, address });
  }
</script>

<div class="stack">
  <div class="row spread">
    <h1>Phones</h1>
    {#if open}
      <div class="row">
        {#if others}
          <button class="quiet" onclick={() => call('stopPhones', { campaign: session.id })}>
            Turn off for this campaign only
          </button>
        {/if}
        <button onclick={() => call('stopPhones', {})}>Turn phones off</button>
      </div>
    {/if}
  </div>
  {#if open}
    {#if isStranded}
      <p class="notice row spread" role="alert">
        The laptop has left the network that phones joined on.
        <button class="small" onclick={() => letJoin()}>Use its new address</button>
      </p>
    {/if}
    <div class="columns">
      <div class="stack">
        <section class="card stack tight invitation">
          <h2>Scan this with the phone’s camera</h2>
          <QrCode text={open.url} label="Code for {open.url}" />
          <p class="address">{open.url}</p>
          {#if others}<p>The same code serves {others}.</p>{/if}
          <p class="fine">If the phone says that the Wi-Fi has no internet, stay connected or turn mobile data off.</p>
          {#if addresses.length > 1}
            <Field
              label="The laptop’s address"
              options={addresses.map(({ address, adapter }) => ({ value: address, label: `${address} (${adapter})` }))}
              value={open.address}
              onchange={letJoin}
            />
          {/if}
        </section>
        <WifiCode />
      </div>
      <div class="stack">
        <section class="card stack tight" aria-labelledby="admitted">
          <h2 id="admitted">At the tables</h2>
          <ul class="ruled">
            {#each admitted as { id: phone, name, code, isConnected } (phone)}
              <li class="row spread">
                <span>
                  <span class="name">{name}</span>
                  <span class="fine">{isConnected ? 'Connected' : 'Asleep or away'} · number {code}</span>
                </span>
                <Tool label="Remove {name}’s phone" onclick={() => call('removePhone', { phone })}>Remove</Tool>
              </li>
            {:else}
              <li class="faint">Nobody yet. Each phone asks, and you admit it with one click.</li>
            {/each}
          </ul>
          <p class="fine">The laptop stays awake while phones are on. Keep its lid open.</p>
        </section>
        <Checklist open={open.phones.length === 0 && now - Date.parse(open.since) >= CHECKLIST_AFTER_MS} />
      </div>
    </div>
  {:else if phones.status}
    <section class="card stack start">
      <p>
        Players can enter their own side of a battle, their aftermath and their recruits from their phones. They need
        the same Wi-Fi as this laptop, but no internet and nothing to install.
      </p>
      <p>
        You admit each phone, and it can change only its own player’s {forcesWord(session.rules)}. If the laptop asks
        whether Muster Roll may accept connections, allow it.
      </p>
      {#if anywhere}<p class="notice">
          Phones are on for {others}. They stay on there, and one code serves every campaign.
        </p>{/if}
      <span><button class="primary" onclick={() => letJoin()}>Let phones join</button></span>
    </section>
  {/if}
</div>

<style>
  .start {
    max-width: 36rem;
  }

  .invitation {
    align-items: center;
    text-align: center;
  }

  .address {
    font-size: 1.6rem;
    font-weight: 700;
    user-select: all;
  }
</style>
