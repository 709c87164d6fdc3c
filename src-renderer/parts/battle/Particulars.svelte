<script lang="ts">
  import { typedFields } from '../../../shared/model/attributes.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import RuleFields from '../wizard/RuleFields.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';
  import ScenarioField from './ScenarioField.svelte';
  import Scoring from './Scoring.svelte';

  const { wizard }: { wizard: BattleWizard } = $props();
  const session = getSession();
  const { date, period, fields } = $derived(wizard.battle);
  const periods = $derived(session.state.campaign.periods.map((label, index) => ({ value: `${index}`, label })));
  const ruleFields = $derived(typedFields(wizard.world.campaign.rules, { kind: 'battle' }));
</script>

<div class="row fields">
  <!-- A phone takes the laptop’s date. -->
  {#if !session.player}
    <Field
      label="Date"
      type="date"
      size="short"
      value={date}
      problem={wizard.problemWith('sides', 'date')}
      onchange={(date) => wizard.editBattle({ date })}
    />
  {/if}
  {#if periods.length > 1 && !session.player}
    <Field
      label={session.rules.period}
      options={periods}
      value={String(period)}
      onchange={(index) => wizard.editBattle({ period: Number(index) })}
    />
  {/if}
  <ScenarioField {wizard} />
  <RuleFields
    {wizard}
    rules={ruleFields}
    typed={fields}
    section="sides"
    prefix="fields"
    onchange={(fields) => wizard.editBattle({ fields })}
  />
  <Field
    label="Notes"
    type="lines"
    value={wizard.draft.request.note}
    onchange={(note) => wizard.editRequest({ note })}
  />
  <Scoring {wizard} />
</div>
