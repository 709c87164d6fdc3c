<script lang="ts" module>
  import { RESULTS, type BattleResult } from '../../../shared/model/results.ts';
  import type { BattleRecord } from '../../../shared/model/holders.ts';
  import { readNumber, type Reading } from '../../../shared/base/typed.ts';

  export type TypedScoring = Record<BattleResult, string>;

  const read = (typed: string): Reading<number> => readNumber(typed, 'It', -999, 999);

  /** Undefined while any of them is not a number. */
  export function scoringFrom(typed: TypedScoring): BattleRecord | undefined {
    const [win, draw, loss] = RESULTS.map((result) => read(typed[result]).value);
    return win === undefined || draw === undefined || loss === undefined ? undefined : { win, draw, loss };
  }
</script>

<script lang="ts">
  import Field from '../../ui/Field.svelte';

  const { typed, onchange }: { typed: TypedScoring; onchange: (typed: TypedScoring) => void } = $props();
</script>

{#each RESULTS as result (result)}
  <Field
    label="Points for a {result}"
    size="short"
    value={typed[result]}
    problem={read(typed[result]).problem}
    onchange={(text) => onchange({ ...typed, [result]: text })}
  />
{/each}
