<script lang="ts">
  import { formulaControls } from '../../../../shared/editing/formulas/builder.ts';
  import type { Vocabulary } from '../../../../shared/editing/vocabulary.ts';
  import { inWords } from '../../../../shared/rules/in-words.ts';
  import Tool from '../../../ui/Tool.svelte';
  import PlainControl from './PlainControl.svelte';
  import Words from './Words.svelte';

  interface Props {
    label: string;
    value: string;
    vocabulary: Vocabulary;
    /** The types that it may give. */
    wanted: string[];
    onchange: (source: string) => void;
  }
  /** An amount or a condition, built from named things. As a last resort it is typed. */
  const { label, value, vocabulary, wanted, onchange }: Props = $props();
  /** A longer one is shown in words until it is wanted. */
  const LONG = 70;
  let isWanted = $state(false);
  let isTyped = $state(false);
  /** A box that is emptied leaves the rules with the last thing that it held. */
  let typed = $state<string>();
  const controls = $derived(isTyped ? undefined : formulaControls(vocabulary, value, wanted, build));

  function build(source: string): void {
    isWanted = true;
    onchange(source);
  }

  function type(source: string): void {
    isTyped = true;
    typed = source ? undefined : source;
    if (source) build(source);
  }
</script>

<div class="row formula">
  {#if value.length > LONG && !isWanted}
    <p>{inWords(vocabulary.rules, value, wanted.join() === 'bool' ? 'condition' : 'value', vocabulary.glossary)}</p>
    <Tool label="Change “{label}”" onclick={() => (isWanted = true)}>Change</Tool>
  {:else}
    {#if controls}
      {#each controls as control, index (index)}<PlainControl {control} />{/each}
    {:else}
      <Words label="{label}, as an expression" type="expression" value={typed ?? value} onchange={type} />
    {/if}
    <Tool label="Type it as an expression" aria-pressed={!controls} onclick={() => (isTyped = !isTyped)}>ƒ</Tool>
  {/if}
</div>

<style>
  .formula {
    flex: 1 1 auto;
    gap: 0.25rem;
    min-width: 0;
  }

  p {
    flex: 1 1 12rem;
  }

  .formula :global(select) {
    max-width: min(22rem, 100%);
    field-sizing: content;
  }
</style>
