<script lang="ts">
  import { readNumber, type Reading } from '../../../../shared/base/typed.ts';
  import Parsed from './Parsed.svelte';

  type Props = { label: string; min?: number } & (
    | { value: number; onchange: (value: number) => void; blank?: undefined }
    /** With `blank`, which says what that means, it can be left empty. */
    | { value: number | undefined; onchange: (value: number | undefined) => void; blank: string }
  );
  const { label, value, min, blank, onchange }: Props = $props();

  const read = (typed: string): Reading<number | undefined> =>
    blank && !typed.trim() ? { value: undefined } : readNumber(typed, 'This', min);
</script>

<Parsed
  {label}
  text={String(value ?? '')}
  placeholder={blank}
  {read}
  onchange={onchange as (value: number | undefined) => void}
/>
