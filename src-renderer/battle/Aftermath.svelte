<script lang="ts">
  import { tick } from 'svelte';
  import type { Force } from '../../shared/model/holders.ts';
  import { livingOf } from '../../shared/model/state.ts';
  import type { Deed, Intent } from '../../shared/play/deeds/index.ts';
  import { Evaluator } from '../../shared/rules/evaluator.ts';
  import { actionsFor, CASUALTY_RULE, mattersOfForce } from '../../shared/rules/matters.ts';
  import MatterLine from '../overview/MatterLine.svelte';
  import { blankRecruit } from '../roster/blanks.ts';
  import Capped from '../ui/Capped.svelte';
  import { focusStart } from '../ui/focus-start.ts';
  import type { MenuItem } from '../ui/menu-item.ts';
  import Menu from '../ui/Menu.svelte';
  import { lagging } from '../ui/pacing.svelte.ts';
  import DeedView from '../wizard/DeedView.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';

  const { wizard }: { wizard: BattleWizard } = $props();
  const settled = lagging(() => wizard.outcome.world);
  const world = $derived(settled.value);
  const evaluator = $derived(new Evaluator(world));
  const forces = $derived(
    wizard.sides.map(({ force }) => world.holders.get(force ?? '')).filter((force) => force?.kind === 'force'),
  );
  const { deeds } = $derived(wizard.draft.request);
  let list = $state<HTMLElement>();

  async function begin(intent: Intent): Promise<void> {
    wizard.addDeed(intent);
    await tick();
    const card = list?.lastElementChild;
    focusStart(card, card?.querySelector('button'));
  }

  function drop(deed: Deed): void {
    wizard.removeDeed(deed);
    list?.focus({ preventScroll: true });
  }

  function errands(force: Force): MenuItem[] {
    const actions = [force, ...livingOf(world, force)].flatMap(({ id, kind, name }) =>
      actionsFor(evaluator, id).map((action) => ({
        label: kind === 'force' ? action.label : `${name}: ${action.label}`,
        perform: () => begin({ kind: 'action', subject: id, action: action.id }),
      })),
    );
    return [{ label: 'Add a character', perform: () => begin(blankRecruit(evaluator.rules, force.id)) }, ...actions];
  }
</script>

{#if wizard.sides.length > 1}
  <section class="stack tight">
    <h2>After the battle</h2>
    <p class="fine">Do any of this now, or just record the battle: whatever is left waits as an open matter.</p>
    <div class="stack tight" tabindex="-1" bind:this={list}>
      {#each deeds as deed (deed.key)}
        {const title = $derived(wizard.sections.get(deed.key)?.part.title)}
        <section class="card stack tight" aria-label={title}>
          <div class="row spread">
            <h3>{title}</h3>
            {#if wizard.sections.get(deed.key)?.problems.some(({ field }) => !field)}
              <button class="small" data-remedy onclick={() => drop(deed)}>Take this out of the battle</button>
            {:else}
              <button class="small quiet" onclick={() => drop(deed)}>Not now</button>
            {/if}
          </div>
          <DeedView {deed} {wizard} />
        </section>
      {/each}
    </div>
    <div class="columns">
      {#each forces as force (force.id)}
        {const matters = $derived(mattersOfForce(evaluator, force).filter(({ rule }) => rule !== CASUALTY_RULE))}
        <section class="card" aria-label="Still to do for {force.name}">
          <div class="row spread">
            <h3>{force.name}</h3>
            <Menu label="More" class="small" items={() => errands(force)} />
          </div>
          <Capped things={matters} first={8}>
            {#snippet line(open)}<MatterLine {evaluator} {open} onsettle={begin} />{/snippet}
          </Capped>
          {#if matters.length === 0}<p class="faint">Nothing is waiting.</p>{/if}
        </section>
      {/each}
    </div>
  </section>
{/if}
