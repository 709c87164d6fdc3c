<script lang="ts">
  import { forceOf } from '../../../shared/model/state.ts';
  import { stakesText } from '../../../shared/planning/game-text.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { recordNow } from '../../session/record-now.ts';
  import Tool from '../../ui/Tool.svelte';

  const session = getSession();
  const { challenges } = $derived(session.state.campaign);
</script>

<section class="card stack tight">
  <div class="row spread">
    <h2>Challenges</h2>
    <button class="small" onclick={() => session.begin({ kind: 'challenge' })}>Pin a challenge</button>
  </div>
  {#if challenges.length > 0}
    <ul class="ruled">
      {#each challenges as { from, to, stakes } (from + to)}
        {const text = $derived(`${forceOf(session.state, from).name} v ${forceOf(session.state, to).name}`)}
        {const prize = $derived(stakesText(session.state, stakes))}
        <li class="row spread">
          <span><span class="name">{text}</span>{prize && ` for ${prize}`}</span>
          <Tool
            label="Withdraw {text}"
            onclick={() => recordNow(session, { kind: 'challenge', subject: from, to, withdraws: true })}
          >
            Withdraw
          </Tool>
        </li>
      {/each}
    </ul>
  {/if}
  <p class="fine">A challenge is paired first when both players are here, and stays pinned until they have played.</p>
</section>
