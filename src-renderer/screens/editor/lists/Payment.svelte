<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { countersFor } from '../../../../shared/model/attributes.ts';
  import { marketOf } from '../../../../shared/model/listed.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsOf } from '../../../ui/options.ts';
  import Whole from '../parts/Whole.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const market = $derived(marketOf(editor.rules));
  const options = $derived([
    { value: '', label: 'Nothing: prices are only added up' },
    ...optionsOf(countersFor(editor.rules, { kind: 'force' })),
  ]);

  /** The market that was saved comes back whole if it was taken away by mistake. */
  function payFrom(counter: Id): void {
    const known = market ?? marketOf(editor.session.rules) ?? { id: 'market', name: 'Market', resale: 50, kinds: [] };
    editor.set({ markets: counter ? [{ ...known, counter }] : [] });
  }
</script>

<div class="row">
  <label>
    Each {editor.force} pays with <Choice
      label="Each {editor.force} pays with"
      {options}
      value={market?.counter ?? ''}
      onchange={payFrom}
    />
  </label>
  {#if market && typeof market.resale === 'number'}
    <label>
      An item sells for <Whole
        label="An item sells for"
        min={0}
        value={market.resale}
        onchange={(resale: number) => editor.amend('markets', market.id, { resale })}
      /> % of its price
    </label>
  {/if}
</div>
