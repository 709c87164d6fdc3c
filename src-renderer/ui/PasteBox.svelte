<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    rows: number;
    problem?: string;
    /** Without it, `value` is bound. */
    onchange?: (text: string) => void;
  }
  /** For text whose layout matters, of any length: cutting a paste short would lose its end unseen. */
  let { label, value = $bindable(), placeholder, rows, problem, onchange = (text) => (value = text) }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="caption" for={id}>{label}</label>
  <textarea
    {id}
    {value}
    {placeholder}
    {rows}
    spellcheck="false"
    aria-invalid={problem !== undefined}
    aria-describedby="{id}-problem"
    oninput={(event) => onchange(event.currentTarget.value)}></textarea>
  <div id="{id}-problem" role="alert">
    {#if problem}<p class="problem">{problem}</p>{/if}
  </div>
</div>

<style>
  textarea {
    display: block;
    width: 100%;
    font:
      0.85rem/1.4 ui-monospace,
      monospace;
  }
</style>
