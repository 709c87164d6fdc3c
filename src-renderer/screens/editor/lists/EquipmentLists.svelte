<script lang="ts">
  import { withoutEntry } from '../../../../shared/editing/lists/removing.ts';
  import { entryOf } from '../../../../shared/model/listed.ts';
  import { optionsOf } from '../../../ui/options.ts';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Picks from './Picks.svelte';

  const editor = getEditor();

  function add(): void {
    editor.addAndOpen('equipmentLists', { id: newRuleId('equipment'), name: 'New equipment list', items: [] });
  }
</script>

<RuleList
  list="equipmentLists"
  label="Equipment lists"
  empty="An equipment list says what a type may start with, and for how much."
>
  {#snippet tools()}<button type="button" class="small" onclick={add}>Add one</button>{/snippet}
  {#snippet page({ id, items }, form)}
    {const unlisted = $derived(editor.list('items').filter((entry) => !items.some(({ item }) => item === entry.id)))}
    <section class="card stack tight" aria-label="The equipment list" tabindex="-1">
      <div class="row">
        <Words label="The equipment list’s name" {...form.field('name')} />
        <Remove
          what="this equipment list"
          onclick={() => editor.set(withoutEntry(editor.rules, 'equipmentLists', id))}
        />
      </div>
      <p class="fine">A price here is for {editor.aForce} that has yet to fight. A blank one is the item’s own.</p>
      <ul class="plain">
        {#each items as line, at (at)}
          {const entry = $derived(entryOf(editor.rules.items, line.item))}
          {const label = $derived(entry?.name ?? line.item)}
          {const lineForm = $derived(formAt(items, at, (items) => form.set({ items })))}
          <li>
            <span>{label}</span>
            <Whole label="Price of {label}" min={0} blank={`${entry?.cost ?? 0}`} {...lineForm.field('cost')} />
            <Remove what={label} onclick={() => form.set({ items: items.toSpliced(at, 1) })} />
          </li>
        {/each}
      </ul>
      <Picks
        label="Another item"
        options={optionsOf(unlisted)}
        value={[]}
        onchange={(added = []) => form.set({ items: [...items, ...added.map((item) => ({ item }))] })}
      />
      <EveryDetail list="equipmentLists" {id} except={['name']} />
    </section>
  {/snippet}
</RuleList>

<style>
  ul {
    columns: 16rem;
  }

  li {
    display: flex;
    align-items: center;
    padding: 1px 0;
    break-inside: avoid;
  }

  li > span {
    flex: 1;
  }
</style>
