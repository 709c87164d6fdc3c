<script lang="ts">
  import { sameName } from '../../shared/base/words.ts';
  import type { Character } from '../../shared/model/holders.ts';
  import { forcesOf, membersOf } from '../../shared/model/state.ts';
  import type { DeedOf } from '../../shared/play/deeds/index.ts';
  import { copyOf } from '../roster/blanks.ts';
  import Field from '../ui/Field.svelte';
  import { optionsOf } from '../ui/options.ts';
  import Switch from '../ui/Switch.svelte';
  import Tick from '../ui/Tick.svelte';
  import HolderFields from './HolderFields.svelte';
  import StatFields from './StatFields.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'recruit' | 'edit'>; wizard: Wizard } = $props();
  const { rules } = $derived(wizard.world.campaign);
  const guide = $derived(rules.roles.find(({ id }) => id === deed.role)?.guide);

  const set = (changes: Partial<DeedOf<'recruit'>>): void => wizard.editDeed(deed, changes as Partial<typeof deed>);
  const problem = (field: string, typed?: string): string | undefined => wizard.problemWith(deed.key, field, typed);
  const everyone = (): Character[] => forcesOf(wizard.world).flatMap((force) => membersOf(wizard.world, force));

  /** A type that the club has typed before brings its profile and price, unless a profile is typed already. Choices stand. */
  function setType(type: string): void {
    const blank = deed.kind === 'recruit' && Object.values(deed.stats).every((text) => text === '');
    const like = blank && type ? everyone().findLast((other) => sameName(other.type, type)) : undefined;
    const { role, cost, stats, fields } = like ? copyOf(rules, like) : deed;
    set({ type, role, cost, stats, fields: { ...fields, ...deed.fields } });
  }
</script>

{#if rules.roles.length > 1}
  <Switch label="Role" options={optionsOf(rules.roles)} value={deed.role} onchange={(role) => set({ role })} />
{/if}
{#if guide && deed.kind === 'recruit' && !deed.asHeStands}
  <ol class="fine">
    {#each guide as step, index (index)}<li>{step}</li>{/each}
  </ol>
{/if}
<div class="row fields">
  <Field label="Name" value={deed.name} problem={problem('name', deed.name)} onchange={(name) => set({ name })} />
  <Field
    label="Type"
    value={deed.type}
    problem={problem('type')}
    suggest={() => [...new Set(everyone().map(({ type }) => type))].filter(Boolean).sort()}
    onchange={setType}
  />
  <Field
    label="Base cost"
    size="short"
    placeholder="0"
    value={deed.cost}
    problem={problem('cost')}
    onchange={(cost) => set({ cost })}
  />
</div>
<StatFields
  stats={rules.stats}
  typed={deed.stats}
  problem={({ id }) => problem(`stats.${id}`)}
  onchange={(stats) => set({ stats })}
/>
<div class="row fields">
  {#if deed.kind === 'recruit'}
    <Field
      label="Equipment, with commas between"
      size="long"
      value={deed.items}
      problem={problem('items')}
      onchange={(items) => set({ items })}
    />
  {/if}
  <HolderFields {deed} {wizard} />
</div>
{#if deed.kind === 'recruit' && rules.procedures.some(({ on }) => on === 'recruit')}
  <Tick
    label="He is in the campaign already: enter him as he stands, with no rolls and nothing to pay"
    checked={deed.asHeStands}
    onchange={(asHeStands) => set({ asHeStands })}
  />
{/if}

<style>
  ol {
    padding-left: 1.2rem;
    columns: 2 18rem;
    column-gap: 2rem;
  }
</style>
