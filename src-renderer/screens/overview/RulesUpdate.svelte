<script lang="ts">
  import { Lazy } from '../../ui/lazy.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import { fetched } from '../../ui/fetched.svelte.ts';

  const details = new Lazy(() => import('./RulesUpdateDialog.svelte'));
  const session = getSession();
  const campaign = session.id;
  const update = fetched(() => (void session.rules, call('rulesUpdate', { campaign })));
  let isOpen = $state(false);
  let wasPutOff = $state(false);

  async function putOff(): Promise<void> {
    await call('putOffRulesUpdate', { campaign });
    wasPutOff = true;
  }
</script>

{#if update.value}
  {#if wasPutOff || update.value.isPutOff}
    <span><button class="small quiet" onclick={() => (isOpen = true)}>Update the rules…</button></span>
  {:else}
    <div class="notice row spread">
      <span>Muster Roll has newer rules for this game. Your club’s own edits and all that is recorded would stay.</span>
      <span class="row">
        <button class="small" onclick={() => (isOpen = true)}>See what changes</button>
        <button class="small quiet" onclick={putOff}>Not now</button>
      </span>
    </div>
  {/if}
  {#if isOpen && details.component}<details.component update={update.value} onclose={() => (isOpen = false)} />{/if}
{/if}
