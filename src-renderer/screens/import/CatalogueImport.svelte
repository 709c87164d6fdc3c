<script lang="ts">
  import { checkSize } from '../../../shared/base/files.ts';
  import { attempt } from '../../../shared/base/refusal.ts';
  import { series } from '../../../shared/base/words.ts';
  import { linksOf, readDataFile, type DataFile } from '../../../shared/import/catalogue/data-files.ts';
  import { readCatalogue } from '../../../shared/import/catalogue/read.ts';
  import type { Definition } from '../../../shared/import/glossary.ts';
  import type { Lists } from '../../../shared/model/lists.ts';
  import type { RuleSet } from '../../../shared/model/rule-set.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import CataloguePreview from './CataloguePreview.svelte';

  interface Props {
    rules: RuleSet;
    onadd: (lists: Lists, definitions: Definition[]) => void;
    onexplain: (definitions: Definition[]) => void;
  }
  const { rules, onadd, onexplain }: Props = $props();
  let input: HTMLInputElement;
  let files = $state.raw<DataFile[]>([]);
  let refused = $state.raw<string[]>([]);
  let chosen = $state<string>();

  const isUsed = (file: DataFile): boolean => files.some((other) => linksOf(other).some(({ id }) => id === file.id));
  const armies = $derived(files.filter((file) => !file.isLibrary || !isUsed(file)));
  const file = $derived(
    armies.find(({ id }) => id === chosen) ?? armies.find(({ isLibrary }) => !isLibrary) ?? armies[0],
  );
  const reading = $derived(file && attempt(() => readCatalogue(file, files)));

  /** Files add up, so that one that was missing can be opened afterwards. */
  async function open(): Promise<void> {
    const picked = [...(input.files ?? [])];
    input.value = '';
    refused = [];
    for (const each of picked) {
      const tooLarge = attempt(() => checkSize('catalogue', each.size)).problem;
      const bytes = new Uint8Array(tooLarge ? [] : await each.arrayBuffer());
      const { value, problem } = attempt(() => readDataFile(bytes));
      if (!value) refused = [...refused, `${each.name} was not opened. ${tooLarge ?? problem}`];
      else files = [...files.filter(({ id }) => id !== value.id), value];
    }
  }
</script>

<section class="card stack tight" aria-label="BattleScribe catalogues">
  <div class="row">
    <button type="button" onclick={() => input.click()}>Open BattleScribe catalogues</button>
    <input
      bind:this={input}
      type="file"
      multiple
      accept=".cat,.catz,.gst,.gstz,.json"
      aria-label="Catalogue files"
      hidden
      onchange={open}
    />
    <span class="fine">
      {files.length > 0
        ? `Open: ${series(files.map(({ name }) => name))}.`
        : 'Choose the warband’s or army’s .cat file, with the game’s .gst and any shared catalogue that it uses. JSON versions of them are read too.'}
    </span>
  </div>
  <div role="alert">
    {#each [...refused, reading?.problem].filter(Boolean) as problem, at (at)}<p class="problem">{problem}</p>{/each}
  </div>
  {#if armies.length > 1}
    <div class="row fields">
      <Field
        label="Which catalogue"
        options={optionsOf(armies)}
        value={file?.id ?? ''}
        onchange={(id) => (chosen = id)}
      />
    </div>
  {/if}
  {#if reading?.value}
    {const { glossary } = $derived(reading.value)}
    {#key file?.id}<CataloguePreview {rules} list={reading.value} onadd={(lists) => onadd(lists, glossary)} />{/key}
    {#if glossary.length > 0}
      <span><button type="button" onclick={() => onexplain(glossary)}>Take only its reminders</button></span>
    {/if}
  {/if}
</section>
