<script lang="ts">
  import { fixtureName, isAhead, nightName, type Game } from '../../../shared/model/fixtures.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { today } from '../../ui/dates.ts';
  import Question from '../../ui/Question.svelte';
  import { openGame } from './open-game.ts';

  const { game, class: look }: { game: Game; class?: string } = $props();
  const session = getSession();
  const name = $derived(fixtureName(session.state, game));
  const verb = $derived(game.state === 'begun' ? 'Carry on' : 'Play');
  let isAsking = $state(false);

  const open = (): void => openGame(session, game);
</script>

<button class={look} aria-label="{verb}: {name}" onclick={() => (isAhead(game, today()) ? (isAsking = true) : open())}>
  {verb}
</button>
{#if isAsking}
  <Question
    title="Play it today?"
    action="We are playing it today instead"
    onconfirm={open}
    onclose={() => (isAsking = false)}
  >
    <p>{name} is planned for {nightName(game.night)}. If you begin it now, it has today’s date.</p>
  </Question>
{/if}
