<script lang="ts">
  import { leagueOf } from '../../../shared/model/league.ts';
  import { sideName } from '../../../shared/play/sides.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import Tick from '../../ui/Tick.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';

  /** What the standings need to know of a battle, besides its result. */
  const { wizard }: { wizard: BattleWizard } = $props();
  const session = getSession();
  /** By today's choice, so that an earlier battle can be corrected to one. */
  const mayBeFriendly = $derived(leagueOf(session.state.campaign).friendlies || wizard.battle.friendly);
  const hasScores = $derived(leagueOf(wizard.world.campaign).scores || wizard.sides.some(({ score }) => score));
</script>

{#if mayBeFriendly}
  <span class="uncaptioned" title="It injures and advances, but does not score">
    <Tick
      label="Friendly"
      checked={wizard.battle.friendly ?? false}
      onchange={(friendly) => wizard.editBattle({ friendly: friendly || undefined })}
    />
  </span>
{/if}
{#if hasScores}
  <div class="row fields">
    {#each wizard.sides as side, index (index)}
      <Field
        label="Score of {sideName(wizard.world, side) || 'the opponent'}"
        value={side.score ?? ''}
        problem={wizard.problemWith('sides', `scores.${index}`, side.score)}
        onchange={(score) => wizard.editSide(index, { score })}
      />
    {/each}
  </div>
{/if}

<style>
  div {
    flex-basis: 100%;
    order: 2;
  }
</style>
