<script lang="ts">
  import { tick } from 'svelte';
  import { amended, movedUp } from '../../../../shared/editing/amending.ts';
  import type { Control } from '../../../../shared/editing/controls.ts';
  import type { Effect } from '../../../../shared/editing/effect-kinds/index.ts';
  import {
    formOf,
    linesOf,
    NEW_EFFECTS,
    indexForEffect,
    isFinal,
    writeEffect,
    type EffectLine,
  } from '../../../../shared/editing/effects.ts';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import Remove from '../parts/Remove.svelte';
  import Sentence from '../parts/Sentence.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import FormControl from './FormControl.svelte';
  import type { EffectsProps, EffectsSnippet } from './nesting.ts';

  const { label, steps, site, onchange, effects }: EffectsProps & { effects: EffectsSnippet } = $props();
  const editor = getEditor();
  const lines = $derived(linesOf(steps));
  let list: HTMLElement;

  const become = (next: EffectLine[]): void => onchange(next.flatMap((line) => line.steps));

  function controlsOf(effect: Effect, at: number): Control[] {
    return formOf(effect, {
      rules: editor.rules,
      wares: editor.session.state.campaign.wares,
      site,
      set: (changes) => become(lines.with(at, { steps: writeEffect(amended(effect, changes)) })),
      provide: (work) => editor.provide(work),
    });
  }

  async function add({ make }: (typeof NEW_EFFECTS)[number]): Promise<void> {
    const effect = editor.provide((provisions) => make(provisions, site));
    const at = indexForEffect(lines);
    become(lines.toSpliced(at, 0, { steps: writeEffect(effect) }));
    await tick();
    list.children[at]?.querySelector<HTMLElement>('input, select')?.focus();
  }

  const offers = (): MenuItem[] =>
    NEW_EFFECTS.filter(
      ({ anyone, needs, final }) =>
        (anyone || site.subject === 'character') && (!needs || needs(editor.rules)) && !(final && lines.some(isFinal)),
    ).map((offer) => ({ label: offer.label, perform: () => add(offer) }));
</script>

<div class="effects" role="group" aria-label={label} tabindex="-1" bind:this={list}>
  {#each lines as { steps, effect }, at (at)}
    <div class="line">
      <div class="row">
        {#if effect}
          {#each controlsOf(effect, at) as control, index (`${effect.kind} ${index}`)}
            <FormControl {control} {site} {effects} />
          {/each}
        {:else}
          <p>
            <Sentence {steps} otherwise="Works something out for a later step" />
            <span class="tag">Change it in JSON</span>
          </p>
        {/if}
      </div>
      {#if at > 0 && !isFinal({ effect })}
        <button
          type="button"
          class="small quiet"
          aria-label="Do this earlier"
          title="Do this earlier"
          onclick={() => become(movedUp(lines, at))}
        >
          ↑
        </button>
      {/if}
      <Remove what="this effect" onclick={() => become(lines.toSpliced(at, 1))} />
    </div>
  {/each}
  <div><Menu label="Add an effect" class="small" items={offers} /></div>
</div>

<style>
  .effects {
    display: flex;
    flex: 1 1 100%;
    flex-direction: column;
    gap: 0.35rem;
    min-width: 0;
    padding-left: 0.6rem;
    border-left: 2px solid var(--rule);
  }

  :global(.stack) > .effects {
    flex: none;
  }

  .line {
    display: flex;
    align-items: start;
    padding-bottom: 0.35rem;
    border-bottom: 1px dotted var(--rule);
  }

  .row {
    flex: 1;
    gap: 0.3rem 0.4rem;
    min-width: 0;
  }
</style>
