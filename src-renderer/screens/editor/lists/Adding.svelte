<script lang="ts">
  import { attempt } from '../../../../shared/base/refusal.ts';
  import { counted, series } from '../../../../shared/base/words.ts';
  import { listsOf, withLists } from '../../../../shared/editing/lists/adding.ts';
  import { listFileText, readListFile } from '../../../../shared/editing/lists/file.ts';
  import { pastedLists } from '../../../../shared/editing/lists/pasting.ts';
  import { fileStem } from '../../../../shared/base/files.ts';
  import { hasLists } from '../../../../shared/model/listed.ts';
  import type { Lists } from '../../../../shared/model/lists.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import { download } from '../../../ui/download.ts';
  import FileButton from '../../../ui/FileButton.svelte';
  import PasteBox from '../../../ui/PasteBox.svelte';
  import { remindersFrom, withReminders } from '../../../../shared/editing/reminders.ts';
  import type { Definition } from '../../../../shared/import/glossary.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  let text = $state('');
  const pasted = $derived(text.trim() ? attempt(() => pastedLists(editor.rules, text)) : undefined);

  function contentsOf({ factions, types, items, skillLists }: Lists): string {
    const counts = { list: factions, type: types, item: items, 'skill list': skillLists };
    return series(Object.entries(counts).flatMap(([word, { length }]) => (length > 0 ? counted(length, word) : [])));
  }

  function explain(definitions: Definition[]): void {
    const rewordings = remindersFrom(editor.rules, definitions);
    editor.become(withReminders(editor.rules, rewordings));
    notices.show({ text: `Filled in ${counted(rewordings.length, 'reminder')}. Save the rules to keep that.` });
  }

  function add(lists: Lists, definitions: Definition[] = []): void {
    const rules = withLists(editor.rules, lists);
    editor.become(withReminders(rules, remindersFrom(rules, definitions)));
    notices.show({ text: `Added ${contentsOf(lists) || 'nothing'}. Save the rules to keep that.` });
    const section =
      (['factions', 'items', 'skillLists'] as const).find((section) => lists[section].length > 0) ?? 'factions';
    editor.go(section, lists[section][0]?.id);
  }

  const saveAll = (): unknown =>
    download(`${fileStem(editor.rules.name)}.list.json`, listFileText(listsOf(editor.rules)), 'application/json');
</script>

{#await import('../../import/CatalogueImport.svelte') then { default: CatalogueImport }}
  <CatalogueImport rules={editor.rules} onadd={add} onexplain={explain} />
{/await}
<div class="columns">
  <section class="card stack tight">
    <h2>Paste from a spreadsheet</h2>
    <p class="fine">Copy the cells with their headings. An entry with a name that the lists have already is updated.</p>
    <dl class="fine">
      <dt>Types</dt>
      <dd>
        List, Type, Role and Cost. If you like, Min, Max, Experience, each stat, Skills, and Equipment such as “Sword
        10, Bow”.
      </dd>
      <dt>Items</dt>
      <dd>
        Item and Price. If you like, Rarity, Kind, and For, which names types. Any other column goes in its profile.
      </dd>
      <dt>Skills</dt>
      <dd>List, and Skill or Spell. If you like, Difficulty.</dd>
    </dl>
    <PasteBox label="The cells" rows={9} bind:value={text} problem={pasted?.problem} />
    <span>
      <button
        type="button"
        class="primary"
        disabled={!pasted?.value}
        onclick={() => pasted?.value && add(pasted.value)}
      >
        Add {pasted?.value ? contentsOf(pasted.value) : 'them'}
      </button>
    </span>
  </section>
  <div class="stack">
    <section class="card stack tight">
      <h2>List files</h2>
      <p class="fine">Each list can be saved from its own page, to share with another club.</p>
      <div class="row">
        <FileButton
          label="Open a list file"
          kind="rule set"
          accept=".json"
          onfile={(bytes) => add(readListFile(bytes))}
        />
        {#if hasLists(editor.rules)}<button type="button" onclick={saveAll}>Save all the lists</button>{/if}
      </div>
    </section>
  </div>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.6rem;
  }

  dt {
    font-weight: 600;
  }
</style>
