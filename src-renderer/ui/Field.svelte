<script lang="ts">
  interface Props {
    label: string;
    value?: string;
    /** Without it, `value` is bound. */
    onchange?: (value: string) => void;
    problem?: string;
    hint?: string;
    placeholder?: string;
    /** Makes it a list to choose from. */
    options?: { value: string; label: string }[];
    /** Offered while typing. It is called when the field is first entered. */
    suggest?: () => string[];
    /** It holds several names with commas between, so each is offered after those that are typed. */
    isList?: boolean;
    type?: 'text' | 'date' | 'lines';
    size?: 'short' | 'usual' | 'long';
  }
  let {
    label,
    value = $bindable(),
    onchange = (typed) => (value = typed),
    problem,
    hint,
    placeholder,
    options,
    suggest,
    isList = false,
    type = 'text',
    size = 'usual',
  }: Props = $props();
  const id = $props.id();
  let suggestions = $state.raw<string[]>([]);
  const lead = $derived(isList ? (/^.*,\s*/.exec(value ?? '')?.[0] ?? '') : '');

  const shared = $derived({
    id,
    value: value ?? '',
    'aria-invalid': problem !== undefined,
    'aria-describedby': (problem ?? hint) && `${id}-note`,
    oninput: (event: { currentTarget: { value: string } }) => onchange(event.currentTarget.value),
  });
</script>

<div class={size}>
  <label class="caption" for={id}>{label}</label>
  {#if options}
    <select {...shared}>
      {#if !value && !options.some((option) => option.value === '')}<option value="" disabled> Choose… </option>{/if}
      {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
    </select>
  {:else if type === 'lines'}
    <textarea {...shared} {placeholder} rows="2" maxlength="10000"></textarea>
  {:else}
    <input
      {...shared}
      {type}
      {placeholder}
      maxlength="10000"
      autocomplete="off"
      list={suggest && `${id}-list`}
      onfocus={() => (suggestions = suggest?.() ?? [])}
    />
    {#if suggest}
      <datalist id="{id}-list">
        {#each suggestions as suggestion (suggestion)}<option value={lead + suggestion}></option>{/each}
      </datalist>
    {/if}
  {/if}
  {#if problem ?? hint}<span id="{id}-note" class={problem ? 'problem' : 'fine'}>{problem ?? hint}</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 10rem;
    flex-direction: column;
    min-width: 0;
  }

  .short {
    flex: 0 1 8.6rem;
  }

  .long {
    flex-basis: 100%;
  }

  :global(.stack) > div {
    flex: none;
  }
</style>
