<script lang="ts">
  import { characterCounters, countersFor } from '../../../shared/model/attributes.ts';
  import { experienceCounter } from '../../../shared/model/listed.ts';
  import type { ListedType } from '../../../shared/model/lists.ts';
  import type { Recruit } from '../../../shared/play/costing.ts';
  import { recruitKey } from '../../../shared/play/deeds/hire.ts';
  import RuleFields from '../../parts/wizard/RuleFields.svelte';
  import type { MusterWizard } from './muster-wizard.svelte.ts';

  /** What one of a force that is under way has gained and suffered so far. */
  const { wizard, recruit, type }: { wizard: MusterWizard; recruit: Recruit; type: ListedType } = $props();
  const { rules } = $derived(wizard);
  const counters = $derived(
    countersFor(rules, { kind: 'character', role: type.role })
      .filter((counter) => characterCounters(rules).includes(counter))
      .map((counter) => (counter.id === experienceCounter(rules) ? { ...counter, start: type.experience } : counter)),
  );
</script>

<div class="row">
  <RuleFields
    {wizard}
    rules={counters}
    typed={recruit.counters ?? {}}
    section={recruitKey(wizard.deed, recruit)}
    prefix="counters"
    onchange={(counters) => wizard.change(recruit, { counters })}
  />
  <button
    type="button"
    class="small"
    onclick={() => wizard.addDeed({ kind: 'hand', subject: recruit.id, move: 'addMark' })}
  >
    Add an advance, injury or skill
  </button>
</div>

<style>
  div {
    align-items: end;
  }
</style>
