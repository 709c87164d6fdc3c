<script lang="ts">
  import { tick } from 'svelte';
  import { entryOf } from '../../../shared/model/listed.ts';
  import { sureMatch } from '../../../shared/model/matching.ts';
  import { SCENARIO_ROLL, scenarioRoll } from '../../../shared/play/scenario.ts';
  import Field from '../../ui/Field.svelte';
  import Menu from '../../ui/Menu.svelte';
  import RollView from '../wizard/RollView.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';

  /** A scenario is typed, chosen or rolled. One that the rules know asks its own questions. */
  const { wizard }: { wizard: BattleWizard } = $props();
  const { rules } = $derived(wizard.world.campaign);
  const { scenarios = [] } = $derived(rules);
  const thrown = $derived(wizard.draft.inputs[SCENARIO_ROLL]);
  const roll = $derived(scenarioRoll(rules, thrown));
  const text = $derived(entryOf(scenarios, wizard.battle.listed)?.text);
  let rolling = $state(false);
  let line = $state<HTMLElement>();

  async function beginRoll(): Promise<void> {
    rolling = true;
    await tick();
    line?.querySelector('input')?.focus();
  }

  const choices = () => [
    ...(roll ? [{ label: 'Roll for it', perform: beginRoll }] : []),
    ...scenarios.map(({ id, name }) => ({
      label: name,
      perform: () => wizard.editBattle({ scenario: name, listed: id }),
    })),
  ];
</script>

<Field
  label="Scenario"
  value={wizard.battle.scenario}
  onchange={(scenario) => wizard.editBattle({ scenario, listed: sureMatch(scenarios, scenario)?.id })}
/>
{#if scenarios.length > 0}<span class="choose"><Menu label="Choose or roll" items={choices} /></span>{/if}
{#if text || rolling || thrown}
  <div class="below" bind:this={line}>
    {#if roll && (rolling || thrown)}<RollView prompt={roll.prompt} {wizard} />{/if}
    {#if text}<p class="fine">{text}</p>{/if}
  </div>
{/if}

<style>
  .choose {
    margin: 1.08rem 0 0 -0.4rem;
  }

  .below {
    flex-basis: 100%;
    order: 1;
  }

  @media (max-width: 560px) {
    .choose {
      margin: 0;
    }

    .below {
      order: 0;
    }
  }
</style>
