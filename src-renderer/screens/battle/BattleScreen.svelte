<script lang="ts">
  import { pageDraft } from '../../session/page-draft.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import BattlePage from './BattlePage.svelte';

  const session = getSession();
  const current = pageDraft(({ request: { battle, note }, throws }) => {
    const typed = battle && [note, battle.scenario, ...battle.sides, ...Object.values(battle.fields), ...throws];
    return typed?.some(Boolean) === false;
  });
  const draft = $derived(current());
</script>

{#if draft?.request.battle}
  <BattlePage {draft} />
{:else}
  <div class="stack">
    <h1>That battle is no longer open</h1>
    <p>
      It has been recorded or thrown away. The <a href={session.link('chronicle')}>chronicle</a> has every battle that was
      recorded.
    </p>
  </div>
{/if}
