<script lang="ts">
  import { amended } from '../../../../shared/editing/amending.ts';
  import type { Control, EffectSite } from '../../../../shared/editing/controls.ts';
  import { stepControls } from '../../../../shared/editing/derived/steps.ts';
  import { vocabularyAt } from '../../../../shared/editing/derived/uses.ts';
  import type { Effect } from '../../../../shared/editing/effect-kinds/index.ts';
  import { formOf, writeEffect, type EffectLine } from '../../../../shared/editing/effects.ts';
  import { sentenceOf } from '../../../../shared/editing/rulebook.ts';
  import type { Step } from '../../../../shared/model/step.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import FormControl from './FormControl.svelte';
  import type { EffectsSnippet } from './nesting.ts';

  interface Props {
    line: EffectLine;
    /** Its steps are shown in their plain forms, with every field. */
    isOpen: boolean;
    site: EffectSite;
    effects: EffectsSnippet;
    onchange: (steps: Step[]) => void;
  }
  const { line, isOpen, site, effects, onchange }: Props = $props();
  const editor = getEditor();
  const { steps, effect } = $derived(line);

  function controlsOf(effect: Effect): Control[] {
    return formOf(effect, {
      rules: editor.rules,
      wares: editor.session.state.campaign.wares,
      site,
      set: (changes) => onchange(writeEffect(amended(effect, changes))),
      provide: (work) => editor.provide(work),
    });
  }
</script>

<div class="row">
  {#if effect && !isOpen}
    {#each controlsOf(effect) as control, index (`${effect.kind} ${index}`)}
      <FormControl {control} site={{ ...site, step: steps.at(-1) }} {effects} />
    {/each}
  {:else}
    {#each steps as step, at (at)}
      <p class={{ isOpen }}>{sentenceOf(editor.rules, step, vocabularyAt(editor.rules, { ...site, step }).glossary)}</p>
      {#each isOpen ? stepControls( editor.rules, step, site.subject, (next) => onchange(steps.with(at, next)) ) : [] as control, index (index)}
        <FormControl {control} site={{ ...site, step }} {effects} />
      {/each}
    {/each}
  {/if}
</div>

<style>
  .row {
    flex: 1;
    gap: 0.3rem 0.4rem;
    min-width: 0;
  }

  p {
    flex-basis: 100%;
  }

  .isOpen {
    font-weight: 600;
  }
</style>
