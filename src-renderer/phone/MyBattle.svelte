<script lang="ts">
  import { partsFor, playerOwning } from '../../shared/play/parties.ts';
  import { mayAnswer } from '../../shared/play/permissions.ts';
  import type { Draft, Side } from '../../shared/play/request.ts';
  import { isAtHome } from '../session/host.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { openBattle } from '../parts/battle/open-battle.svelte.ts';
  import Confirmations from '../parts/battle/Confirmations.svelte';
  import Mission from '../parts/battle/Mission.svelte';
  import Particulars from '../parts/battle/Particulars.svelte';
  import SideCard from '../parts/battle/SideCard.svelte';
  import Summary from '../parts/wizard/Summary.svelte';
  import StakeOutcomes from '../parts/battle/StakeOutcomes.svelte';
  import Stakes from '../parts/battle/Stakes.svelte';
  import { dayText } from '../ui/dates.ts';
  import Field from '../ui/Field.svelte';
  import Busy from '../ui/Busy.svelte';
  import RecordStatus from '../parts/wizard/RecordStatus.svelte';
  import { me } from './mine.ts';
  import TheirSide from './TheirSide.svelte';

  const { draft: opened }: { draft: Draft } = $props();
  const session = getSession();
  const player = me(session);
  const { wizard, recorder } = openBattle(session, () => opened);
  const { draft, outcome } = $derived(wizard);
  wizard.mayAnswer = ({ path }) => mayAnswer(wizard.world, player, draft, path);
  const status = $derived(session.drafts.statusOf(draft.slot));
  const hasConfirmed = $derived(status?.confirmed.includes(player));
  /** Anyone in the battle can fill in an opponent from outside. */
  const isMine = ({ force }: Side): boolean => (playerOwning(wizard.world, force) ?? player) === player;
</script>

{#if recorder.ready}
  <div class="stack tight">
    <h1>{outcome.title}</h1>
    <!-- Any other game from home has its slot from its date, which is therefore asked first. -->
    {#if isAtHome && wizard.battle.fixture}
      <Field
        label="Played on"
        type="date"
        value={wizard.battle.date}
        onchange={(date) => wizard.editBattle({ date })}
      />
    {:else if isAtHome}
      <p class="fine">Played on {dayText(wizard.battle.date)}</p>
    {/if}
    <Stakes {wizard} />
    <Mission {wizard} />
    {#each wizard.sides as side, index (side.force ?? index)}
      {#if isMine(side)}<SideCard {wizard} {side} {index} />{/if}
    {/each}
    {#each wizard.sides as side, index (side.force ?? index)}
      {#if !isMine(side)}<TheirSide {wizard} {side} />{/if}
    {/each}
    <StakeOutcomes {wizard} />
    <section class="card" aria-label="Particulars"><Particulars {wizard} /></section>
    <section class="card stack tight" aria-label="Summary">
      <h2>What changes for you</h2>
      <Summary wizard={{ draft, outcome: { ...outcome, parts: partsFor(player, draft, outcome) } }} />
    </section>
    {#if status?.startedBy === player}
      <button class="small quiet" onclick={() => session.discard(draft, outcome.title)}>Throw this battle away</button>
    {/if}
    <footer class="card stack tight">
      <RecordStatus {wizard} {recorder} eager />
      <Confirmations {wizard} />
      {#if !hasConfirmed}
        <button class="primary" aria-busy={recorder.busy} onclick={() => recorder.record(() => {})}>
          Confirm my side
        </button>
      {/if}
    </footer>
  </div>
{:else}
  <Busy label="Going back to that battle" />
{/if}

<style>
  footer {
    position: sticky;
    bottom: var(--foot);
    box-shadow: var(--shadow);
  }
</style>
