<script lang="ts">
  import { forceWord } from '../../../shared/model/flavour.ts';
  import { fateLabel } from '../../../shared/model/fates.ts';
  import { forcesOf, membersOf, playersOf } from '../../../shared/model/state.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import Field from '../../ui/Field.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'award'>; wizard: Wizard } = $props();
  const { world } = $derived(wizard);
  const { subject = '' } = $derived(deed);
  const winner = $derived(world.holders.get(subject));
  const owner = $derived(winner?.kind === 'character' ? world.holders.get(winner.force) : winner);
  const owners = $derived([
    ...forcesOf(world).map(({ id, name }) => ({ value: id, label: name })),
    ...playersOf(world).map(({ id, name }) => ({ value: id, label: `${name} (the player)` })),
  ]);
  const give = (subject: string): void => wizard.editDeed(deed, { subject });
</script>

<Field
  label="Award"
  placeholder="Best painted"
  suggest={() => [...new Set(world.campaign.awards.map(({ title }) => title))]}
  {...wizard.field(deed, 'title')}
/>
<div class="row fields">
  <Field
    label="To"
    options={owners}
    value={owner?.id ?? ''}
    problem={wizard.problemWith(deed.key, 'subject', subject)}
    onchange={give}
  />
  {#if owner?.kind === 'force'}
    <Field
      label="Who in it"
      options={[
        { value: owner.id, label: `The whole ${forceWord(world.campaign.rules)}` },
        ...membersOf(world, owner).map((one) => ({
          value: one.id,
          label: one.gone ? `${one.name} (${fateLabel(world.campaign.rules, one)})` : one.name,
        })),
      ]}
      value={subject}
      onchange={give}
    />
  {/if}
</div>
<Field label="What it is for" {...wizard.field(deed, 'citation')} />
