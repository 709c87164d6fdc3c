<script lang="ts">
  import { fileStem } from '../../../../shared/base/files.ts';
  import { listFileText, listsFor } from '../../../../shared/editing/lists/file.ts';
  import { withoutEntry } from '../../../../shared/editing/lists/removing.ts';
  import type { Faction } from '../../../../shared/model/lists.ts';
  import { download } from '../../../ui/download.ts';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import TypesTable from './TypesTable.svelte';

  const editor = getEditor();

  function add(): void {
    editor.addAndOpen('factions', { id: newRuleId('list'), name: 'New list' });
  }

  function save(faction: Faction): void {
    void download(
      `${fileStem(faction.name)}.list.json`,
      listFileText(listsFor(editor.rules, faction)),
      'application/json',
    );
  }
</script>

<RuleList
  list="factions"
  label="Lists"
  empty="A list says what one kind of {editor.force} can recruit, and for how much. Add one, paste one or open a file."
>
  {#snippet tools()}<button type="button" class="small" onclick={add}>Add a list</button>{/snippet}
  {#snippet page(faction, form)}
    <section class="card stack tight" aria-label="The list" tabindex="-1">
      <div class="row">
        <Words label="The list’s name" {...form.field('name')} />
        <label>
          To spend <Whole label="To spend" min={0} blank="Usual" {...form.field('funds')} />
        </label>
        <label>
          Fewest models <Whole label="Fewest models" min={0} blank="0" {...form.field('min')} />
        </label>
        <label>
          Most <Whole label="Most models" min={0} blank="Any" {...form.field('max')} />
        </label>
        <button type="button" class="small" onclick={() => save(faction)}>Save as a file</button>
        <Remove what="this list" onclick={() => editor.set(withoutEntry(editor.rules, 'factions', faction.id))} />
      </div>
      <Words label="A line about it" {...form.optional('text')} />
      <TypesTable {faction} />
      <EveryDetail list="factions" id={faction.id} except={['name', 'text', 'funds', 'min', 'max']} />
    </section>
  {/snippet}
</RuleList>
