<script lang="ts">
  import EffectList from './EffectList.svelte';
  import type { EffectsProps } from './nesting.ts';

  const outermost: EffectsProps = $props();
</script>

{#snippet effects(list: EffectsProps)}<EffectList {...list} {effects} />{/snippet}

{@render effects(outermost)}
