<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import type { Provisions } from '../../../../shared/editing/provisions.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsOf } from '../../../ui/options.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Words from './Words.svelte';

  interface Props {
    label: string;
    list: 'marks' | 'counters' | 'fates';
    value: Id;
    /** The row's wording, which a new trait keeps. */
    wording?: string;
    onchange: (id: Id) => void;
  }
  /** Chooses one of the rule set's things, or makes one on the spot. */
  const { label, list, value, wording, onchange }: Props = $props();
  const editor = getEditor();

  const MAKERS: Record<Props['list'], Record<string, (provisions: Provisions, name: string) => Id>> = {
    marks: { 'A new trait…': (provisions, name) => provisions.ensureMark(name, wording) },
    fates: { 'A new way to leave…': (provisions, name) => provisions.ensureFate(name) },
    counters: {
      'A new counter for each character…': (provisions, name) => provisions.ensureCounter(name, 'character'),
      [`A new counter for each ${editor.force}…`]: (provisions, name) => provisions.ensureCounter(name, 'force'),
    },
  };
  const makers = $derived(Object.keys(MAKERS[list]));
  const known = $derived(editor.list(list).filter((rule) => rule.id === value || !('hidden' in rule && rule.hidden)));
  let making = $state<string>();
  let name = $state('');

  function choose(chosen: string): void {
    making = makers.includes(chosen) ? chosen : undefined;
    if (!making) onchange(chosen);
  }

  function make(event: SubmitEvent): void {
    const maker = MAKERS[list][making ?? ''];
    if (!maker || !name.trim()) return;
    onchange(editor.provide((provisions) => maker(provisions, name.trim())));
    making = undefined;
    name = '';
    (event.currentTarget as HTMLElement).parentElement?.querySelector('select')?.focus();
  }
</script>

<div class="row">
  <Choice
    {label}
    options={[...optionsOf(known), ...makers.map((label) => ({ value: label, label }))]}
    value={making ?? value}
    onchange={choose}
  />
  {#if making}
    <form class="row" onsubmit={make}>
      <Words label="Its name" value={name} onchange={(text) => (name = text)} />
      <button class="small">Add it</button>
    </form>
  {/if}
</div>

<style>
  div :global(select) {
    max-width: 12rem;
  }
</style>
