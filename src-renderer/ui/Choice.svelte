<script lang="ts" generics="Value extends string">
  import { groups } from 'd3-array';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; group?: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }
  /** A dropdown that sits in a sentence or a cell, which says what it is for. */
  const { label, options, value, onchange }: Props = $props();
  const isMissing = $derived(!options.some((option) => option.value === value));
  const grouped = $derived(groups(options, ({ group }) => group));
</script>

{#snippet listed(some: Props['options'])}
  {#each some as option, index (index)}<option value={option.value}>{option.label}</option>{/each}
{/snippet}

<select
  aria-label={label}
  aria-invalid={isMissing}
  {value}
  onchange={(event) => onchange(event.currentTarget.value as Value)}
>
  {#if isMissing}<option {value}>{value} (removed)</option>{/if}
  {#each grouped as [group, some] (group)}
    {#if group}<optgroup label={group}>{@render listed(some)}</optgroup>{:else}{@render listed(some)}{/if}
  {/each}
</select>
