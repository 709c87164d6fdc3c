<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { playersInBattle } from '../../../shared/play/parties.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** Who has confirmed a battle that phones have a hand in. With `onconfirm`, the organiser can answer for anyone. */
  const { wizard, onconfirm }: { wizard: Wizard; onconfirm?: (player: Id) => void } = $props();
  const session = getSession();
  const { isShared, confirmed = [], parties = [] } = $derived({ ...session.drafts.statusOf(wizard.draft.slot) });
  const players = $derived([...new Set([...playersInBattle(wizard.world, wizard.draft), ...parties])]);
</script>

<ul class="row" aria-label="Confirmations" aria-live="polite" hidden={onconfirm ? !isShared : confirmed.length === 0}>
  {#each players as player (player)}
    {const name = $derived(session.state.holders.get(player)?.name)}
    {#if confirmed.includes(player)}
      <li class="done">{player === session.player ? 'You have' : `${name} has`} confirmed.</li>
    {:else if onconfirm}
      <li><button class="small" onclick={() => onconfirm(player)}>Confirm for {name}</button></li>
    {:else if player !== session.player}
      <li>Waiting for {name}.</li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    flex: none;
    gap: 0.2rem 0.6rem;
  }

  ul[hidden] {
    display: none;
  }

  .done {
    color: var(--good);
    font-weight: 600;
  }
</style>
