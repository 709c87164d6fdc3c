<script lang="ts">
  import { holdersAmong } from '../../../shared/model/place-holders.ts';
  import type { PlaceHolder } from '../../../shared/model/place.ts';
  import { holderKey } from '../../../shared/model/places.ts';
  import type { World } from '../../../shared/model/state.ts';
  import Field from '../../ui/Field.svelte';

  interface Props {
    label: string;
    world: World;
    /** Null for nobody, and undefined until it is chosen. */
    holder: PlaceHolder | null | undefined;
    problem?: string;
    onchange: (holder: PlaceHolder | null) => void;
  }
  const { label, world, holder, problem, onchange }: Props = $props();
  const options = $derived([{ value: 'nobody', label: 'Nobody', holder: null }, ...holdersAmong(world)]);
</script>

<Field
  {label}
  {options}
  {problem}
  value={holder === null ? 'nobody' : holderKey(holder)}
  onchange={(key) => onchange(options.find(({ value }) => value === key)?.holder ?? null)}
/>
