<script lang="ts">
  import { attempt } from '../../../../shared/base/refusal.ts';
  import { capitalised } from '../../../../shared/base/words.ts';
  import { editableJson, withText, type Section } from '../../../../shared/editing/sections.ts';
  import { route } from '../../../session/route.svelte.ts';
  import PasteBox from '../../../ui/PasteBox.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const SECTIONS: Section[] = [
    'tables',
    'procedures',
    'marks',
    'stats',
    'roles',
    'counters',
    'scenarios',
    'markets',
    'limits',
    'tracks',
    'fields',
    'fates',
    'matters',
    'actions',
    'catalogues',
    'settings',
    'expressions',
    'rulings',
  ];

  const editor = getEditor();
  const { json } = editor;
  const section = $derived(SECTIONS.find((name) => name === (json.value?.section ?? route.query.get('id'))));
  const text = $derived(json.value?.text ?? editableJson(editor.rules, section));
  const reading = $derived(json.value && attempt(() => withText(editor.rules, text, section)));

  function apply(): void {
    if (!reading?.value) return;
    editor.become(reading.value);
    json.clear();
  }
</script>

<section class="card stack tight" aria-label="JSON">
  <fieldset disabled={json.value !== null}>
    <Switch
      label="Part of the rules"
      options={[{ value: '', label: 'Everything' }, ...SECTIONS.map((value) => ({ value, label: capitalised(value) }))]}
      value={section ?? ''}
      onchange={(name) => editor.go('json', name)}
    />
  </fieldset>
  <PasteBox
    label="The rules as JSON"
    rows={21}
    value={text}
    problem={reading?.problem}
    onchange={(text) => (json.value = { section: section ?? '', text })}
  />
  <div class="row">
    <button type="button" disabled={!reading?.value} onclick={apply}>Apply</button>
    <button type="button" disabled={!json.value} onclick={() => json.clear()}>Forget this typing</button>
    <span class="fine">The manual’s page on the rules file has the format.</span>
  </div>
</section>
