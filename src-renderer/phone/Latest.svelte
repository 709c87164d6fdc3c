<script lang="ts">
  import type { Id } from '../../shared/base/schemas.ts';
  import { upToDate } from '../session/up-to-date.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { call } from '../session/client.svelte.ts';
  import { isAtHome } from '../session/host.ts';
  import { me } from './mine.ts';

  const session = getSession();
  const recent = upToDate(() => call('recent', { campaign: session.id, player: me(session) }));
  const { battle, ownStep } = $derived(recent.value ?? {});

  async function undo(slot: Id, title: string): Promise<void> {
    await session.step(() => call('undoOwn', { campaign: session.id, slot }));
    notices.show({ text: `Undone: ${title}` });
  }
</script>

{#if ownStep}
  <section class="card row spread" aria-label="Your latest step">
    <div>
      <p class="caption">Your latest step</p>
      <p class="name">{ownStep.title}</p>
    </div>
    <button onclick={() => undo(ownStep.slot, ownStep.title)}>Undo</button>
  </section>
{/if}
{#if battle}
  {const story = $derived({ battle: battle.slot, subject: battle.force, headline: '', text: '', photographs: [] })}
  <section class="card stack tight" aria-label="Your latest battle">
    <div>
      <p class="caption">Your latest battle is {isAtHome ? 'on your slip' : 'recorded'}</p>
      <p class="name">{battle.title}</p>
    </div>
    <button onclick={() => session.begin({ kind: 'story', ...story })}>
      {isAtHome ? 'Tell the story' : 'Add a photograph, or tell the story'}
    </button>
  </section>
{/if}
