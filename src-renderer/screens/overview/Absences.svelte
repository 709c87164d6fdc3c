<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import Capped from '../../ui/Capped.svelte';
  import { absencesIn } from '../../parts/to-do/attention.ts';

  const session = getSession();
  const absences = $derived(absencesIn(session.state));
</script>

<section class="card" aria-labelledby="absences">
  <h2 id="absences">Out of the next game</h2>
  <Capped things={absences} first={8}>
    {#snippet line({ character, force, why })}
      <a class="name" href={session.linkTo(character)}>{character.name}</a>
      <span class="fine">{force.name}</span>
      · {why}
    {/snippet}
  </Capped>
  {#if absences.length === 0}
    <p class="faint">Everyone can play.</p>
  {/if}
</section>
