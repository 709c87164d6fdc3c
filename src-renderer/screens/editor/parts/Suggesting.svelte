<script lang="ts">
  import { MAX_NAME } from '../../../../shared/base/limits.ts';
  import type { Option } from '../../../../shared/editing/controls.ts';

  interface Props {
    label: string;
    value: string;
    /** Called only once the box is used, as there can be hundreds. */
    suggestions: () => Option[];
    onchange: (word: string) => void;
  }
  /** A box for one word, which offers those that the rules know. */
  const { label, value, suggestions, onchange }: Props = $props();
  const id = $props.id();
  let offered = $state.raw<Option[]>([]);
</script>

<input
  aria-label={label}
  list={id}
  size="12"
  maxlength={MAX_NAME}
  autocomplete="off"
  {value}
  onfocus={() => (offered = suggestions())}
  oninput={(event) => onchange(event.currentTarget.value)}
/>
<datalist {id}>
  {#each offered as option, index (index)}<option value={option.value}>{option.label}</option>{/each}
</datalist>
