<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { standIn } from '../../../../shared/play/stand-in.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsOf } from '../../../ui/options.ts';
  import SectionView from '../../../parts/wizard/SectionView.svelte';
  import { Wizard } from '../../../parts/wizard/wizard.svelte.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const { table }: { table: Id } = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  let chosen = $state<Id>();
  const role = $derived((rules.roles.find(({ id }) => id === chosen) ?? rules.roles[0]).id);
  const { state: world, draft } = $derived(standIn(rules, { role, table }));

  // The dice stay as the rules change, so the result follows each edit.
  const wizard = new Wizard(
    () => {
      const { settings, book } = editor.session.state.campaign;
      return { ...world, campaign: { ...world.campaign, settings, book } };
    },
    untrack(() => draft),
  );
</script>

<section class="card stack tight" aria-labelledby="test-roll">
  <div class="row spread">
    <h2 id="test-roll">Test roll</h2>
    <button type="button" class="small" onclick={() => wizard.edit({ inputs: {}, throws: [] })}>Start again</button>
  </div>
  {#if rules.roles.length > 1}
    <Choice label="Role to test" options={optionsOf(rules.roles)} value={role} onchange={(id) => (chosen = id)} />
  {/if}
  {#if editor.faults.length > 0}
    <p class="faint">It waits until the rules have nothing to fix.</p>
  {:else}
    <SectionView section={wizard.outcome.sections[0]} {wizard} />
    <p class="fine">For an ordinary character. Nothing is saved.</p>
  {/if}
</section>
