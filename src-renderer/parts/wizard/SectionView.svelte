<script lang="ts">
  import { isPrompt } from '../../../shared/play/run.ts';
  import type { Prompt } from '../../../shared/rules/prompts.ts';
  import type { Section } from '../../../shared/rules/run-context.ts';
  import QuestionView from './QuestionView.svelte';
  import RollView from './RollView.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  interface Props {
    section: Section | undefined;
    wizard: Wizard;
    /** The items to draw, if not all of the section's. */
    shown?: Section['shown'];
    dormant?: boolean;
    /** Dice that are offered after the rest, in case another of a group fell. */
    spare?: Prompt;
  }
  const { section, wizard, shown = section?.shown ?? [], dormant, spare }: Props = $props();
  const refusals = $derived(dormant ? [] : (section?.problems.filter(({ field }) => !field) ?? []));

  const speaksForItself = (next?: Section['shown'][number]): boolean =>
    next !== undefined && !(isPrompt(next) && next.waiting);
</script>

{#snippet asked(prompt: Prompt, index: number)}
  {#if prompt.kind === 'dice'}
    <RollView
      {prompt}
      {wizard}
      dormant={dormant || prompt === spare}
      hint={prompt === spare ? 'If another of them fell' : undefined}
      terse={speaksForItself(shown[index + 1])}
      owner={section?.part.who?.name}
    />
  {:else}
    <QuestionView {prompt} {wizard} />
  {/if}
{/snippet}

{#if shown.length + refusals.length > 0}
  <div data-section>
    {#each spare ? [...shown, spare] : shown as item, index (isPrompt(item) ? item.path : index)}
      {#if !isPrompt(item)}
        <p class={item.kind}>{item.who ? `${item.who.name}: ` : ''}{item.text}</p>
      {:else if wizard.mayAnswer(item)}
        {@render asked(item, index)}
      {:else}
        <fieldset disabled>{@render asked(item, index)}</fieldset>
      {/if}
    {/each}
    {#each refusals as { message }, index (index)}<p class="problem" role="alert">{message}</p>{/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    min-width: 0;
  }

  .change {
    font-weight: 600;
  }

  .change::before {
    content: '» ';
    content: '» ' / '';
    color: var(--accent);
  }

  .note {
    color: var(--faint);
  }
</style>
