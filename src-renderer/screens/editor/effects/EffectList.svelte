<script lang="ts">
  import { tick } from 'svelte';
  import { movedUp } from '../../../../shared/editing/amending.ts';
  import { NEW_STEPS } from '../../../../shared/editing/derived/steps.ts';
  import {
    indexForEffect,
    isFinal,
    linesOf,
    NEW_EFFECTS,
    writeEffect,
    type EffectLine,
  } from '../../../../shared/editing/effects.ts';
  import type { Step } from '../../../../shared/model/step.ts';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import Tool from '../../../ui/Tool.svelte';
  import Remove from '../parts/Remove.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Line from './EffectLine.svelte';
  import type { EffectsProps, EffectsSnippet } from './nesting.ts';

  const { label, steps, site, onchange, effects }: EffectsProps & { effects: EffectsSnippet } = $props();
  const editor = getEditor();
  const lines = $derived(linesOf(steps));
  /** The line that shows its plain form. */
  let open = $state<number>();
  let list: HTMLElement;

  const become = (next: EffectLine[]): void => onchange(next.flatMap((line) => line.steps));

  function rearrange(next: EffectLine[]): void {
    open = undefined;
    become(next);
  }

  async function add(added: Step[], isPlain: boolean): Promise<void> {
    const at = indexForEffect(lines);
    rearrange(lines.toSpliced(at, 0, { steps: added }));
    if (isPlain) open = at;
    await tick();
    list.children[at]?.querySelector<HTMLElement>('input, select')?.focus();
  }

  const offers = (): MenuItem[] => [
    ...NEW_EFFECTS.filter(
      ({ anyone, needs, final }) =>
        (anyone || site.subject === 'character') && (!needs || needs(editor.rules)) && !(final && lines.some(isFinal)),
    ).map(({ label, make }) => ({
      label,
      perform: () => add(writeEffect(editor.provide((provisions) => make(provisions, site))), false),
    })),
    ...NEW_STEPS.map(({ label, group, make }) => ({
      label,
      group,
      perform: () => add([make(editor.rules, site.subject)], true),
    })),
  ];
</script>

<div class="effects" role="group" aria-label={label} tabindex="-1" bind:this={list}>
  {#each lines as line, at (at)}
    <div class="line">
      <Line {line} isOpen={open === at} {site} {effects} onchange={(steps) => become(lines.with(at, { steps }))} />
      <button
        type="button"
        class="small quiet"
        aria-expanded={open === at}
        onclick={() => (open = open === at ? undefined : at)}
      >
        {line.effect ? 'More' : 'Change'}
      </button>
      {#if at > 0 && !isFinal(line)}
        <Tool label="Do this earlier" onclick={() => rearrange(movedUp(lines, at))}>↑</Tool>
      {/if}
      <Remove what="this effect" onclick={() => rearrange(lines.toSpliced(at, 1))} />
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
</style>
