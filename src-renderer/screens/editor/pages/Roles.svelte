<script lang="ts">
  import { series } from '../../../../shared/base/words.ts';
  import { casualtyTables } from '../../../../shared/editing/wiring.ts';
  import Tick from '../../../ui/Tick.svelte';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import RemoveRule from '../parts/RemoveRule.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const { rules } = $derived(editor);
  const add = (): void => editor.add('roles', { id: newRuleId('role'), label: 'New role' });
</script>

<section class="card stack tight" aria-label="Roles" tabindex="-1">
  <p class="faint">Each character has a role, which decides the tables that they roll on.</p>
  {#each rules.roles as { id, label, members }, at (at)}
    {const own = $derived(casualtyTables(rules, id))}
    {const tables = $derived(rules.tables.filter((table) => own.includes(table.id)).map(({ name }) => name))}
    <div class="row" role="group" aria-label="Role {at + 1}">
      <Words label="The role’s name" value={label} onchange={(label) => editor.amend('roles', id, { label })} />
      <Tick
        label="A group of models with one profile"
        checked={members !== undefined}
        onchange={(on) => editor.provide((provisions) => provisions.group(id, on))}
      />
      <span class="fine">A casualty rolls on {series(tables) || 'no table'}.</span>
      {#if rules.roles.length > 1}<RemoveRule section="roles" {id} name={label} />{/if}
    </div>
  {/each}
  <div><button type="button" class="small" onclick={add}>Add a role</button></div>
  <EveryDetail list="roles" except={['label', 'members']} />
</section>

<style>
  span {
    flex: 2 1 14rem;
  }
</style>
