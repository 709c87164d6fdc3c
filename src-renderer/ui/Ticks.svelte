<script lang="ts">
  import type { Option } from './options.ts';
  import Tick from './Tick.svelte';

  interface Props {
    label: string;
    options: readonly Option[];
    value: string[];
    onchange: (value: string[]) => void;
  }
  const { label, options, value, onchange }: Props = $props();
</script>

<span class="row" role="group" aria-label={label}>
  {#each options as option, index (index)}
    <Tick
      label={option.label}
      checked={value.includes(option.value)}
      onchange={(on) => onchange(on ? [...value, option.value] : value.filter((other) => other !== option.value))}
    />
  {/each}
</span>
