<script lang="ts">
  import { gamesOf } from '../../../shared/model/fixtures.ts';
  import type { Night } from '../../../shared/model/nights.ts';
  import { paired } from '../../../shared/planning/pairing.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';
  import Attendance from '../night/Attendance.svelte';
  import Games from '../night/Games.svelte';

  const { deed, wizard }: { deed: DeedOf<'night'>; wizard: Wizard } = $props();
  const { world } = $derived(wizard);
  const { night } = $derived(deed);
  const change = (edit: (night: Night) => Night): void => wizard.editDeed(deed, { night: edit(night) });
</script>

{#if !deed.cancels}
  <Attendance {world} {night} onchange={(changes) => change((night) => ({ ...night, ...changes }))} />
  <span><button type="button" onclick={() => change((night) => paired(world, night))}>Pair again</button></span>
  <Games {world} {night} games={gamesOf(world, night)} onchange={change} />
{/if}
