<script lang="ts">
  import { forceWord } from '../../../shared/model/flavour.ts';
  import { awardsOf, leadersOf } from '../../../shared/model/honours.ts';
  import { bonusText } from '../../../shared/model/night-facts.ts';
  import { scoringText } from '../../../shared/model/results.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Standings from '../../parts/scores/Standings.svelte';
  import LeagueRules from '../../parts/scores/LeagueRules.svelte';
  import Capped from '../../ui/Capped.svelte';
  import HonourList from '../../parts/scores/HonourList.svelte';

  const session = getSession();
  const { bonuses, awards, scoring } = $derived(session.state.campaign);
</script>

<div class="stack">
  <div>
    <h1>Scores and awards</h1>
    <p class="faint">
      In this campaign {scoringText(scoring)}.
      {#if bonuses.length + awards.length > 0}
        To change or take back a bonus or an award, find it in the <a href={session.link('chronicle')}>chronicle</a>.
      {/if}
    </p>
  </div>
  <div class="columns">
    <div class="stack">
      <Standings />
      <section class="card stack tight">
        <div class="row spread">
          <h2>Bonus points</h2>
          <button class="small" onclick={() => session.begin({ kind: 'bonus', points: '1', reason: '' })}>
            Give points
          </button>
        </div>
        {#if bonuses.length > 0}
          <Capped things={bonuses.toReversed()} first={10}>
            {#snippet line(bonus)}{bonusText(session.state, bonus)}{/snippet}
          </Capped>
        {:else}
          <p class="faint">
            Give a team or {forceWord(session.rules)} points for painting, an objective, or anything else.
          </p>
        {/if}
      </section>
    </div>
    <div class="stack">
      <LeagueRules />
      <section class="card stack tight">
        <div class="row spread">
          <h2>Awards</h2>
          <button class="small" onclick={() => session.begin({ kind: 'award', title: '', citation: '' })}>
            Give an award
          </button>
        </div>
        <HonourList
          honours={awardsOf(session.state)}
          none="Name an award, and give it to a player, {forceWord(session.rules)} or character."
        />
      </section>
      <section class="card stack tight">
        <h2>Running leaders</h2>
        <HonourList honours={leadersOf(session.state)} none="Nobody leads yet." />
      </section>
    </div>
  </div>
</div>
