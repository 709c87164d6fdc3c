<script lang="ts">
  import type { Control, EffectSite } from '../../../../shared/editing/controls.ts';
  import Effects from './Effects.svelte';
  import FormControl from './FormControl.svelte';

  /** A form that stands by itself, outside any list of effects. */
  const { controls, site }: { controls: Control[]; site: EffectSite } = $props();
</script>

<div class="row">
  {#each controls as control, index (index)}
    <FormControl {control} {site}>
      {#snippet effects(list)}<Effects {...list} />{/snippet}
    </FormControl>
  {/each}
</div>
