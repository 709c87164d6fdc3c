<script lang="ts">
  import { dequal } from 'dequal/lite';
  import { asTyped, readName } from '../../../shared/base/typed.ts';
  import { forceWord } from '../../../shared/model/flavour.ts';
  import { placesOf } from '../../../shared/model/places.ts';
  import { forcesOf, playersOf } from '../../../shared/model/state.ts';
  import { playerForm } from '../../../shared/play/filled-forms.ts';
  import { battleTitle } from '../../../shared/play/sides.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { blankPlayer } from '../../session/blanks.ts';
  import OrganiserMenus from '../../parts/roster/OrganiserMenus.svelte';
  import Settings from '../../parts/rules/Settings.svelte';
  import PeriodUpdates from '../share/PeriodUpdates.svelte';
  import Capped from '../../ui/Capped.svelte';
  import Field from '../../ui/Field.svelte';
  import Question from '../../ui/Question.svelte';
  import ScoringFields, { scoringFrom, type TypedScoring } from '../../parts/scores/ScoringFields.svelte';
  import NextSeason from './NextSeason.svelte';
  import { recordNow } from '../../session/record-now.ts';

  const session = getSession();
  const { campaign } = $derived(session.state);
  const { name: savedName, scoring: savedScoring, periods, finished } = $derived(campaign);
  const { period } = $derived(campaign.rules);
  let name = $derived(savedName);
  let typed = $derived(asTyped(savedScoring) as TypedScoring);
  let asking = $state(false);
  const unfinished = $derived(
    session.drafts.all.flatMap(({ slot, corrects, request: { battle } }) =>
      battle?.sides.length && !corrects ? { slot, battle } : [],
    ),
  );

  async function save(): Promise<void> {
    const scoring = scoringFrom(typed);
    const changes = { ...(name !== savedName && { name }), ...(!dequal(scoring, savedScoring) && { scoring }) };
    if (scoring && readName(name).value) await recordNow(session, { kind: 'campaign', ...changes });
  }

  async function setFinished(finished: boolean): Promise<void> {
    asking = false;
    await recordNow(session, { kind: 'campaign', finished });
    if (finished) route.go(session.link());
  }
</script>

{#if asking}
  <Question
    title="Finish the campaign now?"
    action="Finish it anyway"
    onconfirm={() => setFinished(true)}
    onclose={() => (asking = false)}
  >
    <p>The final honours will leave out what is not recorded yet:</p>
    <ul class="ruled">
      {#each unfinished as { slot, battle } (slot)}
        <li><a href={session.link('battle', slot)}>{battleTitle(session.state, battle)}</a></li>
      {/each}
    </ul>
  </Question>
{/if}
<div class="stack">
  <h1>Campaign</h1>
  <div class="columns">
    <div class="stack">
      {#if finished}<NextSeason />{/if}
      <section class="card stack tight">
        <h2>{finished ? 'Finished' : periods.at(-1)}</h2>
        {#if periods.length > 1}<p class="faint">Before it: {periods.slice(0, -1).join(', ')}.</p>{/if}
        <PeriodUpdates />
        <div class="row">
          {#if finished}
            <button onclick={() => setFinished(false)}>Reopen the campaign</button>
          {:else}
            <button
              class="primary"
              onclick={() => session.begin({ kind: 'period', next: `${period} ${periods.length + 1}` })}
            >
              Close this {period.toLowerCase()}
            </button>
            <button onclick={() => (unfinished.length > 0 ? (asking = true) : setFinished(true))}>
              Finish the campaign
            </button>
          {/if}
        </div>
      </section>
      <form class="card stack tight" onsubmit={save}>
        <h2>Name and scoring</h2>
        <Field label="Name" bind:value={name} problem={readName(name).problem} />
        <div class="row fields"><ScoringFields {typed} onchange={(scoring) => (typed = scoring)} /></div>
        <span><button disabled={name === savedName && dequal(scoringFrom(typed), savedScoring)}>Save</button></span>
        <p class="fine">
          Byes, tie-breaks and which games count are under <a href={session.link('scores')}>Scores and awards</a>.
        </p>
      </form>
      {#if placesOf(session.state).length === 0}
        <section class="card row spread">
          <h2>Places to fight for, and a map</h2>
          <a class="button" href={session.link('places')}>Add places</a>
        </section>
      {/if}
      {#if campaign.rules.settings?.length}
        <section class="card stack tight">
          <h2>Settings</h2>
          <Settings />
        </section>
      {/if}
    </div>
    <section class="card">
      <div class="row spread">
        <h2>Players</h2>
        <button class="small" onclick={() => session.begin(blankPlayer())}>Add a player</button>
      </div>
      <Capped things={playersOf(session.state)} first={20}>
        {#snippet line(player)}
          {const forces = $derived(forcesOf(session.state).filter((force) => force.player === player.id))}
          <div class="row spread" role="group" aria-label={player.name}>
            <span>
              <span class="name">{player.name}</span>
              <span class="fine">
                {[player.team, ...forces.map(({ name }) => name), player.withdrawn && 'withdrawn']
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
            <span>
              <button class="small quiet" onclick={() => session.begin(playerForm(player))}>Edit</button>
              {#if campaign.rules.matters?.some((rule) => rule.for === 'player')}<OrganiserMenus
                  holder={player}
                  class="small quiet"
                />{/if}
            </span>
          </div>
        {/snippet}
      </Capped>
      {#if campaign.players.length === 0}<p class="faint">
          A player is added with their first {forceWord(session.rules)}.
        </p>{/if}
    </section>
  </div>
</div>
