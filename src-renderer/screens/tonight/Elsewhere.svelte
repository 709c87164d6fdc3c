<script lang="ts">
  import { sameName, series } from '../../../shared/base/words.ts';
  import { nightKey } from '../../../shared/model/fixtures.ts';
  import type { Attendee, Night } from '../../../shared/model/nights.ts';
  import { nameIn } from '../../../shared/model/state.ts';
  import { call } from '../../session/client.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { fetched } from '../../ui/fetched.svelte.ts';

  /** Those who are ticked, and have a game in another campaign in the same round. Only their names say so. */
  const { night, onchange }: { night: Night; onchange: (present: Attendee[]) => void } = $props();
  const session = getSession();
  const home = fetched(() => call('home', {}));
  const others = $derived(home.value?.campaigns.filter(({ id }) => id !== session.id) ?? []);
  const nameOf = ({ player }: Attendee): string => nameIn(session.state, player);
</script>

{#each others as { id, name, seated } (id)}
  {const names = $derived(seated?.[nightKey(night)] ?? [])}
  {const busy = $derived(night.present.filter((one) => names.some((name) => sameName(name, nameOf(one)))))}
  {#if busy.length > 0}
    <p class="notice row spread">
      <span>{series(busy.map(nameOf))} {busy.length > 1 ? 'are' : 'is'} playing in {name}.</span>
      <button type="button" class="small" onclick={() => onchange(night.present.filter((one) => !busy.includes(one)))}>
        Leave them out
      </button>
    </p>
  {/if}
{/each}
