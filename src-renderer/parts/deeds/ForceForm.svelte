<script lang="ts">
  import { RESULTS } from '../../../shared/model/results.ts';
  import { forcesOf, playersOf } from '../../../shared/model/state.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { isPhone } from '../../session/host.ts';
  import Field from '../../ui/Field.svelte';
  import Tick from '../../ui/Tick.svelte';
  import HolderFields from './HolderFields.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const RESULT_LABELS = { win: 'Won', draw: 'Drawn', loss: 'Lost' };

  /** A player's form is the part of a force's that they share. */
  const { deed, wizard }: { deed: DeedOf<'force' | 'player'>; wizard: Wizard } = $props();
  const { world } = $derived(wizard);
  const isNew = $derived(world.holders.get(deed.id) === undefined);

  const set = (changes: Partial<DeedOf<'force'>>): void => wizard.editDeed(deed, changes as Partial<typeof deed>);
  const teams = (): string[] =>
    [...new Set([...forcesOf(world), ...playersOf(world)].map(({ team }) => team))].filter(Boolean);
</script>

<div class="row fields">
  <Field label="Name" {...wizard.field(deed, 'name')} />
  {#if deed.kind === 'force' && !isPhone}
    <Field label="Player" suggest={() => playersOf(world).map(({ name }) => name)} {...wizard.field(deed, 'player')} />
  {/if}
  <Field label="Team, if any" suggest={teams} {...wizard.field(deed, 'team')} />
</div>
{#if deed.kind === 'force'}
  <div class="row fields">
    <HolderFields {deed} {wizard} />
  </div>
{/if}
{#if deed.kind === 'force' && !isPhone}
  {const key = $derived(deed.earlier ? 'earlier' : 'results')}
  {const results = $derived(deed.earlier ?? deed.results)}
  <details open={Object.keys(results).length > 0}>
    <summary>Battles that were fought before the campaign came to Muster Roll</summary>
    <div class="row fields">
      {#each RESULTS as result (result)}
        <Field
          label={RESULT_LABELS[result]}
          size="short"
          placeholder="0"
          value={String(results[result] ?? '')}
          problem={wizard.problemWith(deed.key, `${key}.${result}`)}
          onchange={(count) => set({ [key]: { ...results, [result]: count } })}
        />
      {/each}
    </div>
  </details>
{/if}
{#if !isNew}
  <Tick
    label="Withdrawn from the campaign. The history is kept, for a later return"
    checked={deed.withdrawn}
    onchange={(withdrawn) => set({ withdrawn })}
  />
{/if}
