<script lang="ts" generics="List extends ListName">
  import type { Snippet } from 'svelte';
  import { optionsOf } from '../../../../shared/editing/controls.ts';
  import { route } from '../../../session/route.svelte.ts';
  import type { RuleForm } from '../rule-form.ts';
  import { getEditor, type ListName, type RuleIn } from '../rules-editor.svelte.ts';

  interface Props {
    list: List;
    label: string;
    /** What to say while there are none. */
    empty: string;
    tools: Snippet;
    page: Snippet<[RuleIn<List>, RuleForm<RuleIn<List>>]>;
  }
  /** One of the rule set's lists: its names down the side, and the chosen one beside them. */
  const { list, label, empty, tools, page }: Props = $props();
  const editor = getEditor();
  const rules = $derived(editor.list(list));
  const chosen = $derived(rules.find(({ id }) => id === route.query.get('id')) ?? rules[0]);
</script>

<div class="panes">
  <div class="side stack tight">
    {@render tools()}
    <nav class="contents" aria-label={label}>
      {#each optionsOf(rules) as { value: id, label: name }, index (index)}
        <a href={editor.link(list, id)} aria-current={id === chosen?.id ? 'page' : undefined}>
          {name || 'No name'}
          {#if editor.faults.some((fault) => fault.section === list && fault.id === id)}<span class="tag alert">
              Fix
            </span>{/if}
        </a>
      {/each}
    </nav>
  </div>
  <div class="page">
    {#if chosen}
      {#key chosen.id}{@render page(chosen, editor.form(list, chosen))}{/key}
    {:else}
      <p class="card faint">{empty}</p>
    {/if}
  </div>
</div>

<style>
  .side {
    flex: 0 0 10.5rem;
  }

  .page {
    flex: 1 1 24rem;
    min-width: 0;
  }
</style>
