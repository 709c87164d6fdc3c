<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_NAME } from '../../../shared/base/limits.ts';
  import type { Id } from '../../../shared/base/schemas.ts';
  import { readText } from '../../../shared/base/typed.ts';
  import { sameName } from '../../../shared/base/words.ts';
  import { forcesAt, stakesIn, type Game } from '../../../shared/model/fixtures.ts';
  import type { Force } from '../../../shared/model/holders.ts';
  import type { Fixture, Night } from '../../../shared/model/nights.ts';
  import { playerOf, type World } from '../../../shared/model/state.ts';
  import { reseated, withFixture } from '../../../shared/planning/by-hand.ts';
  import { forcesOfPlayer } from '../../../shared/planning/pairing.ts';
  import StakePicker from '../places/StakePicker.svelte';
  import { today } from '../../ui/dates.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import type { Option } from '../../ui/options.ts';
  import Tick from '../../ui/Tick.svelte';

  interface Props {
    world: World;
    game: Game;
    games: Game[];
    onchange: (edit: (night: Night) => Night) => void;
    onclose: () => void;
  }
  const { world, game, games, onchange, onclose }: Props = $props();
  const { table } = $derived(game);
  const { scenarios = [] } = $derived(world.campaign.rules);
  let seats = $state.raw(untrack(() => game.forces));
  let terms = $state.raw<Pick<Fixture, 'stakes' | 'kept'>>({});
  let scenario = $state(untrack(() => game.scenario ?? ''));
  const reading = $derived(readText(scenario, 'The scenario', MAX_NAME));
  /** It is worked out afresh from the seats, so passing over a name in a list disturbs no table. */
  const changed = (night: Night): Night => withFixture(reseated(world, night, table, seats, today()), table, terms);
  const fixture = $derived(changed(game.night).fixtures.find((one) => one.table === table) as Fixture);
  const taken = $derived(stakesIn(games.filter((other) => other !== game)));

  function seatOf({ player }: Force): string {
    const seat = games.find((one) => forcesAt(world, one).some((force) => force.player === player));
    return !seat ? ', sitting out' : seat === game ? '' : `, table ${seat.table}`;
  }

  /** Any force of anyone who is here, unless they have another seat at this table or their game has begun. */
  function optionsFor(seated: Force): Option[] {
    const begun = games.filter(({ state }) => state !== 'waiting');
    const busy = [...begun, fixture].flatMap((one) => forcesAt(world, one)).filter(({ id }) => id !== seated.id);
    const free = game.night.present
      .filter(({ player }) => !busy.some((force) => force.player === player))
      .flatMap(({ player }) => forcesOfPlayer(world, player));
    return (free.includes(seated) ? free : [seated, ...free]).map((force) => ({
      value: force.id,
      label: `${force.name} (${playerOf(world, force.player).name}${seatOf(force)})`,
    }));
  }

  const setStakes = (stakes: Id[]): void => void (terms = { ...terms, stakes: stakes.length > 0 ? stakes : undefined });

  function save(): void {
    const typed = reading.value;
    if (typed === undefined) return;
    const known = scenarios.find(({ name }) => sameName(name, typed));
    const chosen = { scenario: known?.name ?? (typed || undefined), listed: known?.id, roll: undefined };
    const night = withFixture(changed(game.night), table, typed === (game.scenario ?? '') ? {} : chosen);
    onchange(() => night);
    onclose();
  }
</script>

<Dialog title="Table {table}" {onclose}>
  <div class="row fields">
    {#each forcesAt(world, fixture) as force, seat (seat)}
      <Field
        label="Side {seat + 1}"
        options={optionsFor(force)}
        value={force.id}
        onchange={(to) => (seats = seats.with(seat, to))}
      />
    {/each}
  </div>
  <p class="fine" role="status">{fixture.why} Choosing someone from another table swaps the two.</p>
  <Field
    label="Scenario"
    bind:value={scenario}
    problem={reading.problem}
    suggest={() => [...new Set([...scenarios.map(({ name }) => name), ...(game.night.scenarios ?? [])])]}
  />
  <StakePicker {world} forces={fixture.forces} stakes={fixture.stakes ?? []} {taken} onchange={setStakes} />
  <Tick
    label="Keep this game if the night is paired again"
    checked={fixture.kept ?? false}
    onchange={(kept) => (terms = { ...terms, kept: kept || undefined })}
  />
  {#snippet footer()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="button" class="primary" onclick={save}>Save</button>
  {/snippet}
</Dialog>
