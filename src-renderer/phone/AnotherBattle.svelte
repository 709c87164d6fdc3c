<script lang="ts">
  import { idFrom } from '../../shared/base/hash.ts';
  import { forcesKey, gamesToPlay, type Game } from '../../shared/model/fixtures.ts';
  import type { Force } from '../../shared/model/holders.ts';
  import { forceOf, forcesInPlay, playerOf } from '../../shared/model/state.ts';
  import type { Draft } from '../../shared/play/request.ts';
  import { sideOf } from '../../shared/play/sides.ts';
  import { openGame } from '../parts/night/open-game.ts';
  import { isAtHome } from '../session/host.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { today } from '../ui/dates.ts';
  import Field from '../ui/Field.svelte';
  import { optionsOf } from '../ui/options.ts';

  const UNCHOSEN = { value: '', label: 'Choose' };

  /** Begins a battle that is no fixture. */
  const { forces }: { forces: Force[] } = $props();
  const session = getSession();
  const world = $derived(session.state);
  const opponents = $derived(
    forcesInPlay(world)
      .filter(({ player }) => player !== session.player)
      .map(({ id, name, player }) => ({ value: id, label: `${name} (${playerOf(world, player).name})` })),
  );
  let chosen = $state('');
  let opponent = $state('');
  let date = $state(today());
  const problem = $derived(date > today() ? 'That day is still to come.' : undefined);
  const own = $derived(forces.length === 1 ? (forces[0]?.id ?? '') : chosen);

  /** Both players may press at once, so the slot follows from the forces. If the slots still differ, the laptop joins them. */
  function begin(): void {
    const pair = [own, opponent].sort().map((id) => forceOf(world, id));
    const hasBoth = ({ request }: Draft): boolean =>
      pair.every(({ id }) => request.battle?.sides.some(({ force }) => force === id));
    const open = session.drafts.all.find(hasBoth);
    if (open) return session.resume(open);
    const isPlanned = ({ night, forces }: Game): boolean =>
      night.date <= today() && forcesKey(forces) === forcesKey([own, opponent]);
    const planned = gamesToPlay(world, [], today()).find(isPlanned);
    if (planned) return openGame(session, planned);
    const slot = idFrom('battle', today(), session.position.version, ...pair.map(({ id }) => id));
    session.beginBattle({ date, sides: pair.map((force, alliance) => sideOf(world, force, alliance)) }, slot);
  }
</script>

<details class="card">
  <summary class="name">Enter a battle that is not listed</summary>
  <div class="stack tight">
    {#if forces.length > 1}
      <Field label="Your side" options={[UNCHOSEN, ...optionsOf(forces)]} bind:value={chosen} />
    {/if}
    <Field label="Opponent" options={[UNCHOSEN, ...opponents]} bind:value={opponent} />
    {#if isAtHome}<Field label="Played on" type="date" bind:value={date} {problem} />{/if}
    <button class="primary" disabled={!own || !opponent || !date || problem !== undefined} onclick={begin}>
      Begin
    </button>
    <p class="fine">A battle of three or more, or against someone from outside, is begun on the laptop.</p>
  </div>
</details>

<style>
  summary {
    padding: 0.5rem 0;
  }
</style>
