<script lang="ts">
  import type { Character, Force } from '../../../shared/model/holders.ts';
  import { reminderInFull, reminderLine } from '../../../shared/model/glossary.ts';
  import type { Market } from '../../../shared/model/market.ts';
  import type { Intent } from '../../../shared/play/deeds/index.ts';
  import { runnersOf } from '../../../shared/play/shopping.ts';
  import type { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { objectionsFor, offerText } from '../../../shared/rules/lists/prices.ts';
  import { pricesFor, type Offer } from '../../../shared/rules/lists/stalls.ts';
  import Chip from '../../ui/Chip.svelte';
  import OtherItem from '../../parts/force-page/OtherItem.svelte';
  import LabelledRow from '../../ui/LabelledRow.svelte';
  import { byRarity, byKind } from '../../parts/force-page/item-groups.ts';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';

  interface Props {
    evaluator: Evaluator;
    market: Market;
    force: Force;
    buyer: Character | Force;
    onadd: (intent: Intent) => void;
  }
  /** What the market offers one buyer. */
  const { evaluator, market, force, buyer, onadd }: Props = $props();
  const { world, rules } = $derived(evaluator);
  const onSale = $derived(rules.items?.filter(({ unsold, mark }) => !unsold && !mark) ?? []);
  const offers = $derived(onSale.map(pricesFor(world, buyer)));
  const objection = $derived(objectionsFor(world, buyer));
  const whyNot = ({ item, barred }: Offer): string | undefined => barred ?? objection(item);
  /** Each stall that is holding something back says why, once. */
  const shut = $derived(
    (market.stalls ?? []).flatMap(({ id, name, rule }) => {
      const [why, other] = new Set(offers.flatMap(({ stall, barred }) => (stall?.id === id && barred) || []));
      return rule && why ? (other ? `${name}: its items are not on sale now.` : why) : [];
    }),
  );
  const searchers = $derived(runnersOf(evaluator, force, market.search).length);
  const rarities = $derived([
    { value: 'common', label: 'Common' },
    { value: 'rare', label: `Rare: ${searchers || 'nobody'} can search` },
  ]);
  let showing = $state('common');
  let explained = $state(false);
  let everything = $state(false);
  const shown = $derived(
    offers.filter((offer) => offer.rarity > 0 === (showing === 'rare') && (everything || !whyNot(offer))),
  );

  const buy = (item: { listed?: string; name: string }): void => onadd({ kind: 'buy', subject: buyer.id, ...item });
</script>

<div class="row spread">
  {#if offers.some(({ rarity }) => rarity > 0)}<Switch
      label="Which items"
      options={rarities}
      bind:value={showing}
    />{/if}
  <span class="fine">
    <Tick label="What each does" bind:checked={explained} />
    <Tick label="Also what is not allowed" bind:checked={everything} />
  </span>
</div>
{#each showing === 'rare' ? byRarity(shown) : byKind(rules, shown, () => 'Other') as { label, things } (label)}
  <LabelledRow {label}>
    {#each things as offer (offer.item.id)}
      {const { item } = $derived(offer)}
      <Chip
        name={item.name}
        price={offerText(rules, offer)}
        title={whyNot(offer) ?? reminderInFull(rules, item)}
        note={explained ? reminderLine(rules, item) : undefined}
        onclick={() => buy({ listed: item.id, name: item.name })}
      />
    {/each}
  </LabelledRow>
{/each}
{#each shut as why, index (index)}<p class="fine">{why}</p>{/each}
<LabelledRow label="Anything else"><OtherItem items={onSale} onadd={buy} /></LabelledRow>
