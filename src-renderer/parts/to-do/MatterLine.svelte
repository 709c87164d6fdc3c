<script lang="ts">
  import { series } from '../../../shared/base/words.ts';
  import type { Intent } from '../../../shared/play/deeds/index.ts';
  import type { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { playersOwing, waysOf, whyNotYet, type OpenMatter } from '../../../shared/rules/matters.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';
  import PlayMission from './PlayMission.svelte';

  const MOST_BUTTONS = 2;

  const { evaluator, open }: { evaluator: Evaluator; open: OpenMatter } = $props();
  const session = getSession();
  const { holder, matter, rule, count } = $derived(open);
  const { world } = $derived(evaluator);
  const owing = $derived(playersOwing(evaluator, open).filter(({ id }) => id !== holder.id));
  const offered = $derived(waysOf(evaluator, open).map((way) => ({ ...way, barred: whyNotYet(evaluator, open, way) })));
  const ways = $derived(
    offered
      .filter(({ barred }) => !barred)
      .map(({ id, label }) => {
        const intent: Intent = { kind: 'settle', subject: holder.id, matter: matter.id, way: id };
        return { label, perform: () => session.begin(intent) };
      }),
  );
</script>

<div class="row spread" role="group" aria-label="{holder.name}: {matter.label}">
  <span class="what">
    <a class="name" href={session.linkTo(holder)}>{holder.name}</a>
    <span class={{ grave: matter.holds ?? rule.pressing }}>{matter.label}{count > 1 ? ` (${count})` : ''}</span>
    {#if owing.some(({ id }) => id !== session.player)}<span class="fine owing">
        for {series(owing.map(({ name }) => name))}
      </span>{/if}
  </span>
  <span class="row tight">
    <PlayMission {open} />
    {#if rule.profiles}
      <Popover label="Profiles" class="small quiet">
        <!-- It brings the rules' interpreter with it, which the first screen does not wait for. -->
        {#await import('../wizard/Briefing.svelte') then { default: Briefing }}<div class="briefing stack tight">
            <Briefing {world} {open} />
          </div>{/await}
      </Popover>
    {/if}
    {#if ways.length === 0 && offered[0]}
      <span class="fine">{offered[0].barred}</span>
    {:else if ways.length === 0 && rule.periodEnd}
      <span class="fine">Waits for the {world.campaign.rules.period.toLowerCase()}’s end</span>
    {:else if ways.length > (rule.mission ? 1 : MOST_BUTTONS)}
      <Menu label="Settle" class="small" items={() => ways} />
    {:else}
      {#each ways as way (way.label)}<button class="small" onclick={way.perform}>{way.label}</button>{/each}
    {/if}
  </span>
</div>

<style>
  .what {
    flex: 1 1 10rem;
  }

  .what > :not(:last-child) {
    margin-right: 0.3em;
  }

  .owing {
    white-space: nowrap;
  }

  .grave {
    color: var(--accent);
    font-weight: 600;
  }

  .briefing {
    max-width: 38rem;
    padding: 0.5rem;
  }
</style>
