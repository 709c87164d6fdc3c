<script lang="ts">
  import { countersFor, typedFields } from '../../../shared/model/attributes.ts';
  import { entryOf } from '../../../shared/model/listed.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { isPhone } from '../../session/host.ts';
  import Field from '../../ui/Field.svelte';
  import RuleFields from '../wizard/RuleFields.svelte';
  import SharedChoices from '../wizard/SharedChoices.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** What the rules keep about a force or a character, and a background. Only a newcomer's counters are typed. */
  const { deed, wizard }: { deed: DeedOf<'force' | 'recruit' | 'edit'>; wizard: Wizard } = $props();
  const { rules } = $derived(wizard.world.campaign);
  const owner = $derived(deed.kind === 'force' ? { kind: deed.kind } : { kind: 'character' as const, role: deed.role });
  const holder = $derived(deed.kind === 'force' ? wizard.world.holders.get(deed.id) : undefined);
  const isFounded = $derived(holder?.kind === 'force');
  const faction = $derived(
    deed.kind === 'force'
      ? entryOf(rules.factions, holder?.kind === 'force' ? holder.listed : deed.faction)
      : undefined,
  );
</script>

<RuleFields
  {wizard}
  rules={typedFields(rules, owner)}
  typed={deed.fields}
  section={deed.key}
  prefix="fields"
  {faction}
  onchange={(fields) => wizard.editDeed(deed, { fields })}
/>
{#if deed.kind === 'recruit'}<SharedChoices {deed} {wizard} />{/if}
{#if deed.kind === 'recruit' || (deed.kind === 'force' && !isFounded && !isPhone)}
  <RuleFields
    {wizard}
    rules={countersFor(rules, owner)}
    typed={deed.counters}
    section={deed.key}
    prefix="counters"
    onchange={(counters) => wizard.editDeed(deed, { counters })}
  />
{/if}
<Field label="Background" type="lines" size="long" {...wizard.field(deed, 'notes')} />
