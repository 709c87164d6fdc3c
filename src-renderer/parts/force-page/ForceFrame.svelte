<script lang="ts">
  import type { Snippet } from 'svelte';
  import { countersFor, counterValue, valueText } from '../../../shared/model/attributes.ts';
  import { hasLists, marketOf } from '../../../shared/model/listed.ts';
  import { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { gaugesOf, gaugeText } from '../../../shared/rules/lists/ceilings.ts';
  import { sizeOf } from '../../../shared/rules/lists/limits.ts';
  import type { Bill } from '../../../shared/rules/lists/money.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Busy from '../../ui/Busy.svelte';
  import BrokenLimits from '../wizard/BrokenLimits.svelte';
  import { onRecordKey } from '../wizard/record-key.ts';
  import type { Recorder } from '../wizard/recorder.svelte.ts';
  import RecordStatus from '../wizard/RecordStatus.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  interface Props {
    wizard: Wizard;
    recorder: Recorder;
    /** What the main button says. */
    action: string;
    /** What the force owes and cannot pay. */
    unpaid?: Bill;
    children: Snippet;
    /** Goes between the figures and the buttons. */
    summary?: Snippet;
  }
  /** The frame of a page about one force: its money and rating, the limits that it breaks, and the way to record. */
  const { wizard, recorder, action, unpaid, children, summary }: Props = $props();
  const session = getSession();
  const { world } = $derived(wizard.outcome);
  const { rules } = $derived(world.campaign);
  const { corrects, request } = $derived(wizard.draft);
  const id = $derived(request.page?.force ?? '');

  const figures = $derived.by(() => {
    const force = world.holders.get(id);
    if (force?.kind !== 'force') return [];
    const evaluator = new Evaluator(world);
    const purse = marketOf(rules)?.counter;
    const was = wizard.world.holders.get(id);
    const counters = countersFor(rules, force).flatMap((counter) => {
      const value = counterValue(force, counter) - (unpaid?.get(counter.id) ?? 0);
      const isMoney = counter.ledger || !purse;
      const isHeld = value !== 0 || (was !== undefined && counterValue(was, counter) !== 0);
      const shown = counter.id === purse || (isMoney && !counter.hidden && isHeld);
      return shown ? { label: counter.label, text: String(value).replace('-', '−'), short: value < 0 } : [];
    });
    const fields = (rules.fields ?? []).filter(({ id }) => id === rules.chart);
    const { size, most } = sizeOf(evaluator, force);
    const models = {
      label: 'Models',
      text: most === undefined ? `${size}` : `${size}/${most}`,
      short: size > (most ?? Infinity),
    };
    return [
      ...counters,
      ...gaugesOf(evaluator, id).map((gauge) => ({
        label: gauge.label,
        text: gaugeText(gauge),
        short: gauge.used > gauge.most,
      })),
      ...fields.map((field) => ({
        label: field.label,
        text: valueText(evaluator.fieldValue(force, field)),
        short: false,
      })),
      ...(hasLists(rules) ? [models] : []),
    ];
  });

  function leave(exists: boolean): void {
    const parts = corrects ? ['chronicle'] : exists ? ['force', id] : [];
    route.leave(wizard.draft.slot, session.link(...parts));
  }

  async function discard(): Promise<void> {
    const { draft, outcome } = wizard;
    leave(session.state.holders.has(id));
    await session.discard(draft, outcome.parts.length > 0 ? outcome.title : undefined);
  }

  /** With nothing done there is nothing to record, so the page just closes. */
  function record(): Promise<void> {
    const { parts, problems, waiting } = wizard.outcome;
    return parts.length + problems.length + waiting.length === 0 && !corrects
      ? discard()
      : recorder.record(() => leave(session.state.holders.has(id) || !session.mustAskOrganiser));
  }
</script>

<svelte:window onkeydown={onRecordKey(record)} />

{#if recorder.ready}
  <div class="with-summary">
    <div class="stack">{@render children()}</div>
    <aside class="card stack" aria-label="Balance">
      <dl aria-live="polite">
        {#each figures as { label, text, short } (label)}
          <div>
            <dt class="caption">{label}</dt>
            <dd class={{ short }}>{text}</dd>
          </div>
        {/each}
      </dl>
      {@render summary?.()}
      <BrokenLimits {wizard} />
      <RecordStatus {wizard} {recorder} />
      <div class="buttons">
        <button class="primary large" onclick={record}>{corrects ? 'Save the correction…' : action}</button>
        <button class="small quiet" onclick={discard}>{corrects ? 'Leave it as it was' : 'Throw this away'}</button>
      </div>
    </aside>
  </div>
{:else}
  <Busy label="Going back to that point" />
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 1rem;
    justify-content: space-between;
  }

  dl > :first-child {
    flex-basis: 100%;
    padding-bottom: 0.2rem;
    border-bottom: 3px double var(--rule);
  }

  dd {
    font: 700 1.45rem/1.05 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }

  dl > :first-child dd {
    font-size: 2.7rem;
  }

  .short {
    color: var(--accent);
  }

  .buttons {
    display: grid;
    gap: 0.6rem;
  }

  @media (max-width: 1000px) {
    .with-summary {
      display: flex;
      flex-direction: column;
      align-items: stretch;
    }

    aside {
      top: auto;
      bottom: var(--foot, -1.2rem);
      max-height: 45vh;
      box-shadow: var(--shadow);
    }

    dl > :first-child {
      flex-basis: auto;
      padding: 0;
      border: 0;
    }

    dl > :first-child dd {
      font-size: 1.45rem;
    }
  }

  /* The whole panel would hide half of a low window, so only a line of figures stays in view. */
  @media (560px < width <= 1000px) and (height <= 600px) {
    aside.stack {
      display: contents;
    }

    dl {
      position: sticky;
      bottom: var(--foot, 0);
      padding: 0.3rem 1rem;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: var(--sheet);
      box-shadow: var(--shadow);
    }

    dl > div {
      display: flex;
      gap: 0.5rem;
      align-items: baseline;
    }
  }

  @media (max-width: 560px) {
    aside.stack {
      gap: 0.3rem;
      max-height: 36dvh;
    }

    dl {
      gap: 0.2rem 0.6rem;
      align-items: end;
      line-height: 1.1;
    }

    /* Labels break before the figures take a second row. */
    aside.stack dl > div {
      flex: 1 1 0;
      max-width: max-content;
    }

    .buttons {
      grid-template-columns: 1fr auto;
    }
  }
</style>
