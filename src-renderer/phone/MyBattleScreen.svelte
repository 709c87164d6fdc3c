<script lang="ts">
  import { playersInBattle } from '../../shared/play/parties.ts';
  import { route } from '../session/route.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { me } from './mine.ts';
  import MyBattle from './MyBattle.svelte';

  const session = getSession();
  const draft = $derived(session.drafts.get(route.parts[3]));
  const isMine = $derived(draft && playersInBattle(session.state, draft).includes(me(session)));

  // Once the last side has confirmed, what comes next is on the first page.
  $effect(() => {
    if (isMine) return;
    const moved = session.drafts.movedTo.get(route.parts[3] ?? '');
    route.go(moved ? session.link('battle', moved) : session.link(), { replace: true });
  });
</script>

{#if draft && isMine}<MyBattle {draft} />{/if}
