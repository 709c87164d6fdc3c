<script lang="ts">
  import type { Sender } from '../../shared/slips/slip.ts';
  import Field from '../ui/Field.svelte';

  interface Props {
    players: Sender[];
    disabled?: boolean;
    onchoose: (player: Sender) => unknown;
    onnewcomer: (name: string) => unknown;
  }
  const { players, disabled = false, onchoose, onnewcomer }: Props = $props();
  let typed = $state('');
</script>

<h2>Who are you?</h2>
<div class="tiles" style:--tile="9rem">
  {#each players.toSorted((a, b) => a.name.localeCompare(b.name)) as player (player.id)}
    <button {disabled} onclick={() => onchoose(player)}>{player.name}</button>
  {/each}
</div>
<details>
  <summary class="name">I am new to this campaign</summary>
  <form class="row" onsubmit={() => onnewcomer(typed)}>
    <Field label="Your name" bind:value={typed} />
    <button class="primary" disabled={disabled || !typed.trim()}>Join</button>
  </form>
</details>

<style>
  summary {
    padding: 0.5rem 0;
  }

  form {
    align-items: end;
  }
</style>
