<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string; hint?: string }[];
    value: Value | undefined;
    /** Without it, `value` is bound. */
    onchange?: (value: Value) => void;
  }
  let { label, options, value = $bindable(), onchange = (chosen) => (value = chosen) }: Props = $props();
</script>

<!-- One click for each choice, where a dropdown takes two. -->
<span role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      class="small"
      title={option.hint}
      aria-pressed={option.value === value}
      onclick={() => onchange(option.value)}
    >
      {option.label}
    </button>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 3px;
  }
</style>
