<script lang="ts">
  import { addCharacterWords, stashWord } from '../../../shared/model/flavour.ts';
  import { tick } from 'svelte';
  import type { Id } from '../../../shared/base/schemas.ts';
  import { headcount } from '../../../shared/model/condition.ts';
  import type { Character, Force } from '../../../shared/model/holders.ts';
  import { hasLists, marketOf } from '../../../shared/model/listed.ts';
  import { livingOf } from '../../../shared/model/state.ts';
  import { kindOf, type Deed, type Intent } from '../../../shared/play/deeds/index.ts';
  import { canTrade } from '../../../shared/play/shopping.ts';
  import { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { actionsFor } from '../../../shared/rules/matters.ts';
  import LabelledRow from '../../ui/LabelledRow.svelte';
  import { blankRecruit } from '../../session/blanks.ts';
  import { WAITING } from '../../ui/focus-start.ts';
  import Switch from '../../ui/Switch.svelte';
  import DeedView from '../../parts/deeds/DeedView.svelte';
  import SectionView from '../../parts/wizard/SectionView.svelte';
  import Tool from '../../ui/Tool.svelte';
  import type { AftermathWizard } from './aftermath-wizard.svelte.ts';
  import Belongings from './Belongings.svelte';
  import Wares from './Wares.svelte';

  const { wizard, force }: { wizard: AftermathWizard; force: Force } = $props();
  const evaluator = $derived(new Evaluator(wizard.outcome.world));
  const { rules } = $derived(evaluator);
  const market = $derived(marketOf(rules));
  const holders = $derived([...livingOf(evaluator.world, force), force]);
  const traders = $derived(holders.filter((holder) => canTrade(evaluator, holder)));
  let chosen = $state<Id>();
  const holder = $derived(holders.find(({ id }) => id === chosen) ?? holders[0] ?? force);
  const actions = $derived(actionsFor(evaluator, holder.id));
  let basket: HTMLElement;

  function labelOf(holder: Character | Force): string {
    if (holder.kind === 'force') return market ? `The ${stashWord(rules)} (${holder.items.length})` : holder.name;
    const models = headcount(rules, holder);
    return models > 1 ? `${holder.name} ×${models}` : holder.name;
  }

  async function add(intent: Intent): Promise<void> {
    const before = wizard.basket;
    wizard.addDeed(intent);
    await tick();
    const line = basket.querySelectorAll('section')[wizard.basket.findIndex((deed) => !before.includes(deed))];
    line?.scrollIntoView({ block: 'nearest' });
    line?.querySelector<HTMLElement>(WAITING)?.focus();
  }

  function remove(deed: Deed): void {
    wizard.removeDeed(deed);
    basket.focus({ preventScroll: true });
  }
</script>

<section class="card stack tight" aria-labelledby="trading">
  <h2 id="trading">{market?.name ?? 'Anything else'}</h2>
  <Switch
    label="For whom"
    options={holders.map((one) => ({ value: one.id, label: labelOf(one) }))}
    value={holder.id}
    onchange={(id) => (chosen = id)}
  />
  <div class={{ halves: market }}>
    <div class="stack tight">
      {#if market}<Belongings {evaluator} owner={holder} {traders} onadd={add} />{/if}
      {#if actions.length > 0 || !hasLists(rules)}
        <LabelledRow label="Roster">
          {#each actions as { id, label } (id)}
            <button class="small" onclick={() => add({ kind: 'action', subject: holder.id, action: id })}>
              {label}
            </button>
          {/each}
          {#if !hasLists(rules)}<button class="small" onclick={() => add(blankRecruit(rules, force.id))}>
              {addCharacterWords(rules)}
            </button>{/if}
        </LabelledRow>
      {/if}
      {#if market && traders.includes(holder)}
        <hr />
        {#key holder.id}<Wares {evaluator} {market} {force} buyer={holder} onadd={add} />{/key}
      {:else if market}
        <p class="fine">{holder.name} cannot buy, sell or hand anything over now.</p>
      {/if}
    </div>
    <div class="basket" role="group" aria-label="Basket" tabindex="-1" bind:this={basket}>
      {#each wizard.basket as deed (deed.key)}
        {const section = $derived(wizard.sections.get(deed.key))}
        {const { part, problems } = $derived(section ?? { part: undefined, problems: [] })}
        <section aria-label={part?.title}>
          <div class="row spread fields nowrap">
            <h3>{part?.title}</h3>
            <Tool
              label="Take out {part?.title}"
              data-remedy={problems.some(({ field }) => !field) ? '' : undefined}
              onclick={() => remove(deed)}
            >
              ×
            </Tool>
          </div>
          {#if kindOf(deed).isSelfEvident}
            <SectionView {section} shown={section?.shown.filter(({ kind }) => kind !== 'change')} {wizard} />
          {:else}
            <DeedView {deed} {wizard} />
          {/if}
        </section>
      {:else}
        {#if market}<p class="fine">
            The basket is empty. Choose an item to buy it, or one that is carried to sell or move it.
          </p>{/if}
      {/each}
    </div>
  </div>
</section>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 18.5rem;
    gap: 0.8rem;
    min-height: 15rem;
    padding-top: 0.5rem;
    border-top: 3px double var(--rule);
  }

  hr {
    width: 100%;
    margin: 0.1rem 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }

  .halves .basket {
    position: sticky;
    top: 0;
    align-self: start;
    padding: 0.2rem 0.3rem 0.2rem 0.7rem;
    border-radius: var(--radius);
    background: var(--paper);
    font-size: 0.92rem;
  }

  .basket > * {
    padding: 0.3rem 0;
  }

  .basket section + section {
    border-top: 1px solid var(--rule);
  }

  @media (max-width: 1200px) {
    .halves {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
