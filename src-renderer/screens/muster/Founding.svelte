<script lang="ts">
  import { countersFor, typedFields } from '../../../shared/model/attributes.ts';
  import { marketOf } from '../../../shared/model/listed.ts';
  import type { Faction } from '../../../shared/model/lists.ts';
  import { playersOf } from '../../../shared/model/state.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { foundingName } from '../../../shared/play/deeds/hire.ts';
  import { isPhone } from '../../session/host.ts';
  import Field from '../../ui/Field.svelte';
  import Tick from '../../ui/Tick.svelte';
  import RuleFields from '../../parts/wizard/RuleFields.svelte';
  import type { MusterWizard } from './muster-wizard.svelte.ts';

  type Founding = NonNullable<DeedOf<'hire'>['founding']>;

  const { wizard, founding, faction }: { wizard: MusterWizard; founding: Founding; faction: Faction } = $props();
  const { rules, deed, isUnderWay } = $derived(wizard);
  const fields = $derived(typedFields(rules, { kind: 'force' }).filter(({ id }) => faction.fields?.[id] === undefined));
  /** A new force has only its funds. One that is under way may have anything. */
  const counters = $derived(
    countersFor(rules, { kind: 'force' }).flatMap((counter) => {
      if (counter.id !== marketOf(rules)?.counter) return isUnderWay ? counter : [];
      return { ...counter, start: isUnderWay ? 0 : (faction.funds ?? counter.start) };
    }),
  );

  const set = (changes: Partial<Founding>): void => wizard.setFounding({ ...founding, ...changes });
</script>

<div class="row fields" {@attach (row) => row.querySelector('input')?.focus()}>
  {#if !isPhone}
    <Field
      label="Player"
      value={founding.player}
      problem={wizard.problemWith(deed.key, 'player', founding.player)}
      suggest={() => playersOf(wizard.world).map(({ name }) => name)}
      onchange={(player) => set({ player })}
    />
  {/if}
  <Field
    label="Name"
    value={founding.name}
    placeholder={foundingName({ ...founding, name: '' }, faction)}
    problem={wizard.problemWith(deed.key, 'name')}
    onchange={(name) => set({ name })}
  />
  <Field
    label="Team, if any"
    size="short"
    value={founding.team}
    problem={wizard.problemWith(deed.key, 'team')}
    onchange={(team) => set({ team })}
  />
  <RuleFields
    {wizard}
    rules={fields}
    typed={founding.fields}
    section={deed.key}
    prefix="fields"
    {faction}
    onchange={(fields) => set({ fields })}
  />
  {#if !isPhone}
    <RuleFields
      {wizard}
      rules={counters}
      typed={founding.counters}
      section={deed.key}
      prefix="counters"
      onchange={(counters) => set({ counters })}
    />
  {/if}
</div>
{#if !isPhone}
  <Tick
    label="Already under way: it comes as it stands, with no rolls and nothing to pay"
    checked={isUnderWay}
    onchange={(underWay) => set({ underWay })}
  />
{/if}
