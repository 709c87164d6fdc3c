<script lang="ts">
  import { forcesInPlay } from '../../../shared/model/state.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import StakePicker from '../places/StakePicker.svelte';
  import Field from '../../ui/Field.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'challenge'>; wizard: Wizard } = $props();
  const { world } = $derived(wizard);
  const { subject = '', to = '', stakes = [] } = $derived(deed);
  const options = $derived(optionsOf(forcesInPlay(world)));
</script>

<div class="row fields">
  <Field label="Challenger" {options} {...wizard.field(deed, 'subject')} />
  <Field label="Opponent" {options} {...wizard.field(deed, 'to')} />
</div>
{#if subject && to && !deed.withdraws}
  <StakePicker {world} forces={[subject, to]} {stakes} onchange={(stakes) => wizard.editDeed(deed, { stakes })} />
{/if}
