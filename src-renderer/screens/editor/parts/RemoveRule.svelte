<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { counted } from '../../../../shared/base/words.ts';
  import type { Removable } from '../../../../shared/editing/formulas/without.ts';
  import { withoutAnyUse } from '../../../../shared/editing/removal.ts';
  import { checkRules } from '../../../../shared/rules/checker.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { optionsOf } from '../../../ui/options.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Remove from './Remove.svelte';

  /** Removes a stat, role or counter. If other rules use it, it first says which, and offers to mend them. */
  const { section, id, name, what = name }: { section: Removable; id: Id; name: string; what?: string } = $props();
  const editor = getEditor();
  const heirs = $derived(section === 'roles' ? editor.rules.roles.filter((role) => role.id !== id) : []);
  let chosen = $state<Id>();
  let isAsking = $state(false);
  const heir = $derived(heirs.find((role) => role.id === chosen)?.id ?? heirs[0]?.id);
  const mended = $derived(withoutAnyUse(editor.rules, { section, id, heir }));

  const left = $derived(checkRules(mended.rules).length);

  const MENDING: Record<Removable, string> = {
    stats: 'Mending takes it out of every profile and effect. A formula that reads it counts it as 0.',
    roles: 'Mending drops whatever was only for this role.',
    counters: 'Mending drops the effects that change it. A formula that reads it counts it as 0.',
  };

  function remove(mends: boolean): void {
    isAsking = false;
    if (mends) editor.become(mended.rules);
    else editor.remove(section, id);
  }
</script>

<Remove {what} onclick={() => (mended.dependants.length > 0 ? (isAsking = true) : remove(false))} />
{#if isAsking}
  <Dialog title="Remove {name}" onclose={() => (isAsking = false)}>
    <p>Other rules use {name}. {MENDING[section]}</p>
    {#if left > 0}<p class="notice">Even then, {counted(left, 'thing')} will be left for you to fix.</p>{/if}
    {#if heir}
      <label>
        Its types and recruits become
        <Choice
          label="Its types and recruits become"
          options={optionsOf(heirs)}
          value={heir}
          onchange={(role) => (chosen = role)}
        />
      </label>
    {/if}
    <ul aria-label="What uses it">
      {#each mended.dependants.toSorted((a, b) => Number(b.goes) - Number(a.goes)) as { title, goes }, index (index)}
        <li>
          {title}
          {#if goes}<span class="tag alert">Goes too</span>{/if}
        </li>
      {/each}
    </ul>
    {#snippet footer()}
      <button onclick={() => remove(false)}>Remove it, and leave these to me</button>
      <button class="primary" onclick={() => remove(true)}>Remove it and mend these</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  /* The dialog may stand in a table’s cell. */
  p,
  ul {
    text-align: left;
    white-space: normal;
  }

  ul {
    columns: 14rem;
  }
</style>
