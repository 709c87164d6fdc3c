<script lang="ts">
  import { onDestroy } from 'svelte';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import BattlePage from './BattlePage.svelte';

  const session = getSession();
  const slot = route.parts[3];
  const draft = $derived(session.drafts.get(slot));

  // A page that was only looked at leaves no tab behind.
  onDestroy(() => {
    const kept = session.drafts.get(slot);
    const { battle, note } = kept?.request ?? {};
    if (!kept || kept.corrects || !battle) return;
    const typed = [note, battle.scenario, ...battle.sides, ...Object.values(battle.fields), ...kept.throws];
    if (!typed.some(Boolean)) void session.discard(kept);
  });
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
