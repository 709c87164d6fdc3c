<script lang="ts">
  import { honoursOf } from '../../../shared/model/honours.ts';
  import { placesOf } from '../../../shared/model/places.ts';
  import { battleTitle } from '../../../shared/play/sides.ts';
  import { counted } from '../../../shared/base/words.ts';
  import { characterWord, forcesWord, forceWord } from '../../../shared/model/flavour.ts';
  import { call } from '../../session/client.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { addForce } from '../../session/begin.ts';
  import HonourList from '../../parts/scores/HonourList.svelte';
  import { dayText } from '../../ui/dates.ts';
  import BackupStatus from '../backups/BackupStatus.svelte';
  import PlacesSummary from '../places/PlacesSummary.svelte';
  import NextGames from '../tonight/NextGames.svelte';
  import Absences from './Absences.svelte';
  import OpenMatters from '../../parts/to-do/OpenMatters.svelte';
  import Review from './Review.svelte';
  import RulesUpdate from './RulesUpdate.svelte';
  import Standings from '../../parts/scores/Standings.svelte';
  import Trends from './Trends.svelte';
  import Whereabouts from './Whereabouts.svelte';

  const session = getSession();
  // The slowest answer is asked for first, so that the service works on it while the rest is drawn.
  const charts = upToDate(() => call('trends', { campaign: session.id }));
  const mustered = $derived(
    counted(session.state.campaign.forces.length, forceWord(session.rules), forcesWord(session.rules)),
  );
  const { campaign } = $derived(session.state);
  const { evaluator } = $derived(session);
  const unfinished = $derived(
    session.drafts.all.flatMap(({ slot, request: { battle } }) => (battle?.sides.length ? { slot, battle } : [])),
  );
  const groupings = $derived(
    campaign.rules.fields?.filter(({ groups, place, on }) => groups && !place && on === 'character') ?? [],
  );
</script>

<div class="stack">
  <div>
    <div class="row spread">
      <h1>{campaign.name}</h1>
      {#if campaign.forces.length > 0}<a class="button" href={session.link('import')}>Import a roster</a>{/if}
    </div>
    <p class="faint">
      {campaign.periods.at(-1)} · {mustered} · {counted(campaign.battles, 'battle')} recorded
    </p>
    <div class="safety stack tight"><BackupStatus /></div>
  </div>
  <RulesUpdate />
  <Review />
  {#if campaign.forces.length === 0}
    <section class="card stack start">
      <h2>Muster the first {forceWord(session.rules)}</h2>
      <p>
        Add each player’s {forceWord(session.rules)}, then its {characterWord(session.rules)}s. A campaign that is
        already under way can be entered as it stands.
      </p>
      <div class="row">
        <button class="primary" onclick={() => addForce(session)}>Add the first {forceWord(session.rules)}</button>
        <a class="button" href={session.link('import')}>Import a roster</a>
      </div>
    </section>
  {:else}
    <div class="columns">
      <div class="stack">
        {#if campaign.finished}
          <section class="card stack tight">
            <h2>Final honours</h2>
            <HonourList honours={honoursOf(session.state)} none="No honours were won." />
            <p><a href={session.link('campaign')}>Start the next season</a></p>
          </section>
        {/if}
        <Standings><a href={session.link('scores')}>Scores and awards</a></Standings>
        {#if placesOf(session.state).length > 0}<PlacesSummary />{/if}
        <Trends charts={charts.value ?? []} />
        {#each groupings as field (field.id)}<Whereabouts {evaluator} {field} />{/each}
      </div>
      <div class="stack">
        {#if campaign.nights.length > 0}<NextGames />{/if}
        {#if unfinished.length > 0}
          <section class="card">
            <h2>Unfinished battles</h2>
            <ul class="ruled">
              {#each unfinished as { slot, battle } (slot)}
                <li>
                  <a href={session.link('battle', slot)}>{battleTitle(session.state, battle) || 'A battle'}</a>
                  <span class="fine">{battle.date && dayText(battle.date)}</span>
                </li>
              {/each}
            </ul>
          </section>
        {/if}
        <OpenMatters {evaluator} />
        <Absences />
      </div>
    </div>
  {/if}
</div>

<style>
  /* It keeps its line while it loads, so that the page does not jump. */
  .safety {
    min-height: 24px;
  }

  .start {
    max-width: 34rem;
  }
</style>
