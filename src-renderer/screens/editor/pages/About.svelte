<script lang="ts">
  import { readRulesFile } from '../../../../shared/journal/rules-file.ts';
  import { notices } from '../../../ui/notices.svelte.ts';
  import { saveRulesFile } from '../../../parts/rules/save-file.ts';
  import FileButton from '../../../ui/FileButton.svelte';
  import Words from '../parts/Words.svelte';
  import { RuleForm } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const { rules } = $derived(editor);
  const form = $derived(new RuleForm(rules, (changes) => editor.set(changes)));

  function load(bytes: Uint8Array): void {
    editor.become(readRulesFile(bytes));
    notices.show({ text: `${rules.name} is in the editor. Save the rules to play by it.` });
  }
</script>

<div class="columns">
  <section class="card stack tight" aria-labelledby="about">
    <h2 id="about">These rules</h2>
    <div class="row">
      <Words label="Their name" captioned {...form.field('name')} />
      <Words label="Their word for a stretch of the campaign" captioned {...form.field('period')} />
    </div>
    <Words label="One sentence about the game" type="prose" captioned {...form.field('text')} />
    <Words label="Credits" type="prose" captioned {...form.field('credits')} />
  </section>
  <section class="card stack tight" aria-labelledby="files">
    <h2 id="files">Share them</h2>
    <p>A rules file starts a campaign at another club. One that you load here replaces all the rules in the editor.</p>
    <div class="row">
      <button
        type="button"
        disabled={editor.faults.length > 0}
        onclick={() => saveRulesFile({ ...editor.session.state.campaign, rules })}
      >
        Save as a file
      </button>
      <FileButton label="Load a rules file" kind="rule set" accept=".json" onfile={load} />
    </div>
  </section>
</div>
