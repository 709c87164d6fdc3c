<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { series } from '../../../../shared/base/words.ts';
  import { casualtyTables, type Wiring } from '../../../../shared/editing/wiring.ts';
  import { optionsOf } from '../../../ui/options.ts';
  import Ticks from '../../../ui/Ticks.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  /** `table` is left out for one that is not in the rules yet. */
  const { table, wiring, onchange }: { table?: Id; wiring: Wiring; onchange: (wiring: Wiring) => void } = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  const id = $props.id();
  const present = $derived.by(() => {
    const firsts = wiring.roles.map((role) => casualtyTables(rules, role)).filter((own) => !own.includes(table ?? ''));
    return series(rules.tables.filter(({ id }) => firsts.some(([first]) => first === id)).map(({ name }) => name));
  });
</script>

{#snippet radio(name: string, label: string, checked: boolean, changes: Partial<Wiring>)}
  <label class="tick">
    <input type="radio" name="{id}-{name}" {checked} onchange={() => onchange({ ...wiring, ...changes })} />{label}
  </label>
{/snippet}

<fieldset class="stack tight">
  <legend class="caption">When is it rolled?</legend>
  {@render radio('when', 'For each casualty of a battle', wiring.roles.length > 0, { roles: [rules.roles[0].id] })}
  {#if wiring.roles.length > 0 && (rules.roles.length > 1 || present)}
    <div class="stack tight">
      {#if rules.roles.length > 1}
        <Ticks
          label="Who rolls on it"
          options={optionsOf(rules.roles)}
          value={wiring.roles}
          onchange={(roles) => onchange({ ...wiring, roles })}
        />
      {/if}
      {#if present}
        {@render radio('instead', `In place of ${present}`, wiring.instead, { instead: true })}
        {@render radio('instead', `After ${present}, as well`, !wiring.instead, { instead: false })}
      {/if}
    </div>
  {/if}
  {@render radio('when', 'Only from another table, or by hand', wiring.roles.length === 0, { roles: [] })}
</fieldset>

<style>
  div {
    padding-left: 1.6rem;
  }
</style>
