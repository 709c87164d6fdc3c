<script lang="ts">
  import { series } from '../../../../shared/base/words.ts';
  import { tablesRolledIn } from '../../../../shared/editing/walk.ts';
  import { rolesRolling, wired, type Wiring } from '../../../../shared/editing/wiring.ts';
  import { labelIn } from '../../../../shared/model/attributes.ts';
  import type { Table } from '../../../../shared/model/rule-set.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import WiringForm from './WiringForm.svelte';

  const { table }: { table: Table } = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  const roles = $derived(rolesRolling(rules, table.id));
  let wiring = $state.raw<Wiring>();

  const uses = $derived.by(() => {
    const rollsIt = (part: unknown): boolean => tablesRolledIn(part).includes(table.id);
    const tables = rules.tables.filter((other) => other.id !== table.id && rollsIt(other)).map(({ name }) => name);
    const procedures = rules.procedures.filter(({ on }) => on !== 'casualty');
    return [
      roles.length > 0 && `for each casualty (${series(roles.map((role) => labelIn(rules.roles, role)))})`,
      tables.length > 0 && `from ${series(tables)}`,
      rollsIt({ ...rules, tables: [], procedures }) && 'by other rules',
    ].filter((use) => use !== false);
  });

  function confirm(): void {
    if (wiring) editor.become(wired(rules, table.id, wiring));
    wiring = undefined;
  }
</script>

<p>
  Rolled {uses.length > 0 ? series(uses) : 'only by hand'}.
  {#if (table.for ?? 'character') === 'character'}
    <button type="button" class="small quiet" onclick={() => (wiring = { roles, instead: true })}>
      Change when it is rolled
    </button>
  {/if}
</p>
{#if wiring}
  <Dialog title={table.name} onclose={() => (wiring = undefined)}>
    <WiringForm table={table.id} {wiring} onchange={(next) => (wiring = next)} />
    {#snippet footer()}<button class="primary" onclick={confirm}>Done</button>{/snippet}
  </Dialog>
{/if}
