<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { sameName } from '../../../shared/base/words.ts';
  import { stashWord } from '../../../shared/model/flavour.ts';
  import { allows, entriesOf, entryOf } from '../../../shared/model/listed.ts';
  import { reminderInFull, reminderLine } from '../../../shared/model/glossary.ts';
  import { isPhone } from '../../session/host.ts';
  import type { ListedType } from '../../../shared/model/lists.ts';
  import { recruitOffer, type ItemChoice, type Recruit } from '../../../shared/play/costing.ts';
  import { buyerOf } from '../../../shared/play/deeds/hire.ts';
  import { offerText, priceText } from '../../../shared/rules/lists/prices.ts';
  import type { Offer } from '../../../shared/rules/lists/stalls.ts';
  import Chip from '../../ui/Chip.svelte';
  import type { MusterWizard } from './muster-wizard.svelte.ts';
  import OtherItem from '../../parts/force-page/OtherItem.svelte';
  import LabelledRow from '../../ui/LabelledRow.svelte';
  import { byKind } from '../../parts/force-page/item-groups.ts';

  /** One recruit's equipment, to tick. */
  const { wizard, recruit, type }: { wizard: MusterWizard; recruit: Recruit; type: ListedType } = $props();
  const { rules, force } = $derived(wizard);
  const { items, stash } = $derived(recruit);
  const lists = $derived(entriesOf(rules.equipmentLists, type.equipment));
  const offers = $derived.by(() => {
    const buyer = buyerOf(wizard.world, wizard.deed);
    const lines = lists.flatMap(({ items }) => items);
    const listed = entriesOf(
      rules.items,
      lines.map(({ item }) => item),
    );
    const traits = [type.id, type.role, ...(type.tags ?? []), ...(wizard.faction ? [wizard.faction.id] : [])];
    const isOpen = ({ item, barred }: Offer): boolean =>
      (!barred || buyer.standing) && lines.some((line) => line.item === item.id && allows(line, traits));
    return listed
      .map((item) => recruitOffer(type, item, buyer))
      .filter((offer) => isOpen(offer) || items.some(({ listed }) => listed === offer.item.id));
  });
  const listOf = (id: Id): string => lists.find(({ items }) => items.some(({ item }) => item === id))?.name ?? '';
  /** One with dice in its price is listed again below, where the price can be typed. */
  const isTicked = ({ listed }: ItemChoice): boolean => offers.some(({ item, dice }) => item.id === listed && !dice);
  const taken = $derived(offers.filter(({ item }) => items.some(({ listed }) => listed === item.id)));
  const others = $derived(wizard.deed.recruits.flatMap((other) => (other.id === recruit.id ? [] : other.stash)));
  const spares = $derived(
    (force?.items ?? [])
      .filter(({ id }) => !others.includes(id))
      .filter(({ name }, at, all) => all.findIndex((other) => sameName(other.name, name)) === at),
  );
  /** A correction or a merge can take away what was chosen. */
  const missing = $derived(stash.filter((id) => !force?.items.some((item) => item.id === id)));

  const set = (changes: Partial<Recruit>): void => wizard.change(recruit, changes);
  const add = (item: Omit<ItemChoice, 'price'>): void => set({ items: [...items, { ...item, price: '' }] });
  const drop = (at: number): void => set({ items: items.toSpliced(at, 1) });
</script>

{#each byKind(rules, offers, ({ item }) => listOf(item.id)) as { label, things } (label)}
  <LabelledRow {label}>
    {#each things as offer (offer.item.id)}
      {const { id, name } = $derived(offer.item)}
      {const count = $derived(items.filter(({ listed }) => listed === id).length)}
      <Chip
        name="{type.kit?.includes(id) ? 'Another ' + name.toLowerCase() : name}{count > 1 ? ` ×${count}` : ''}"
        price={offerText(rules, offer)}
        note={offer.rarity > 0 ? 'rare' : undefined}
        title={reminderInFull(rules, offer.item)}
        aria-pressed={count > 0}
        onclick={() =>
          count > 0 ? drop(items.findLastIndex(({ listed }) => listed === id)) : add({ listed: id, name })}
      />
    {/each}
  </LabelledRow>
{/each}
{#if isPhone}
  {#each taken as { item } (item.id)}
    {const line = $derived(reminderLine(rules, item))}
    {#if line}<p class="fine"><strong>{item.name}:</strong> {line}</p>{/if}
  {/each}
{/if}
{#if taken.length > 0}
  <LabelledRow label="One more">
    {#each taken as { item: { id, name } } (id)}
      <Chip name="+ {name}" aria-label="One more {name}" onclick={() => add({ listed: id, name })} />
    {/each}
  </LabelledRow>
{/if}
{#if spares.length + missing.length > 0}
  <LabelledRow label="From the {stashWord(rules)}">
    {#if missing.length > 0}
      <Chip
        name="No longer in the {stashWord(rules)}"
        aria-pressed="true"
        onclick={() => set({ stash: stash.filter((id) => !missing.includes(id)) })}
      />
    {/if}
    {#each spares as { id, name } (id)}
      <Chip
        {name}
        aria-pressed={stash.includes(id)}
        onclick={() => set({ stash: stash.includes(id) ? stash.filter((other) => other !== id) : [...stash, id] })}
      />
    {/each}
  </LabelledRow>
{/if}
<LabelledRow label="Anything else">
  {#each items as choice, at (at)}
    {#if !isTicked(choice)}
      {const entry = $derived(entryOf(rules.items, choice.listed))}
      <span class="typed row tight nowrap">
        <Chip name={choice.name} aria-pressed="true" onclick={() => drop(at)} />
        <input
          aria-label="The price of {choice.name}"
          inputmode="numeric"
          maxlength="10"
          placeholder={entry ? priceText(entry) : 'Price'}
          value={choice.price}
          oninput={({ currentTarget }) => set({ items: items.with(at, { ...choice, price: currentTarget.value }) })}
        />
      </span>
    {/if}
  {/each}
  <OtherItem items={rules.items?.filter(({ mark }) => !mark) ?? []} onadd={add} />
</LabelledRow>

<style>
  .typed input:not([type]) {
    width: 5rem;
    min-height: 26px;
    padding-block: 0;
  }
</style>
