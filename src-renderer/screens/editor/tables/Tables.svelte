<script lang="ts">
  import { newRuleId } from '../new-rule-id.ts';
  import RuleList from '../parts/RuleList.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import TableForm from './TableForm.svelte';

  const editor = getEditor();

  function add(): void {
    editor.addAndOpen('tables', {
      id: newRuleId('table'),
      name: 'New table',
      dice: 'D6',
      rows: [{ from: 1, to: 6, title: 'Nothing' }],
    });
  }
</script>

<RuleList
  list="tables"
  label="Tables"
  empty="There are no tables yet. Paste one from a forum post, a PDF or a spreadsheet."
>
  {#snippet tools()}
    <a class="button" href={editor.link('paste')}>Paste a table</a>
    <button type="button" class="small quiet" onclick={add}>+ An empty table</button>
  {/snippet}
  {#snippet page(table)}<TableForm {table} />{/snippet}
</RuleList>
