<script lang="ts" generics="Value">
  import type { Reading } from '../../../../shared/base/typed.ts';

  interface Props {
    label: string;
    /** The value, as it is written. */
    text: string;
    read: (typed: string) => Reading<Value>;
    onchange: (value: Value) => void;
    placeholder?: string;
    /** For a word, or a list. */
    wide?: boolean;
  }
  /** A short box that hands on only what makes sense. Left, it shows what the rules really hold. */
  const { label, text, read, onchange, placeholder, wide }: Props = $props();
  const id = $props.id();
  let typing = $state<string>();
  const problem = $derived(typing === undefined ? undefined : read(typing).problem);

  function type(typed: string): void {
    typing = typed;
    const reading = read(typed);
    if (reading.problem === undefined) onchange(reading.value);
  }
</script>

<span>
  <input
    aria-label={label}
    aria-invalid={problem !== undefined}
    aria-describedby={problem && id}
    autocomplete="off"
    maxlength={wide ? 600 : 20}
    class={{ wide }}
    {placeholder}
    value={typing ?? text}
    oninput={(event) => type(event.currentTarget.value)}
    onblur={() => (typing = undefined)}
  />
  {#if problem}<span {id} class="problem" role="alert">{problem}</span>{/if}
</span>

<style>
  span {
    position: relative;
  }

  input {
    width: 4.4rem;
    text-align: center;
  }

  .wide {
    width: auto;
    min-width: 7rem;
    max-width: min(30rem, 70vw);
    field-sizing: content;
  }

  /* It floats, so that nothing moves under the pointer when the box is left. */
  .problem {
    position: absolute;
    top: calc(100% + 6px);
    left: 0;
    z-index: 2;
    width: max-content;
    max-width: 16rem;
    padding: 0.1rem 0.4rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--sheet);
    pointer-events: none;
  }
</style>
