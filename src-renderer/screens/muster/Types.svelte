<script lang="ts">
  import { reminderInFull } from '../../../shared/model/glossary.ts';
  import { sum } from 'd3-array';
  import { headcount } from '../../../shared/model/condition.ts';
  import { typesFor } from '../../../shared/model/listed.ts';
  import type { Faction, ListedType } from '../../../shared/model/lists.ts';
  import { livingOf } from '../../../shared/model/state.ts';
  import { blankRecruit } from '../../session/blanks.ts';
  import type { MusterWizard } from './muster-wizard.svelte.ts';

  const { wizard, faction }: { wizard: MusterWizard; faction: Faction } = $props();
  const { rules, force, costings } = $derived(wizard);
  const types = $derived(typesFor(rules, faction));

  function modelsOf({ id }: ListedType): number {
    const serving = force ? livingOf(wizard.world, force).filter(({ listed }) => listed === id) : [];
    const hired = costings.filter(({ type }) => type?.id === id);
    return sum(serving, (member) => headcount(rules, member)) + sum(hired, ({ models }) => models);
  }

  const profileOf = ({ stats }: ListedType): string =>
    rules.stats.map(({ id, label }) => `${label}${stats[id] ?? '-'}`).join(' ');
</script>

<nav class="card" aria-label="Types">
  {#each rules.roles.filter(({ id }) => types.some(({ role }) => role === id)) as role (role.id)}
    <h2 class="caption">{role.label}</h2>
    {#each types.filter((type) => type.role === role.id) as type (type.id)}
      {const models = $derived(modelsOf(type))}
      <button
        type="button"
        class={{ full: models >= (type.max ?? Infinity) }}
        aria-label="Add {type.name}, {type.cost}"
        title={`${profileOf(type)}\n${reminderInFull(rules, type)}`.trim()}
        onclick={() => wizard.add(type)}
      >
        <span>{type.name}</span>
        <span class="fine">{type.max === undefined ? models || '' : `${models}/${type.max}`}</span>
        <b>{type.cost}</b>
      </button>
    {/each}
  {/each}
  <button
    type="button"
    class="other"
    onclick={() => wizard.addDeed({ ...blankRecruit(rules, wizard.deed.id), asHeStands: wizard.isUnderWay })}
  >
    A type on no list…
  </button>
</nav>

<style>
  nav {
    position: sticky;
    top: 0;
    max-height: calc(100vh - 4.6rem);
    padding: 0.3rem 0.35rem 0.4rem;
    overflow-y: auto;
  }

  h2 {
    margin: 0.35rem 0.4rem 0.1rem;
    border-bottom: 1px solid var(--rule);
    font-family: var(--sans);
  }

  button {
    display: flex;
    width: 100%;
    min-height: 26px;
    padding: 0 0.4rem;
    border: 0;
    font-weight: 400;
    line-height: 1.1;
    text-align: left;
    outline-offset: -2px;
  }

  button > :first-child {
    flex: 1;
  }

  b {
    min-width: 1.6rem;
    color: var(--accent);
    text-align: right;
  }

  .full,
  .full b {
    color: var(--faint);
  }

  .other {
    justify-content: start;
    margin-top: 0.3rem;
    color: var(--accent);
    font-size: 0.9rem;
  }
</style>
