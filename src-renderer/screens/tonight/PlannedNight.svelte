<script lang="ts">
  import type { Snippet } from 'svelte';
  import { valueHash } from '../../../shared/base/hash.ts';
  import { counted } from '../../../shared/base/words.ts';
  import { gamesOf, nightKey } from '../../../shared/model/fixtures.ts';
  import type { Night } from '../../../shared/model/nights.ts';
  import { paired } from '../../../shared/planning/pairing.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { recordNow } from '../../session/record-now.ts';
  import { shareLink } from '../../session/share-link.ts';
  import Attendance from '../../parts/night/Attendance.svelte';
  import Games from '../../parts/night/Games.svelte';
  import { today } from '../../ui/dates.ts';
  import Elsewhere from './Elsewhere.svelte';
  import RollScenarios from './RollScenarios.svelte';

  const { night, children }: { night: Night; children: Snippet } = $props();
  const session = getSession();
  const games = $derived(gamesOf(session.state, night, session.drafts.all));
  const played = $derived(games.filter(({ state }) => state === 'played').length);
  /** Who is ticked now. It counts once the night is paired again. */
  let ticked = $state.raw<Partial<Night>>({});
  const wanted = $derived({ ...night, ...ticked });
  const isSame = (a: Night, b: Night): boolean => valueHash(a) === valueHash(b);
  let saving: Promise<unknown> = Promise.resolve();

  /** Each change waits for the one before it, and starts from its result, so two quick clicks both count. */
  function change(edit: (night: Night) => Night): Promise<unknown> {
    const save = async (): Promise<void> => {
      const next = edit(night);
      if (isSame(next, night)) return notices.show({ text: 'The games stay as they are.' });
      await recordNow(session, { kind: 'night', night: next });
    };
    return (saving = saving.then(save, save));
  }

  async function pairAgain(): Promise<void> {
    await change((night) => paired(session.state, { ...night, ...ticked }, session.drafts.all, today()));
    ticked = {};
  }

  async function callOff(): Promise<void> {
    await recordNow(session, { kind: 'night', night, cancels: true });
    route.go(session.link('tonight'), { replace: true });
  }
</script>

<div class="page">
  <section class="card stack tight" aria-label="Games">
    <div class="row spread">
      <h2>{played} of {counted(games.length, 'game')} played</h2>
      <div class="row">
        <RollScenarios {night} {games} onchange={change} />
        <a class="button small" href={shareLink(session, { kind: 'fixtures', night: nightKey(night) })}>
          Print the fixtures
        </a>
      </div>
    </div>
    <Games world={session.state} {night} {games} onchange={change} canPlay />
  </section>
  <div class="stack">
    <section class="card stack tight">
      <Attendance world={session.state} night={wanted} onchange={(changes) => (ticked = { ...ticked, ...changes })} />
      <Elsewhere night={wanted} onchange={(present) => (ticked = { ...ticked, present })} />
      <p class="fine">Games that are begun, played or kept stay as they are.</p>
      <div class="row spread">
        <button class={{ primary: !isSame(wanted, night) }} onclick={pairAgain}>Pair again</button>
        {#if played === 0}<button class="small quiet" onclick={callOff}>Call the night off</button>{/if}
      </div>
    </section>
    {@render children()}
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20rem;
    gap: 0.9rem;
    align-items: start;
  }

  @media (max-width: 1100px) {
    .page {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
