<script lang="ts">
  import { sizeCounter } from '../../../shared/model/attributes.ts';
  import { markName, shownStats } from '../../../shared/model/condition.ts';
  import { reminderInFull, reminderLine } from '../../../shared/model/glossary.ts';
  import { sumsText } from '../../../shared/model/worth.ts';
  import { priceIn, type Costing, type Recruit } from '../../../shared/play/costing.ts';
  import { recruitKey } from '../../../shared/play/deeds/hire.ts';
  import { isPrompt } from '../../../shared/play/run.ts';
  import type { Section } from '../../../shared/rules/run-context.ts';
  import { statClass } from '../../parts/roster/stat-look.ts';
  import Switch from '../../ui/Switch.svelte';
  import SectionView from '../../parts/wizard/SectionView.svelte';
  import Tool from '../../ui/Tool.svelte';
  import type { MusterWizard } from './muster-wizard.svelte.ts';
  import Outfitter from './Outfitter.svelte';
  import Veteran from './Veteran.svelte';
  import LabelledRow from '../../ui/LabelledRow.svelte';

  const MOST_SIZE_BUTTONS = 10;

  const { wizard, recruit, costing }: { wizard: MusterWizard; recruit: Recruit; costing: Costing } = $props();
  const { rules } = $derived(wizard);
  const { type, models, outfit } = $derived(costing);
  const priceOf = (count: number): string => sumsText(rules, (currency) => count * priceIn(costing, currency));
  const section = $derived(wizard.sections.get(recruitKey(wizard.deed, recruit)));
  const joined = $derived(wizard.outcome.world.holders.get(recruit.id));
  const name = $derived(joined?.name ?? (recruit.name || type?.name) ?? 'A recruit');
  const isOpen = $derived(wizard.chosen === recruit.id);
  const carried = $derived(
    joined
      ? [
          ...joined.marks.filter(({ kind }) => !kind || wizard.isUnderWay).map(markName),
          ...joined.items.map(({ name }) => name),
        ]
      : outfit.map(({ name }) => name),
  );
  const sizes = $derived(
    Array.from({ length: Math.min(type?.groupMax ?? Infinity, MOST_SIZE_BUTTONS) }, (_, below) => ({
      value: `${below + 1}`,
      label: `${below + 1}`,
    })),
  );
  const nameProblem = $derived(section?.problems.find(({ field }) => field === 'name')?.message);

  const set = (changes: Partial<Recruit>): void => wizard.change(recruit, changes);

  /** No stats are typed here, so none can hold a mark already. */
  const applies = (shown: Section['shown'][number]): boolean => !(isPrompt(shown) && shown.path.endsWith('/counted'));

  function reveal(card: HTMLElement): void {
    if (isOpen) card.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class={['card stack tight', { open: isOpen }]} aria-label={name} {@attach reveal}>
  <div class="row nowrap tight">
    <button
      type="button"
      class="line"
      aria-expanded={isOpen}
      onclick={() => (wizard.chosen = isOpen ? undefined : recruit.id)}
    >
      <span class="who">
        <span class="name">{name}{models > 1 ? ` ×${models}` : ''}</span>
        <span class="fine">{[recruit.name.trim() && type?.name, carried.join(', ')].filter(Boolean).join(' · ')}</span>
      </span>
      {#if models > 1}<span class="fine">{priceOf(1)} each</span>{/if}
      <b>{priceOf(models)}</b>
    </button>
    <Tool label="Remove {name}" onclick={() => wizard.remove(recruit)}>×</Tool>
  </div>
  {#if isOpen && type}
    <LabelledRow label="Called">
      <input
        aria-label="Name of {type.name}"
        placeholder="It can wait"
        maxlength="200"
        autocomplete="off"
        value={recruit.name}
        oninput={(event) => set({ name: event.currentTarget.value })}
      />
      <label class="fine">
        Cost <input
          class="short"
          inputmode="numeric"
          maxlength="10"
          placeholder={`${type.cost}`}
          value={recruit.price}
          oninput={(event) => set({ price: event.currentTarget.value })}
        />
      </label>
      <button type="button" class="small quiet" onclick={() => wizard.copy(recruit)}>Another like this</button>
    </LabelledRow>
    {#if joined?.kind === 'character'}
      <LabelledRow label="Profile">
        {#each shownStats(rules, joined) as shown (shown.stat.id)}
          <span class="stat">
            <span class="fine">{shown.stat.label}</span> <b class={statClass(shown)}>{shown.text}</b>
          </span>
        {/each}
        <span class="fine" title={reminderInFull(rules, type)}>{reminderLine(rules, type)}</span>
      </LabelledRow>
    {/if}
    {#if sizeCounter(rules, type.role)}
      <LabelledRow label="How many">
        <Switch
          label="Size of the group"
          options={sizes}
          value={`${models}`}
          onchange={(size) => set({ models: Number(size) })}
        />
        <button type="button" class="small quiet" onclick={() => set({ models: models + 1 })}>One more</button>
      </LabelledRow>
    {/if}
    <Outfitter {wizard} {recruit} {type} />
    {#if wizard.isUnderWay}<Veteran {wizard} {recruit} {type} />{/if}
  {/if}
  {#each wizard.marksFor(recruit) as deed (deed.key)}
    {const given = $derived(wizard.sections.get(deed.key))}
    {#if isOpen || given?.waiting || given?.problems.length}
      <div class="row spread fields nowrap divided mark" role="group" aria-label="An advance, injury or skill">
        <SectionView section={given} shown={given?.shown.filter(applies)} {wizard} />
        <button type="button" class="small quiet" onclick={() => wizard.removeDeed(deed)}>Leave this out</button>
      </div>
    {/if}
  {/each}
  {#if nameProblem}<p class="problem">{nameProblem}</p>{/if}
  <SectionView {section} shown={section?.shown.filter(isPrompt)} {wizard} />
</section>

<style>
  section {
    padding: 0.15rem 0.3rem 0.15rem 0.7rem;
    scroll-margin: 0.8rem;
  }

  section:has(> :global(:nth-child(2))) {
    padding-bottom: 0.6rem;
  }

  .open {
    border-color: var(--edge);
    box-shadow: inset 3px 0 var(--accent);
  }

  .mark > button {
    flex: none;
  }

  .line,
  .line:hover {
    flex: 1;
    gap: 0.6rem;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: left;
  }

  .line:hover .name {
    color: var(--accent);
  }

  .who {
    flex: 1;
    line-height: 1.15;
  }

  .name {
    margin-right: 0.3em;
  }

  .stat {
    margin-right: 0.45rem;
    line-height: 26px;
  }

  section input:not([type]) {
    width: 13rem;
    min-height: 26px;
    margin-right: 0.4rem;
    padding-block: 0;
    color: var(--ink);
  }

  section input.short:not([type]) {
    width: 3.4rem;
  }
</style>
