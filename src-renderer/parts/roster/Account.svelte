<script lang="ts">
  import { signed } from '../../../shared/base/words.ts';
  import type { Counter } from '../../../shared/model/rule-set.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import { call } from '../../session/client.svelte.ts';
  import { dayText } from '../../ui/dates.ts';

  const { who, counter }: { who: string; counter: Counter } = $props();
  const session = getSession();
  const account = upToDate(() => call('account', { campaign: session.id, who, counter: counter.id }));
</script>

<table aria-label="Ledger of {counter.label}">
  <thead><tr><th>Date</th><th>For</th><th class="figure">Change</th><th class="figure">Balance</th></tr></thead>
  <tbody>
    {#each account.value?.toReversed() ?? [] as { date, title, by, balance }, index (index)}
      <tr>
        <td class="fine">{dayText(date)}</td><td>{title}</td><td class="figure">{signed(by)}</td><td class="figure">
          {balance}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
