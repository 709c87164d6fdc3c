<script lang="ts">
  import { capitalised } from '../../shared/base/words.ts';
  import { editIn } from '../../shared/editing/draft.ts';
  import { forceWord } from '../../shared/model/flavour.ts';
  import type { Deed } from '../../shared/play/deeds/index.ts';
  import { needsAccepting } from '../../shared/play/founding.ts';
  import { isArrangement } from '../../shared/play/places/arrangement.ts';
  import type { Battle, Draft } from '../../shared/play/request.ts';
  import { battleTitle } from '../../shared/play/sides.ts';
  import { route } from '../session/route.svelte.ts';
  import { getSession, screenOf } from '../session/session.svelte.ts';
  import Shortcuts from './Shortcuts.svelte';

  const session = getSession();
  const { undo, redo } = $derived(session.position);

  function titleOf(draft: Draft): string {
    if (editIn(draft)) return 'Unsaved rules';
    if (isArrangement(draft)) return 'Unsaved map';
    const title = subjectOf(draft.request);
    const { proposedBy, confirmed = [] } = session.drafts.statusOf(draft.slot) ?? {};
    if (proposedBy) return `Proposed correction: ${title}`;
    if (needsAccepting(draft) && confirmed.length > 0) return `To accept: ${nameIn(draft.request.deeds[0])}`;
    return draft.corrects ? `Correcting ${title}` : title;
  }

  function subjectOf({ battle, page, deeds }: Draft['request']): string {
    if (battle) return playersIn(battle) || 'New battle';
    if (!page) return `Unfinished: ${nameIn(deeds[0]) || 'a step'}`;
    const force = session.state.holders.get(page.force)?.name ?? nameIn(deeds[0]);
    return `${capitalised(page.kind)}: ${force || `a new ${forceWord(session.rules)}`}`;
  }

  function nameIn(deed: Deed | undefined): string | undefined {
    if (deed?.kind === 'hire') return deed.founding?.name.trim() || deed.founding?.player.trim();
    if (deed && 'subject' in deed) return session.state.holders.get(deed.subject ?? '')?.name;
    return deed && 'name' in deed ? deed.name : undefined;
  }

  /** People find their table by who is playing. */
  function playersIn(battle: Battle): string {
    const sides = battle.sides.map((side) => {
      const force = session.state.holders.get(side.force ?? '');
      return force?.kind === 'force' ? { ...side, force: force.player } : side;
    });
    return battleTitle(session.state, { ...battle, sides });
  }
</script>

<header class="screen-only">
  <nav aria-label="Unfinished">
    {#each session.drafts.all as draft (draft.slot)}
      {const screen = $derived(screenOf(draft))}
      {#if screen}
        <a
          class="tab clipped"
          href={session.link(screen, draft.slot)}
          aria-current={route.parts[3] === draft.slot ? 'page' : undefined}
        >
          {titleOf(draft)}
        </a>
      {:else if session.dialog?.slot !== draft.slot}
        <button class="tab clipped" onclick={() => session.resume(draft)}>{titleOf(draft)}</button>
      {/if}
    {/each}
  </nav>
  <button class="small quiet step" disabled={!undo} title={undo} onclick={() => session.travel('undo')}>
    <span class="clipped">
      Undo{#if undo}<span class="faint">: {undo}</span>{/if}
    </span>
  </button>
  {#if redo}<button class="small quiet" title={redo} onclick={() => session.travel('redo')}>Redo</button>{/if}
  <Shortcuts />
</header>

<style>
  header {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-height: 36px;
    padding: 0 0.8rem 0 1.2rem;
    border-bottom: 1px solid var(--rule);
    background: var(--tint);
  }

  nav {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.25rem;
    align-self: end;
  }

  .tab {
    display: block;
    max-width: 16rem;
    min-height: 0;
    margin: 4px 0 -1px;
    padding: 0.25rem 0.9rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius) var(--radius) 0 0;
    background: none;
    color: var(--ink);
    font-weight: 400;
    text-decoration: none;
  }

  .tab[aria-current] {
    border-bottom-color: var(--paper);
    background: var(--paper);
    box-shadow: inset 0 2px var(--accent);
    font-weight: 600;
  }

  .step > span {
    max-width: 20rem;
  }

  .faint {
    font-weight: 400;
  }
</style>
