<script lang="ts">
  import type { Option } from '../../../shared/rules/prompts.ts';
  import { isPhone } from '../../session/host.ts';
  import Chip from '../../ui/Chip.svelte';
  import LabelledRow from '../../ui/LabelledRow.svelte';

  interface Props {
    label: string;
    options: Option[];
    value: string | undefined;
    onchange: (value: string) => void;
  }
  /** A long choice under headings, made in one click. Once it is made, the rest fold away. */
  const { label, options, value, onchange }: Props = $props();
  const chosen = $derived(options.find((option) => option.value === value));
  const groups = $derived([...new Set(options.map(({ group }) => group))]);
  let changing = $state(false);

  function choose(option: Option): void {
    changing = false;
    onchange(option.value);
  }
</script>

{#if chosen && !changing}
  <Chip name={chosen.label} note="change" aria-pressed="true" onclick={() => (changing = true)} />
  {#if chosen.hint}<span class="fine">{chosen.hint}</span>{/if}
{:else}
  <div role="group" aria-label={label}>
    {#each groups as group (group)}
      <LabelledRow label={group ?? 'Or'}>
        {#each options.filter((option) => option.group === group) as option (option.value)}
          <Chip
            name={option.label}
            title={option.hint}
            note={isPhone ? option.hint : undefined}
            aria-pressed={option === chosen}
            onclick={() => choose(option)}
          />
        {/each}
      </LabelledRow>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 4px;
  }
</style>
