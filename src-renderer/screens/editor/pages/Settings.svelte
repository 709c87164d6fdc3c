<script lang="ts">
  import { freshId } from '../../../../shared/rules/fresh-id.ts';
  import type { Setting } from '../../../../shared/model/rule-set.ts';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Words from '../parts/Words.svelte';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();

  function add(): void {
    const id = newRuleId('setting');
    const option = (label: string): Setting['options'][number] => ({ value: label.toLowerCase(), label, text: '' });
    editor.addAndOpen('settings', { id, label: 'New setting', options: [option('No'), option('Yes')] });
  }
</script>

<RuleList
  list="settings"
  label="Settings"
  empty="A setting leaves a choice to each club that uses these rules. An “Only if…” effect can depend on it."
>
  {#snippet tools()}<button type="button" class="small" onclick={add}>Add a setting</button>{/snippet}
  {#snippet page({ id, options }, form)}
    {const offer = (next: Setting['options'][number][]) => form.set({ options: next as Setting['options'] })}
    {const taken = $derived(options.map(({ value }) => ({ id: value })))}
    <section class="card stack tight" aria-label="The setting" tabindex="-1">
      <div class="row">
        <Words label="The setting’s name" {...form.field('label')} />
        <Remove what="this setting" onclick={() => editor.remove('settings', id)} />
      </div>
      <Words label="What it is about" type="prose" {...form.optional('text')} />
      {#each options, at (at)}
        {const optionForm = $derived(formAt(options, at, offer))}
        <div class="row" role="group" aria-label="Option {at + 1}">
          <Words label={at === 0 ? 'The default' : `Option ${at + 1}`} captioned {...optionForm.field('label')} />
          {#if options.length > 1}<Remove what="option {at + 1}" onclick={() => offer(options.toSpliced(at, 1))} />{/if}
          <Words label="What follows from it" type="prose" {...optionForm.field('text')} />
        </div>
      {/each}
      <div>
        <button
          type="button"
          class="small"
          onclick={() => offer([...options, { value: freshId('option', taken), label: 'New option', text: '' }])}
        >
          Add an option
        </button>
      </div>
      <p class="fine">This campaign’s own choice is made under <a href={editor.link('house')}>House rules</a>.</p>
      <EveryDetail list="settings" {id} except={['label', 'text', 'options']} />
    </section>
  {/snippet}
</RuleList>
