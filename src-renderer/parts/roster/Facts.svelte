<script lang="ts">
  import { counterValue, fieldsFor, isTitle, valueText } from '../../../shared/model/attributes.ts';
  import { fieldText } from '../../../shared/model/catalogues.ts';
  import type { Holder } from '../../../shared/model/holders.ts';
  import { shownCounters, worthText } from '../../../shared/model/worth.ts';
  import { gaugesOf, gaugeText } from '../../../shared/rules/lists/ceilings.ts';
  import { isAtHome } from '../../session/host.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Popover from '../../ui/Popover.svelte';
  import Account from './Account.svelte';

  /** A holder's counters and fields. A title stands by the name instead. A figure that has an account or a working behind it opens that. */
  const { holder }: { holder: Holder } = $props();
  const session = getSession();
  const { evaluator } = $derived(session);
  const counters = $derived(shownCounters(session.rules, holder));
  const worth = $derived(holder.kind === 'character' && worthText(session.rules, holder));
  const gauges = $derived(holder.kind === 'force' ? gaugesOf(evaluator, holder.id) : []);
  const fields = $derived(
    fieldsFor(session.rules, holder)
      .filter((field) => !field.hidden && !isTitle(field))
      .map((field) => ({ field, value: evaluator.shownValue(holder, field) }))
      .filter(({ field, value }) =>
        field.type === 'tick' ? value !== (field.start ?? false) : valueText(value) !== '',
      ),
  );
</script>

{#if worth || gauges.length + counters.length + fields.length > 0}
  <dl>
    {#if worth}
      <div>
        <dt class="caption">{session.rules.worth?.label}</dt>
        <dd>{worth}</dd>
      </div>
    {/if}
    {#each gauges as gauge (gauge.id)}
      <div>
        <dt class="caption">{gauge.label}</dt>
        <dd class={{ over: gauge.used > gauge.most }}>{gaugeText(gauge)}</dd>
      </div>
    {/each}
    {#each counters as counter (counter.id)}
      {const value = $derived(`${counterValue(holder, counter)}`)}
      <div>
        <dt class="caption">{counter.label}</dt>
        <dd>
          {#if counter.ledger && !isAtHome}
            <Popover label={value} describe="{counter.label}: {value}. Show the ledger" class="small quiet">
              <Account who={holder.id} {counter} />
            </Popover>
          {:else}{value}{/if}
        </dd>
      </div>
    {/each}
    {#each fields as { field, value } (field.id)}
      <div>
        <dt class="caption">{field.label}</dt>
        <dd>
          {#if field.tally}
            <Popover label={valueText(value)} describe="{field.label}: {value}. Show the working" class="small quiet">
              <table aria-label="Working of {field.label}">
                <tbody>
                  {#each evaluator.working(holder, field) as term, index (index)}
                    <tr>
                      <th scope="row">{term.label} <span class="fine">{term.working}</span></th><td class="figure">
                        {term.amount}
                      </td>
                    </tr>
                  {/each}
                  <tr>
                    <th scope="row"><strong>{field.label}</strong></th><td class="figure"><strong>{value}</strong></td>
                  </tr>
                </tbody>
              </table>
            </Popover>
          {:else}{fieldText(session.rules, field, value)}{/if}
        </dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1rem;
    align-items: baseline;
  }

  div {
    gap: 0 0.35rem;
  }

  dd {
    font-weight: 600;
  }

  dd > :global(button.small) {
    min-width: 24px;
    padding: 0 0.15em;
    font-size: inherit;
    text-decoration: underline dotted 1px;
    text-underline-offset: 3px;
  }

  .over {
    color: var(--accent);
  }
</style>
