<script lang="ts">
  import { currentNight, fixtureName, gamesOf, nightName } from '../../../shared/model/fixtures.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { today } from '../../ui/dates.ts';
  import PlayButton from '../../parts/night/PlayButton.svelte';

  const session = getSession();
  const night = $derived(currentNight(session.state, today()));
  const games = $derived(
    night ? gamesOf(session.state, night, session.drafts.all).filter(({ state }) => state !== 'played') : [],
  );
</script>

{#if night && games.length > 0}
  <section class="card">
    <div class="row spread">
      <h2>Games to play</h2>
      <a href={session.link('tonight')}>{nightName(night)}</a>
    </div>
    <ul class="ruled">
      {#each games as game (game.id)}
        {const name = $derived(fixtureName(session.state, game))}
        <li class="row spread">
          <span><span class="faint">{game.table}.</span> <span class="name">{name}</span></span>
          <PlayButton {game} class="small" />
        </li>
      {/each}
    </ul>
  </section>
{/if}
