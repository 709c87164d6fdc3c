<script lang="ts">
  import { counted } from '../../../shared/base/words.ts';
  import { markText } from '../../../shared/model/condition.ts';
  import {
    addCharacterWords,
    characterWord,
    forceWord,
    sheetTitle,
    stashTitle,
  } from '../../../shared/model/flavour.ts';
  import type { Character } from '../../../shared/model/holders.ts';
  import { hasLists, marketOf } from '../../../shared/model/listed.ts';
  import { teamOf } from '../../../shared/model/standings.ts';
  import { hasWithdrawn, membersOf, playerOf } from '../../../shared/model/state.ts';
  import { forceForm } from '../../../shared/play/filled-forms.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { beginAftermath, beginHiring } from '../../session/begin.ts';
  import Unmatched from '../muster/Unmatched.svelte';
  import OpenMatters from '../../parts/to-do/OpenMatters.svelte';
  import HeldPlaces from '../../parts/places/HeldPlaces.svelte';
  import { shareLink } from '../../session/share-link.ts';
  import EmblemButton from '../../parts/story/EmblemButton.svelte';
  import ActionButtons from '../../parts/roster/ActionButtons.svelte';
  import { blankRecruit } from '../../session/blanks.ts';
  import Facts from '../../parts/roster/Facts.svelte';
  import OrganiserMenus from '../../parts/roster/OrganiserMenus.svelte';
  import OverLimits from './OverLimits.svelte';
  import RosterTable from './RosterTable.svelte';
  import { charactersLike } from './search.ts';

  const MOST_FOUND = 25;

  const session = getSession();
  const world = $derived(session.state);
  const holder = $derived(world.holders.get(route.parts[3] ?? ''));
  const force = $derived(holder?.kind === 'force' ? holder : undefined);
  const members = $derived(force ? membersOf(world, force) : []);
  const roleRank = ({ role }: Character): number => session.rules.roles.findIndex(({ id }) => id === role);
  const living = $derived(members.filter(({ gone }) => !gone).sort((a, b) => roleRank(a) - roleRank(b)));
  const fallen = $derived(members.filter(({ gone }) => gone));
  const listed = $derived(hasLists(session.rules));
  let search = $state('');
  let showFallen = $state(false);
  const found = $derived(search.trim() ? charactersLike(world, search) : undefined);
</script>

<div class="stack tight">
  <div class="row spread">
    <div class="row title">
      {#if force}<span class="banner"><EmblemButton holder={force} size="2.3rem" /></span>{/if}
      <h1>{force?.name ?? 'Find a character'}</h1>
      {#if force}
        <span class="faint">
          {[playerOf(world, force.player).name, teamOf(world, force)].filter(Boolean).join(' · ')} · won {force.record
            .win}, drawn {force.record.draw}, lost {force.record.loss}
          {hasWithdrawn(world, force) ? ' · withdrawn' : ''}
        </span>
      {/if}
    </div>
    {#if force}
      <span class="at-end">
        <a class="button small quiet" href={shareLink(session, { kind: 'force', force: force.id })}>
          {sheetTitle(session.rules)}
        </a>
        <a class="button small quiet" href={shareLink(session, { kind: 'cards', force: force.id })}>Cards</a>
      </span>
    {/if}
    <input
      type="search"
      aria-label="Search all rosters"
      placeholder="Search all rosters"
      bind:value={search}
      {@attach (box) => void (force || box.focus())}
    />
  </div>

  {#if found}
    <p class="faint" role="status">
      {counted(found.length, 'character')} found{found.length > MOST_FOUND
        ? `. These are the first ${MOST_FOUND}.`
        : ''}
    </p>
    {#if found.length > 0}<div class="card">
        <RosterTable label="Found" characters={found.slice(0, MOST_FOUND)} withForce />
      </div>{/if}
  {:else if force}
    <div class="row spread">
      <Facts holder={force} />
      <HeldPlaces {force} />
      <div class="row tight at-end">
        {#if listed}<button class="small primary" onclick={() => beginHiring(session, force.id)}>Hire</button>{/if}
        {#if marketOf(session.rules)}<button class="small" onclick={() => beginAftermath(session, force.id)}>
            Trade
          </button>{/if}
        <button
          class={['small', { primary: !listed }]}
          onclick={() => session.begin(blankRecruit(session.rules, force.id))}
        >
          {addCharacterWords(session.rules)}
        </button>
        <a class="button small" href={session.link('import', force.id)}>Import</a>
        <button class="small" onclick={() => session.begin(forceForm(world, force))}>
          Edit the {forceWord(session.rules)}
        </button>
        <ActionButtons holder={force} class="small" />
        <OrganiserMenus holder={force} class="small" />
      </div>
    </div>
    {#if listed}<Unmatched {force} /><OverLimits {force} />{/if}
    {#each force.marks as mark (mark.id)}<p class="fine">{markText(session.rules, mark)}</p>{/each}
    <div class="card">
      {#if living.length > 0}
        <RosterTable label="Roster" characters={living} />
        {#if living.some(({ marks }) => marks.some(({ stats }) => stats))}<p class="fine key">
            <i class="shifted better"></i><i class="shifted worse"></i> changed for good ·
            <i class="shifted better passing"></i><i class="shifted worse passing"></i> for now. Point at one, or open
            the {characterWord(session.rules)}, to see why.
          </p>{/if}
      {:else}
        <p class="faint">
          Nobody is on this roster. Press {addCharacterWords(session.rules)} to start it, or Import one that you have.
        </p>
      {/if}
    </div>
    <div class="columns">
      <OpenMatters evaluator={session.evaluator} {force} />
      {#if force.items.length > 0 || force.notes}
        <section class="card">
          {#if force.items.length > 0}<h2>{stashTitle(session.rules)}</h2>
            <p>{force.items.map(({ name }) => name).join(', ')}</p>{/if}
          {#if force.notes}<h2>Background</h2>
            <p class="prose">{force.notes}</p>{/if}
        </section>
      {/if}
    </div>
    {#if fallen.length > 0}
      <details class="card" bind:open={showFallen}>
        <summary><span class="name">The fallen and departed</span> <span class="faint">{fallen.length}</span></summary>
        {#if showFallen}<RosterTable label="The fallen and departed" characters={fallen} />{/if}
        <a href={session.link('chronicle', 'fallen')}>Hall of the fallen</a>
      </details>
    {/if}
  {:else}
    <p class="faint">Type a name, a type, an injury or an item.</p>
  {/if}
</div>

<style>
  .title {
    align-items: baseline;
  }

  .banner {
    display: flex;
    align-self: center;
    margin-block: -2px;
  }

  .card:has(.key) {
    padding: 0.4rem 0.6rem;
  }

  .key {
    padding: 0.2rem 0.5rem 0;
    font-size: 0.8rem;
  }

  .columns {
    gap: 0.4rem;
  }
</style>
