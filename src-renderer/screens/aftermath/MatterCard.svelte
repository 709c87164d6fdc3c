<script lang="ts">
  import { tick } from 'svelte';
  import { isPrompt } from '../../../shared/play/run.ts';
  import { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { matterText } from '../../../shared/rules/matters.ts';
  import { WAITING } from '../../ui/focus-start.ts';
  import PlayMission from '../../parts/to-do/PlayMission.svelte';
  import Briefing from '../../parts/wizard/Briefing.svelte';
  import SectionView from '../../parts/wizard/SectionView.svelte';
  import type { AftermathWizard, Business } from './aftermath-wizard.svelte.ts';

  const { wizard, business }: { wizard: AftermathWizard; business: Business } = $props();
  const { deed, pending } = $derived(business);
  const { world } = $derived(wizard.outcome);
  const section = $derived(pending ? pending.opening : wizard.sections.get(deed.key));
  const holder = $derived(world.holders.get(deed.subject));
  const owner = $derived(holder?.kind === 'force' ? undefined : holder?.name);
  const rule = $derived.by(() => {
    const kind =
      wizard.world.holders.get(deed.subject)?.matters.find(({ id }) => id === deed.matter)?.kind ?? deed.matter;
    return world.campaign.rules.matters?.find(({ id }) => id === kind);
  });
  const opensWithDice = $derived(pending?.opening?.shown.some(({ kind }) => kind === 'dice'));
  /** The way that the questions on show belong to. Dice need no such heading, unless there are other ways. */
  const openingWay = $derived(
    pending?.opening && owner && (pending.ways.length > 1 || !opensWithDice) ? pending.ways[0]?.label : undefined,
  );
  const label = $derived(
    pending?.open.matter.label ?? rule?.ways.find(({ id }) => id === deed.way)?.label ?? section?.part.title,
  );
  const isDone = $derived(!pending && !section?.waiting && !section?.problems.length);
  /** Questions that are on show are the way to start, so their way needs no button. */
  const ways = $derived(pending?.ways.slice(pending.opening ? 1 : 0) ?? []);
  /** Several advances of one character are told apart by a number. */
  const turn = $derived(
    wizard.business
      .filter((other) => other.deed.subject === deed.subject && other.deed.matter === deed.matter)
      .findIndex((other) => other.deed.key === deed.key) + 1,
  );
  let card: HTMLElement;

  async function start(way: string): Promise<void> {
    wizard.start({ ...deed, way });
    await tick();
    (card.querySelector<HTMLElement>(WAITING) ?? card).focus();
  }

  function leave(): void {
    wizard.removeDeed(deed);
    card.focus();
  }
</script>

<section
  class={['card', { done: isDone }]}
  aria-label={[owner, rule?.name ?? label].filter(Boolean).join(': ') + (turn > 1 ? ` ${turn}` : '')}
  tabindex="-1"
  bind:this={card}
>
  <div>
    <h2>{owner ?? rule?.name ?? label}</h2>
    {#if owner || label !== rule?.name}<p class="fine">
        {label}{pending && pending.open.count > 1 ? ` (${pending.open.count})` : ''}
      </p>{/if}
  </div>
  <div class="stack tight">
    {#if pending?.open.rule.profiles}
      <Briefing {world} open={pending.open} />
    {:else if pending && !opensWithDice}
      {const text = $derived(pending.barred ?? matterText(new Evaluator(world), pending.open, pending.open.rule.text))}
      {#if text}<p class="fine">{text}</p>{/if}
    {/if}
    {#if openingWay}<p class="fine">{openingWay}:</p>{/if}
    <SectionView {section} shown={pending ? section?.shown.filter(isPrompt) : section?.shown} {wizard} />
    {#if ways.length > 0 || pending?.open.rule.mission}
      <div class="row tight">
        {#if pending}<PlayMission open={pending.open} />{/if}
        {#each ways as way (way.id)}<button class="small" onclick={() => start(way.id)}>{way.label}</button>{/each}
      </div>
    {/if}
  </div>
  {#if !pending}<button class="small quiet" data-remedy={section?.problems.length ? '' : undefined} onclick={leave}>
      Not now
    </button>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr) 4.2rem;
    gap: 0.7rem;
    align-items: start;
    padding: 0.5rem 0.5rem 0.5rem 0.8rem;
  }

  .done {
    box-shadow: inset 3px 0 var(--good);
  }

  h2 {
    font-size: 1.05rem;
  }

  h2,
  h2 + p {
    line-height: 1.15;
  }

  section > button.small {
    padding: 0;
  }

  @media (max-width: 700px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
