<script lang="ts">
  import type { Character } from '../../../shared/model/holders.ts';
  import { forcesOf, membersOf } from '../../../shared/model/state.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { isPhone } from '../../session/host.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';
  import HolderFields from './HolderFields.svelte';
  import KnownProfiles from './KnownProfiles.svelte';
  import StartFields from './StartFields.svelte';
  import StatFields from './StatFields.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'recruit' | 'edit'>; wizard: Wizard } = $props();
  const { rules } = $derived(wizard.world.campaign);
  const guide = $derived(rules.roles.find(({ id }) => id === deed.role)?.guide);
  const legend = $derived.by(() => {
    if (deed.kind === 'recruit') return 'Stats';
    return deed.shifts
      ? 'Stats as the roster shows them, with injuries and advances'
      : 'Base stats, without injuries and advances';
  });

  const set = (changes: Partial<DeedOf<'recruit'>>): void => wizard.editDeed(deed, changes as Partial<typeof deed>);
  const everyone = (): Character[] => forcesOf(wizard.world).flatMap((force) => membersOf(wizard.world, force));
</script>

{#if rules.roles.length > 1}
  <Switch label="Role" options={optionsOf(rules.roles)} {...wizard.field(deed, 'role')} />
{/if}
{#if guide && deed.kind === 'recruit' && !deed.asHeStands}
  <ol class="fine">
    {#each guide as step, index (index)}<li>{step}</li>{/each}
  </ol>
{/if}
<div class="row fields">
  <Field label="Name" {...wizard.field(deed, 'name')} />
  <Field
    label="Type"
    suggest={() => [...new Set(everyone().map(({ type }) => type))].filter(Boolean).sort()}
    {...wizard.field(deed, 'type')}
  />
  <Field
    label="Base {(rules.units && rules.worth?.label.toLowerCase()) || 'cost'}"
    size="short"
    placeholder="0"
    {...wizard.field(deed, 'cost')}
  />
</div>
{#if deed.kind === 'recruit'}<KnownProfiles {deed} {wizard} />{/if}
<StatFields
  {legend}
  stats={rules.stats}
  typed={deed.stats}
  problem={({ id }) => wizard.problemWith(deed.key, `stats.${id}`)}
  onchange={(stats) => set({ stats })}
/>
<div class="row fields">
  {#if deed.kind === 'recruit'}
    <Field label="Equipment, with commas between" size="long" {...wizard.field(deed, 'items')} />
  {/if}
  <HolderFields {deed} {wizard} />
</div>
{#if deed.kind === 'recruit' && !isPhone && rules.procedures.some(({ on }) => on === 'recruit')}
  <Tick
    label="Already in the campaign: no rolls, and nothing to pay"
    checked={deed.asHeStands}
    onchange={(checked) => set({ asHeStands: checked })}
  />
  {#if deed.asHeStands}<StartFields {deed} {wizard} />{/if}
{/if}

<style>
  ol {
    columns: 2 18rem;
    column-gap: 2rem;
  }
</style>
