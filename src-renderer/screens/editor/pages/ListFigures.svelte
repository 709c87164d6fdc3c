<script lang="ts">
  import { marketOf } from '../../../../shared/model/listed.ts';
  import Whole from '../parts/Whole.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const COLUMNS = $derived([
    ...(marketOf(editor.rules) ? [{ key: 'funds', label: 'To spend', blank: 'Usual' } as const] : []),
    { key: 'min', label: 'Fewest models', blank: 'Any' },
    { key: 'max', label: 'Most models', blank: 'Any' },
  ] as const);
</script>

<section class="card stack tight" aria-label="Each list’s own figures">
  <h2>Each list’s own figures</h2>
  <table>
    <thead>
      <tr>
        <th>List</th>{#each COLUMNS as { key, label } (key)}<th>{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each editor.list('factions') as faction (faction.id)}
        <tr>
          <th scope="row">{faction.name}</th>
          {#each COLUMNS as { key, label, blank } (key)}
            <td>
              <Whole label="{label}: {faction.name}" min={0} {blank} {...editor.form('factions', faction).field(key)} />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="fine">
    Funds are for a new {editor.force}. A limit is checked at the next muster or purchase, and can be overridden.
  </p>
</section>
