<script lang="ts">
  import type { Scorer } from '../../../shared/model/merits.ts';
  import { holderKey } from '../../../shared/model/places.ts';
  import { standingsOf } from '../../../shared/model/standings.ts';
  import { forcesOf } from '../../../shared/model/state.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import Field from '../../ui/Field.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'bonus'>; wizard: Wizard } = $props();
  const { world } = $derived(wizard);
  const option = (to: Scorer, label: string) => ({ to, label, value: holderKey(to) });
  const options = $derived([
    ...forcesOf(world).map(({ id, name }) => option({ force: id }, name)),
    ...standingsOf(world, 'team').map(({ name }) => option({ team: name }, `${name} (the team)`)),
  ]);
</script>

<div class="row fields">
  <Field
    label="For"
    {options}
    value={holderKey(deed.to)}
    problem={wizard.problemWith(deed.key, 'to', deed.to ?? '')}
    onchange={(chosen) => wizard.editDeed(deed, { to: options.find(({ value }) => value === chosen)?.to })}
  />
  <Field label="Points" size="short" hint="−1 is a penalty" {...wizard.field(deed, 'points')} />
</div>
<Field
  label="Reason"
  placeholder="Painting, an objective…"
  suggest={() => [...new Set(world.campaign.bonuses.map(({ reason }) => reason))]}
  {...wizard.field(deed, 'reason')}
/>
