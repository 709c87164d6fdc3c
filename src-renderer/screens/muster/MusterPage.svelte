<script lang="ts">
  import type { Faction } from '../../../shared/model/lists.ts';
  import type { Costing } from '../../../shared/play/costing.ts';
  import type { Draft } from '../../../shared/play/request.ts';
  import { openDraft } from '../../parts/wizard/open-draft.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { typeForceIn } from '../../session/begin.ts';
  import { blankRecruit } from '../../session/blanks.ts';
  import DeedView from '../../parts/deeds/DeedView.svelte';
  import SectionView from '../../parts/wizard/SectionView.svelte';
  import ForceFrame from '../../parts/force-page/ForceFrame.svelte';
  import Factions from './Factions.svelte';
  import Founding from './Founding.svelte';
  import { MusterWizard } from './muster-wizard.svelte.ts';
  import RecruitCard from './RecruitCard.svelte';
  import Types from './Types.svelte';

  const { draft }: { draft: Draft } = $props();
  const session = getSession();
  const { wizard, recorder } = openDraft(session, MusterWizard, () => draft);
  const { deed, faction, force, unlisted } = $derived(wizard);
  let changing = $state(false);

  function choose(faction: Faction): void {
    wizard.chooseFaction(faction);
    changing = false;
  }

  /** Leaves this page for the plain form. */
  function typeItIn(): void {
    const { force, rules } = wizard;
    route.go(force ? session.linkTo(force) : session.link(), { replace: true });
    if (force) session.begin(blankRecruit(rules, force.id));
    else typeForceIn(session);
  }
</script>

{#if recorder.ready && (!faction || changing)}
  <div class="stack">
    <div>
      <h1>{wizard.outcome.title}</h1>
      <p class="faint">Which list does it use?</p>
    </div>
    <Factions {wizard} onchoose={choose} />
    {#if !faction}
      <p class="row">
        <button onclick={typeItIn}>Type it in, with no list</button>
        {#if !session.player}
          <a class="button" href={session.link('import', ...(force ? [force.id] : []))}>Import a roster</a>
          <a href="{session.link('editor')}?page=lists">Add another list to the rules</a>
        {/if}
      </p>
    {/if}
  </div>
{:else}
  <ForceFrame {wizard} {recorder} action={deed.founding ? 'Muster' : 'Hire'} unpaid={wizard.unpaid}>
    {#snippet summary()}
      {#if deed.founding && wizard.unpaid && !session.player}
        <p class="fine">If it has fought before, tick <b>Already under way</b>, and nothing is charged.</p>
      {/if}
    {/snippet}
    {#if faction}
      <div class="row title">
        <h1>{wizard.outcome.title}</h1>
        {#if deed.faction}<button class="small quiet" onclick={() => (changing = true)}>Change the list</button>{/if}
      </div>
      {#if deed.founding}<Founding {wizard} founding={deed.founding} {faction} />{/if}
      <SectionView section={wizard.sections.get(deed.key)} shown={[]} {wizard} />
      <div class="muster">
        <Types {wizard} {faction} />
        <div class="stack recruits">
          {#each deed.recruits as recruit, index (recruit.id)}
            <RecruitCard {wizard} {recruit} costing={wizard.costings[index] as Costing} />
          {/each}
          {#each unlisted as other (other.key)}
            <section class="card stack tight" aria-label="A type on no list">
              <div class="row spread">
                <h3>A type on no list</h3>
                <button class="small quiet" onclick={() => wizard.removeDeed(other)}>Remove</button>
              </div>
              <DeedView deed={other} {wizard} />
            </section>
          {/each}
          {#if deed.recruits.length + unlisted.length < 2}<p class="faint">
              Choose a type to add it, then tick its equipment.
            </p>{/if}
        </div>
      </div>
    {/if}
  </ForceFrame>
{/if}

<style>
  .title {
    align-items: baseline;
  }

  .muster {
    display: grid;
    grid-template-columns: 13.5rem minmax(0, 1fr);
    gap: 0.7rem;
    align-items: start;
  }

  .recruits {
    gap: 0.3rem;
  }

  @media (max-width: 640px) {
    .muster {
      grid-template-columns: minmax(0, 1fr);
    }

    .muster > :global(nav) {
      position: static;
    }
  }
</style>
