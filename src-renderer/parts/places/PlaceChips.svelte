<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import type { Place } from '../../../shared/model/place.ts';

  interface Props {
    /** What the list of the others says before one is picked. */
    label: string;
    /** Stands before those that are picked. */
    caption: string;
    places: Place[];
    picked: Id[];
    describe?: (place: Place) => string;
    onchange: (picked: Id[]) => void;
  }
  /** Picks any number of places from a list that may be long. */
  const { label, caption, places, picked, describe = ({ name }) => name, onchange }: Props = $props();
  const others = $derived(places.filter(({ id }) => !picked.includes(id)));
  let choice = $state('');

  function pick(id: Id): void {
    choice = '';
    onchange([...picked, id]);
  }

  /** The arrow keys change a closed list's value, so someone who is only browsing it would pick each place passed. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    if (event.key.length > 1 && !/^(Arrow|Page|Home|End)/.test(event.key)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === ' ') return;
    event.preventDefault();
    event.currentTarget.showPicker();
  }
</script>

<div class="row">
  {#if picked.length > 0}<span class="caption">{caption}</span>{/if}
  {#each picked as id (id)}
    {const place = $derived(places.find((place) => place.id === id))}
    {const text = $derived(place ? describe(place) : 'A place that has gone')}
    <button
      type="button"
      class="small"
      aria-label="Take out {text}"
      onclick={() => onchange(picked.filter((other) => other !== id))}
    >
      {text} ×
    </button>
  {/each}
  {#if others.length > 0}
    <select aria-label={label} bind:value={choice} onchange={() => pick(choice)} {onkeydown}>
      <option value="" disabled>{label}…</option>
      {#each others as place (place.id)}<option value={place.id}>{describe(place)}</option>{/each}
    </select>
  {/if}
</div>
