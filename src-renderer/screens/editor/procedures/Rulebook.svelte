<script lang="ts">
  import { paragraphsOf, type Paragraph } from '../../../../shared/editing/rulebook.ts';
  import type { Step } from '../../../../shared/model/step.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  /** Steps as a rulebook would print them, with their working folded away. */
  const { steps }: { steps: Step[] } = $props();
  const editor = getEditor();
  const paragraphs = $derived(paragraphsOf(editor.rules, steps));

  const shownOf = (all: Paragraph[]): Paragraph[] =>
    all.filter(({ isWorking }) => !isWorking).map((one) => ({ ...one, inner: shownOf(one.inner) }));
  const workingOf = (all: Paragraph[]): Paragraph[] =>
    all.flatMap((one) => (one.isWorking ? one : workingOf(one.inner)));
  const working = $derived(workingOf(paragraphs));
</script>

{#snippet printed(some: Paragraph[])}
  {#if some.length > 0}
    <ul>
      {#each some as { text, inner }, index (index)}<li>{text}{@render printed(inner)}</li>{/each}
    </ul>
  {/if}
{/snippet}

{@render printed(shownOf(paragraphs))}
{#if working.length > 0}
  <details class="fine">
    <summary>{paragraphs.every(({ isWorking }) => isWorking) ? 'Book-keeping only' : 'The working'}</summary>
    {@render printed(working)}
  </details>
{/if}

<style>
  ul {
    max-width: 52rem;
    list-style: disc;
  }
</style>
