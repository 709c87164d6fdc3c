<script lang="ts">
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import { call } from '../../session/client.svelte.ts';
  import Busy from '../../ui/Busy.svelte';
  import EntryCard from './EntryCard.svelte';

  const FIRST = 12;
  const MORE = 50;

  const { about, search = '' }: { about?: string; search?: string } = $props();
  const session = getSession();
  let take = $state(FIRST);
  const page = upToDate(() => call('chronicle', { campaign: session.id, about, search, skip: 0, take }));
  const hasPeriods = $derived(session.state.campaign.periods.length > 1);
</script>

{#if page.value}
  {const { entries, more } = $derived(page.value)}
  <div class="stack tight">
    {#each entries as entry, index (entry.slot)}
      {#if hasPeriods && entry.period !== entries[index - 1]?.period}<p class="caption">{entry.period}</p>{/if}
      <EntryCard {entry} within={about}>
        {#each entry.told as told (told.slot)}<EntryCard entry={told} inBattle />{/each}
      </EntryCard>
    {:else}
      <p class="faint" role="status">{search ? 'No entry holds all those words.' : 'Nothing has been recorded yet.'}</p>
    {/each}
    {#if more}<span><button onclick={() => (take += MORE)}>Show earlier entries</button></span>{/if}
  </div>
{:else}
  <Busy label="Reading the chronicle" />
{/if}
