<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { markCountedBy, pathTo, writeCondition } from '../../../../shared/editing/conditions.ts';
  import { vocabularyAt } from '../../../../shared/editing/derived/uses.ts';
  import { freshId } from '../../../../shared/rules/fresh-id.ts';
  import { labelIn } from '../../../../shared/model/attributes.ts';
  import type { HolderKind } from '../../../../shared/model/holders.ts';
  import { plain } from '../../../../shared/model/notation.ts';
  import type { Modifier } from '../../../../shared/model/table.ts';
  import Choice from '../../../ui/Choice.svelte';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import { optionsFrom, optionsOf } from '../../../ui/options.ts';
  import Tick from '../../../ui/Tick.svelte';
  import ConditionForm from '../effects/ConditionForm.svelte';
  import Formula from '../parts/Formula.svelte';
  import Remove from '../parts/Remove.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  interface Props {
    modifiers: Modifier[];
    subject: HolderKind;
    onchange: (modifiers: Modifier[]) => void;
  }
  const { modifiers, subject, onchange }: Props = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  const lost = writeCondition({ kind: 'result', result: 'loss' });

  function counting(mark: Id, sign = ''): Omit<Modifier, 'id'> {
    editor.provide((provisions) => provisions.letStack(mark));
    return { label: plain(labelIn(rules.marks, mark)), automatic: true, by: sign + pathTo('self.marks', mark) };
  }

  function offers(): MenuItem[] {
    const offer = (label: string, make: () => Omit<Modifier, 'id'>): MenuItem => ({
      label,
      perform: () => onchange([...modifiers, { id: freshId('modifier', modifiers), ...make() }]),
    });
    const options = [
      { label: 'No', by: 0 },
      { label: 'Yes', by: 1 },
    ];
    return [
      offer('One that the player ticks', () => ({ label: 'A bonus', by: 1 })),
      offer('A question with several answers', () => ({ label: 'A question', options })),
      offer('One that applies by itself', () => ({ label: 'A penalty', by: -1, automatic: true, when: lost })),
      offer('One that is worked out', () => ({ label: 'A bonus', by: '1', automatic: true })),
      ...(rules.marks ?? []).map(({ id, label }) => offer(`1 for each ${label}`, () => counting(id))),
    ];
  }
</script>

<div class="stack tight" tabindex="-1">
  {#each modifiers as modifier, at (at)}
    {const { by, when, options } = $derived(modifier)}
    {const form = $derived(formAt(modifiers, at, onchange))}
    {const counted = $derived(markCountedBy(String(by)))}
    <div class="row" role="group" aria-label="Modifier {at + 1}">
      {#if counted}
        {const { mark, sign } = $derived(counted)}
        <Choice
          label="Amount"
          options={optionsFrom({ '': '+1', '-': '−1' })}
          value={sign}
          onchange={(sign) => form.set(counting(mark, sign))}
        />
        for each
        <Choice
          label="Trait"
          options={optionsOf(rules.marks)}
          value={mark}
          onchange={(other) => form.set(counting(other, sign))}
        />
      {:else}
        <Words label="The modifier" type="template" {...form.field('label')} />
        {#if typeof by === 'number'}
          adds <Whole label="Amount" value={by} onchange={(by: number) => form.set({ by })} />
        {:else if by}
          adds <Formula
            label="The amount"
            value={by}
            vocabulary={vocabularyAt(rules, { subject })}
            wanted={['int']}
            onchange={(by) => form.set({ by })}
          />
        {/if}
        {#if !options}<span class="fine">{modifier.automatic ? 'by itself' : 'when ticked'}</span>{/if}
      {/if}
      <Tick
        label={when ? 'Only if' : 'Only if…'}
        checked={when !== undefined}
        onchange={(on) => form.set({ when: on ? lost : undefined })}
      />
      {#if when}<ConditionForm source={when} site={{ subject }} onchange={(when) => form.set({ when })} />{/if}
      <Remove what="this modifier" onclick={() => onchange(modifiers.toSpliced(at, 1))} />
      {#each options ?? [], index (index)}
        {const answerForm = $derived(formAt(options ?? [], index, (options) => form.set({ options })))}
        <div class="answer row">
          <Words label="Answer {index + 1}" type="template" {...answerForm.field('label')} />
          adds <Whole label="Amount for answer {index + 1}" {...answerForm.field('by')} />
          {#if options && options.length > 2}<Remove
              what="answer {index + 1}"
              onclick={() => form.set({ options: options.toSpliced(index, 1) })}
            />{/if}
        </div>
      {/each}
      {#if options}
        <button
          type="button"
          class="small quiet"
          onclick={() => form.set({ options: [...options, { label: '', by: 0 }] })}
        >
          + Another answer
        </button>
      {/if}
    </div>
  {/each}
  <div><Menu label="Add a modifier" class="small" items={offers} /></div>
</div>

<style>
  [role='group'] {
    padding-bottom: 0.4rem;
    border-bottom: 1px dotted var(--rule);
  }

  .answer {
    flex-basis: 100%;
    padding-left: 1.5rem;
  }
</style>
