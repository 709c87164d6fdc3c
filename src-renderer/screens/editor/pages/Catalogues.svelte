<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { amended } from '../../../../shared/editing/amending.ts';
  import { freshId } from '../../../../shared/rules/fresh-id.ts';
  import { withEntryName } from '../../../../shared/editing/renames.ts';
  import type { CatalogueEntry } from '../../../../shared/model/rule-set.ts';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Words from '../parts/Words.svelte';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();

  function add(): void {
    const id = newRuleId('equipment');
    editor.addAndOpen('catalogues', {
      id,
      name: 'Equipment',
      itemTag: id,
      columns: [{ id: 'cost', label: 'Cost' }],
      entries: [],
    });
  }

  /** A cell is a number wherever it can be, since rules count with it. */
  function withCell(entry: CatalogueEntry, column: Id, text: string): CatalogueEntry {
    const value = /^(0|-?[1-9]\d{0,8})$/.test(text) ? Number(text) : text || undefined;
    return { ...entry, values: amended(entry.values, { [column]: value }) };
  }
</script>

<RuleList
  list="catalogues"
  label="Catalogues"
  empty="A catalogue is a list that the rules look things up in, such as equipment and its prices."
>
  {#snippet tools()}<button type="button" class="small" onclick={add}>Add a catalogue</button>{/snippet}
  {#snippet page({ id, columns, entries }, form)}
    {const saved = $derived(editor.session.rules.catalogues?.find((catalogue) => catalogue.id === id)?.entries ?? [])}
    <section class="card stack tight" aria-label="The catalogue" tabindex="-1">
      <div class="row">
        <Words label="The catalogue’s name" {...form.field('name')} />
        <Remove what="this catalogue" onclick={() => editor.remove('catalogues', id)} />
      </div>
      <Words label="A note above it" type="prose" {...form.optional('text')} />
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <th>Name</th>
              {#each columns as column, at (at)}
                {const columnForm = $derived(formAt(columns, at, (columns) => form.set({ columns })))}
                <td>
                  <div>
                    <Words label="Column {at + 1}" {...columnForm.field('label')} />
                    <Remove
                      what="column {column.label}"
                      onclick={() =>
                        form.set({
                          columns: columns.toSpliced(at, 1),
                          entries: entries.map((entry) => withCell(entry, column.id, '')),
                        })}
                    />
                  </div>
                </td>
              {/each}
              <td></td>
            </tr>
          </thead>
          <tbody>
            {#each entries as entry, at (at)}
              {const put = (next: CatalogueEntry) => form.set({ entries: entries.with(at, next) })}
              <tr>
                <td class="first">
                  <Words
                    label="Entry {at + 1}"
                    value={entry.name}
                    onchange={(name) => form.set({ entries: withEntryName(entries, at, name, saved) })}
                  />
                </td>
                {#each columns as column, index (index)}
                  <td>
                    <Words
                      label="{column.label} of {entry.name}"
                      placeholder=""
                      value={String(entry.values[column.id] ?? '')}
                      onchange={(text) => put(withCell(entry, column.id, text))}
                    />
                  </td>
                {/each}
                <td>
                  <Remove what="entry {at + 1}" onclick={() => form.set({ entries: entries.toSpliced(at, 1) })} />
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <div class="row">
        <button
          type="button"
          class="small"
          onclick={() => form.set({ entries: [...entries, { name: '', values: {} }] })}
        >
          Add an entry
        </button>
        <button
          type="button"
          class="small"
          onclick={() => form.set({ columns: [...columns, { id: freshId('column', columns), label: 'New column' }] })}
        >
          Add a column
        </button>
      </div>
      <EveryDetail list="catalogues" {id} except={['name', 'text', 'columns', 'entries']} />
    </section>
  {/snippet}
</RuleList>

<style>
  td {
    padding: 2px;
  }

  td div {
    display: flex;
    align-items: center;
    min-width: 4.6rem;
  }

  td :global(input) {
    width: 100%;
  }

  td div :global(label) {
    flex-basis: 0;
  }

  .first {
    min-width: 11rem;
  }
</style>
