<script lang="ts">
  import { counted } from '../../shared/base/words.ts';
  import {
    byesOf,
    currentNight,
    draftFor,
    fixtureName,
    isAhead,
    nextGameOf,
    nightName,
  } from '../../shared/model/fixtures.ts';
  import { leagueOf } from '../../shared/model/league.ts';
  import { briefingOf } from '../../shared/planning/game-text.ts';
  import { playersInBattle } from '../../shared/play/parties.ts';
  import { battleTitle } from '../../shared/play/sides.ts';
  import { openGame } from '../parts/night/open-game.ts';
  import { isAtHome } from '../session/host.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { today } from '../ui/dates.ts';
  import { me } from './mine.ts';

  /** The player's bye or fixture, and any other battle of theirs that is open. */
  const session = getSession();
  const world = $derived(session.state);
  const night = $derived(currentNight(world, today()));
  const hasBye = $derived(night && byesOf(world, night).some(({ id }) => id === me(session)));
  const { bye } = $derived(leagueOf(world.campaign));
  const game = $derived(nextGameOf(world, me(session), session.drafts.all, today()));
  const begun = $derived(game && draftFor(game, session.drafts.all));
  const others = $derived(
    session.drafts.all.filter((draft) => draft !== begun && playersInBattle(world, draft).includes(me(session))),
  );
</script>

{#if night && hasBye}
  <section class="card stack tight" aria-label="Bye">
    <p class="caption">{nightName(night)}</p>
    <h2>You have the bye</h2>
    <p>You sit this round out{bye === 0 ? '' : `, and score ${counted(bye, 'point')}`}.</p>
  </section>
{/if}
{#if game}
  <section class="card stack tight" aria-label="Next game">
    <p class="caption">Your next game · {nightName(game.night)} · table {game.table}</p>
    <h2>{fixtureName(world, game)}</h2>
    {#each briefingOf(world, game) as sentence (sentence)}<p>{sentence}</p>{/each}
    {#if !isAhead(game, today())}
      <button class="primary" onclick={() => openGame(session, game)}>Enter your side</button>
    {:else}
      <p class="fine">You can enter your side on the day.</p>
      <button class="quiet" onclick={() => openGame(session, game)}>We are playing it today instead</button>
    {/if}
  </section>
{/if}
{#each others as { slot, request: { battle } } (slot)}
  {const title = $derived(battle && battleTitle(world, battle))}
  <section class="card stack tight" aria-label={title}>
    <p class="caption">{isAtHome ? 'Waiting for your side' : 'Not recorded yet'}</p>
    <h2>{title}</h2>
    <a class="button primary" href={session.link('battle', slot)}>Enter your side</a>
  </section>
{/each}
