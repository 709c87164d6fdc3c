<script lang="ts">
  import { currentNight, nightName } from '../../../shared/model/fixtures.ts';
  import { forcesWord } from '../../../shared/model/flavour.ts';
  import { eligiblePlayers } from '../../../shared/planning/pairing.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { today } from '../../ui/dates.ts';
  import Menu from '../../ui/Menu.svelte';
  import { nightLink } from './address.ts';
  import Challenges from './Challenges.svelte';
  import NewNight from './NewNight.svelte';
  import PlannedNight from './PlannedNight.svelte';

  const session = getSession();
  const { nights, finished } = $derived(session.state.campaign);
  const [date, round] = $derived(route.parts.slice(3));
  const night = $derived(
    date ? nights.find((one) => one.date === date && `${one.round}` === round) : currentNight(session.state, today()),
  );
  const others = $derived(nights.filter((other) => other !== night).reverse());
</script>

<div class="stack">
  <div class="row spread">
    <h1>{night ? `Games for ${nightName(night)}` : 'Plan the night'}</h1>
    <div class="row">
      {#if others.length > 0}
        <Menu
          label="Other nights"
          items={() =>
            others.map((one) => ({ label: nightName(one), perform: () => route.go(nightLink(session, one)) }))}
        />
      {/if}
      {#if night && !finished}<a class="button" href={session.link('tonight', 'new')}>Plan another</a>{/if}
      <a class="button" href={session.link('wall')}>Wall display</a>
    </div>
  </div>
  {#if night}
    <PlannedNight {night}><Challenges /></PlannedNight>
  {:else if finished}
    <p>The campaign is finished. <a href={session.link('campaign')}>Reopen it</a> to plan more games.</p>
  {:else if eligiblePlayers(session.state).length < 2}
    <p>Pairing needs two players who have {forcesWord(session.rules)}. Add those, and come back.</p>
  {:else}
    <div class="columns"><NewNight /><Challenges /></div>
  {/if}
</div>
