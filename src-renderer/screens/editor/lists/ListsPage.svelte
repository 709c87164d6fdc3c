<script lang="ts">
  import { entryOf, hasLists } from '../../../../shared/model/listed.ts';
  import { route } from '../../../session/route.svelte.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Adding from './Adding.svelte';
  import EquipmentLists from './EquipmentLists.svelte';
  import Factions from './Factions.svelte';
  import Items from './Items.svelte';
  import SkillLists from './SkillLists.svelte';
  import { isListsPage, TABS } from './tabs.ts';
  import TypesTable from './TypesTable.svelte';

  const editor = getEditor();
  const asked = $derived(route.query.get('page') ?? '');
  const tab = $derived(isListsPage(asked) ? asked : hasLists(editor.rules) ? 'factions' : 'addLists');
  /** A finding can point at any type, which is then shown among its faction's. */
  const faction = $derived(
    entryOf(editor.rules.factions, entryOf(editor.rules.types, route.query.get('id') ?? '')?.factions?.[0]),
  );
</script>

<nav class="row tight" aria-label="Parts of the lists">
  {#each Object.entries(TABS) as [name, label] (name)}
    <a
      class={['button small', { primary: name === tab }]}
      href={editor.link(name)}
      aria-current={name === tab ? 'page' : undefined}
    >
      {label}
    </a>
  {/each}
  <span class="fine at-end">What a character has, and what was paid, never changes with these.</span>
</nav>
{#if tab === 'factions'}
  <Factions />
{:else if tab === 'types'}
  <section class="card stack tight">
    <h2>{faction?.name ?? TABS.types}</h2>
    {#key route.query}<TypesTable {faction} />{/key}
  </section>
{:else if tab === 'items'}
  {#key route.query}<Items />{/key}
{:else if tab === 'equipmentLists'}
  <EquipmentLists />
{:else if tab === 'skillLists'}
  <SkillLists />
{:else}
  <Adding />
{/if}
