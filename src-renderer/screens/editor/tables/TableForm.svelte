<script lang="ts">
  import { unlessEmpty } from '../../../../shared/editing/amending.ts';
  import { readDice } from '../../../../shared/editing/rows.ts';
  import { tableTried } from '../../../../shared/editing/trial.ts';
  import { withoutTable } from '../../../../shared/editing/wiring.ts';
  import type { Table } from '../../../../shared/model/rule-set.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsFrom } from '../../../ui/options.ts';
  import Effects from '../effects/Effects.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import Desk from '../parts/Desk.svelte';
  import Parsed from '../parts/Parsed.svelte';
  import Remove from '../parts/Remove.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Modifiers from './Modifiers.svelte';
  import Rows from '../effects/Rows.svelte';
  import WhenRolled from './WhenRolled.svelte';

  const { table }: { table: Table } = $props();
  const editor = getEditor();
  const { modifiers = [], variants = [], for: subject = 'character' } = $derived(table);
  const form = $derived(editor.form('tables', table));
  const SUBJECTS = { character: 'for a character', force: `for ${editor.aForce}`, player: 'for a player' };
</script>

<Desk tried={tableTried(table)}>
  <section class="card stack tight" aria-label="The table">
    <div class="row">
      <Words label="The table’s name" {...form.field('name')} />
      <Parsed
        label="Dice"
        placeholder="No dice"
        text={table.dice ?? ''}
        read={readDice}
        onchange={(dice) => form.set({ dice })}
      />
      <Choice
        label="Whom it is for"
        options={optionsFrom(SUBJECTS)}
        value={subject}
        onchange={(kind) => form.set({ for: kind })}
      />
      <Remove what="this table" onclick={() => editor.become(withoutTable(editor.rules, table.id))} />
    </div>
    <Words label="A note above the table" type="prose" {...form.optional('text')} />
    {#if table.dice}<WhenRolled {table} />{/if}
    {#if table.book}
      <p class="faint">
        Its rows are in {table.book.page}. Type one in on the Rules page, or
        <a href="{editor.session.link('import')}?page=book">fill in the whole table</a>.
      </p>
    {:else}
      <Modifiers {modifiers} {subject} onchange={(next) => form.set({ modifiers: unlessEmpty(next) })} />
      <Rows
        rows={table.rows}
        dice={table.dice}
        site={{ subject, title: '' }}
        modified={modifiers.length + variants.length > 0}
        sparse={Boolean(table.otherwise)}
        onchange={(rows) => form.set({ rows })}
      >
        {#snippet effects(list)}<Effects {...list} />{/snippet}
      </Rows>
    {/if}
    <RuleDetails list="tables" rule={table} except={['name', 'for', 'text', 'dice', 'modifiers', 'rows']} />
  </section>
</Desk>
