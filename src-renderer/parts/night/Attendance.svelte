<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { forceWord } from '../../../shared/model/flavour.ts';
  import type { Attendee, Night } from '../../../shared/model/nights.ts';
  import type { World } from '../../../shared/model/state.ts';
  import { eligiblePlayers, forcesOfPlayer } from '../../../shared/planning/pairing.ts';
  import Choice from '../../ui/Choice.svelte';
  import { optionsFrom, optionsOf } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';

  const ODD = optionsFrom({ bye: 'One sits out', three: 'Three share a game' });
  const byName = new Intl.Collator(undefined, { numeric: true });

  interface Props {
    world: World;
    night: Night;
    onchange: (changes: Partial<Pick<Night, 'present' | 'odd'>>) => void;
  }
  const { world, night, onchange }: Props = $props();
  const players = $derived(eligiblePlayers(world).toSorted((a, b) => byName.compare(a.name, b.name)));
  const attendee = (id: Id): Attendee | undefined => night.present.find(({ player }) => player === id);
  const count = $derived(players.filter(({ id }) => attendee(id)).length);
  const allCame = $derived(count === players.length);

  /** The list keeps the campaign's order, so that ticking someone off and on again changes nothing. */
  function set(entry: (player: Id) => Attendee | false | undefined): void {
    onchange({ present: eligiblePlayers(world).flatMap(({ id }) => entry(id) || []) });
  }

  const setOne = (player: Id, to: Attendee | false): void => set((id) => (id === player ? to : attendee(id)));
</script>

<div class="row spread">
  <h2>Who came <span class="fine">{count} of {players.length}</span></h2>
  <button
    type="button"
    class="small quiet"
    onclick={() => set((player) => !allCame && (attendee(player) ?? { player }))}
  >
    {allCame ? 'Untick everyone' : 'Tick everyone'}
  </button>
</div>
<ul class="plain">
  {#each players as { id: player, name } (player)}
    {const here = $derived(attendee(player))}
    {const forces = $derived(here ? forcesOfPlayer(world, player) : [])}
    <li>
      <Tick label={name} checked={here !== undefined} onchange={(came) => setOne(player, came && { player })} />
      {#if here && forces.length > 1}
        <Choice
          label="{name} brings"
          options={[{ value: '', label: `Any ${forceWord(world.campaign.rules)}` }, ...optionsOf(forces)]}
          value={forces.find(({ id }) => id === here.force)?.id ?? ''}
          onchange={(force) => setOne(player, force ? { player, force } : { player })}
        />
      {/if}
    </li>
  {/each}
</ul>
{#if count % 2 === 1 && count > 1}
  <div class="row">
    <span class="caption">An odd number</span>
    <Switch label="With an odd number" options={ODD} value={night.odd} onchange={(odd) => onchange({ odd })} />
  </div>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 0.2rem 0.6rem;
  }

  li {
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 span {
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
