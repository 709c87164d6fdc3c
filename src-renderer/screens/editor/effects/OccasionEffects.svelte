<script lang="ts">
  import { unlessEmpty } from '../../../../shared/editing/amending.ts';
  import type { Step } from '../../../../shared/model/step.ts';
  import Effects from './Effects.svelte';
  import type { EffectsProps } from './nesting.ts';

  /** What a rule does on one occasion, under a heading. With no effects, the rule leaves the occasion out. */
  const { onchange, ...list }: Omit<EffectsProps, 'onchange'> & { onchange: (steps?: Step[]) => void } = $props();
</script>

<h2 class="caption">{list.label}</h2>
<Effects {...list} onchange={(steps) => onchange(unlessEmpty(steps))} />
