<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { folded } from '../../../../shared/base/words.ts';
  import { readPriceText } from '../../../../shared/editing/lists/pasted.ts';
  import { entryOf, marketOf } from '../../../../shared/model/listed.ts';
  import { priceText } from '../../../../shared/rules/lists/prices.ts';
  import { route } from '../../../session/route.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsOf } from '../../../ui/options.ts';
  import { newRuleId } from '../new-rule-id.ts';
  import Parsed from '../parts/Parsed.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import ItemDetails from './ItemDetails.svelte';
  import MoreOrRemove from './MoreOrRemove.svelte';
  import Payment from './Payment.svelte';

  const MOST_SHOWN = 40;

  const editor = getEditor();
  const kinds = $derived(marketOf(editor.rules)?.kinds ?? []);
  let opened = $state<Id | null>(route.query.get('id'));
  /** The row that is being renamed stays, even if its new name is not the one searched for. */
  let renamed = $state<Id>();
  let search = $state(entryOf(editor.rules.items, route.query.get('id') ?? '')?.name ?? '');
  const found = $derived(
    editor.list('items').filter(({ id, name }) => id === renamed || folded(name).includes(folded(search))),
  );

  function add(): void {
    search = '';
    editor.set({ items: [{ id: newRuleId('item'), name: 'New item', cost: 0 }, ...editor.list('items')] });
  }

  const tagsOf = (kind: Id): Id[] | undefined => (kind ? (entryOf(kinds, kind)?.tags ?? [kind]) : undefined);
</script>

<section class="card stack tight" aria-label="Items" tabindex="-1">
  <Payment />
  <div class="row">
    <input
      type="search"
      aria-label="Find an item"
      placeholder="Find an item"
      bind:value={search}
      oninput={() => (renamed = undefined)}
    />
    <button type="button" class="small" onclick={add}>Add an item</button>
    {#if found.length > MOST_SHOWN}<span class="fine" role="status">
        These are the first {MOST_SHOWN} of {found.length}.
      </span>{/if}
  </div>
  <table class="dense">
    <thead>
      <tr>
        <th>Item</th><th>Price</th><th>Rarity</th>{#if kinds.length > 0}<th>Kind</th>{/if}<td></td>
      </tr>
    </thead>
    <tbody>
      {#each found.slice(0, MOST_SHOWN) as item (item.id)}
        {const { id, name } = $derived(item)}
        {const form = $derived(editor.form('items', item))}
        <tr>
          <td onfocusin={() => (renamed = id)}>
            <Words label="The item’s name" {...form.field('name')} />
          </td>
          <td class="price">
            <Parsed label="Price of {name}" text={priceText(item)} read={readPriceText} onchange={form.set} />
          </td>
          <td class="rarity">
            <Whole label="Rarity of {name}" min={0} blank="Common" {...form.field('rarity')} />
          </td>
          {#if kinds.length > 0}
            <td>
              <Choice
                label="Kind of {name}"
                options={[...optionsOf(kinds), { value: '', label: 'None' }]}
                value={kinds.find((kind) => item.tags?.includes(kind.id))?.id ?? ''}
                onchange={(kind) => form.set({ tags: tagsOf(kind) })}
              />
            </td>
          {/if}
          <td class="figure">
            <MoreOrRemove section="items" entry={item} bind:opened />
          </td>
        </tr>
        {#if opened === id}<tr>
            <td class="details" colspan={kinds.length > 0 ? 5 : 4}><ItemDetails {item} /></td>
          </tr>{/if}
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    max-width: 52rem;
  }

  td.price :global(input) {
    width: 7.5rem;
  }

  td.rarity :global(input) {
    width: 5.5rem;
  }

  .details {
    padding: 0.5rem 0.8rem;
    background: var(--paper);
  }
</style>
