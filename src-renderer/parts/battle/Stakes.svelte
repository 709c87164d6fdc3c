<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import type { BattleWizard } from './battle-wizard.svelte.ts';
  import StakePicker from '../places/StakePicker.svelte';

  /** What a battle is fought for. */
  const { wizard }: { wizard: BattleWizard } = $props();
  const session = getSession();
  const others = $derived(session.drafts.all.filter(({ slot, corrects }) => !corrects && slot !== wizard.draft.slot));
</script>

<StakePicker
  world={wizard.world}
  forces={wizard.sides.flatMap(({ force }) => force ?? [])}
  stakes={wizard.battle.stakes ?? []}
  taken={others.flatMap(({ request }) => request.battle?.stakes ?? [])}
  onchange={(stakes) => wizard.editBattle({ stakes })}
/>
