<script lang="ts">
  import { series } from '../../shared/base/words.ts';
  import { needsAccepting } from '../../shared/play/founding.ts';
  import { partsFor, playersInBattle } from '../../shared/play/parties.ts';
  import { run } from '../../shared/play/run.ts';
  import { call } from '../session/client.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';
  import Summary from '../parts/wizard/Summary.svelte';
  import { confirmFor } from '../parts/wizard/shared-draft-calls.ts';
  import { me } from './mine.ts';

  /** What the player has left half done, apart from their battles, and what others ask them to agree to. */
  const session = getSession();
  const player = me(session);
  const unfinished = $derived(
    session.drafts.all.flatMap((draft) => {
      const {
        parties = [],
        confirmed = [],
        startedBy = player,
        declinedBy,
      } = session.drafts.statusOf(draft.slot) ?? {};
      const isOwn = !draft.request.battle && startedBy === player;
      const isAsked = !isOwn && parties.includes(player) && !confirmed.includes(player);
      if (playersInBattle(session.state, draft).includes(player) || !(isOwn || isAsked)) return [];
      const awaited = confirmed.includes(player) ? parties.filter((id) => !confirmed.includes(id)) : [];
      const decliner = parties.length === 0 ? declinedBy : undefined;
      const isWithOrganiser = confirmed.includes(player) && needsAccepting(draft);
      return { draft, isAsked, awaited, isWithOrganiser, decliner, outcome: run(session.state, draft) };
    }),
  );
  const nameOf = (id: string): string => session.state.holders.get(id)?.name ?? '';
</script>

{#each unfinished as { draft, outcome, isAsked, awaited, isWithOrganiser, decliner } (draft.slot)}
  <section class="card stack tight" aria-label={outcome.title}>
    {#if isAsked}
      <p class="caption">This concerns you too</p>
      <h2>{outcome.title}</h2>
      <Summary wizard={{ draft, outcome: { ...outcome, parts: partsFor(player, draft, outcome) } }} />
      <button class="primary" onclick={() => confirmFor(session, player, { draft, outcome }, () => {})}>Agree</button>
      <button onclick={() => call('decline', { campaign: session.id, slot: draft.slot })}>Decline</button>
      <p class="fine">Nothing changes unless you agree.</p>
    {:else}
      <p class="caption">
        {#if isWithOrganiser}Waiting for the organiser to accept it
        {:else if awaited.length > 0}Waiting for {series(awaited.map(nameOf))} to agree
        {:else}Unfinished{/if}
      </p>
      {#if decliner}<p class="problem">{nameOf(decliner)} did not agree.</p>{/if}
      <div class="row spread">
        <h2>{outcome.title}</h2>
        <button class={{ primary: awaited.length === 0 && !isWithOrganiser }} onclick={() => session.resume(draft)}>
          Carry on
        </button>
      </div>
    {/if}
  </section>
{/each}
