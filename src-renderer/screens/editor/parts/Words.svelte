<script lang="ts">
  import { MAX_NAME, MAX_PROSE } from '../../../../shared/base/limits.ts';
  import { editableText } from '../../../../shared/editing/templates.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  interface Props {
    label: string;
    value: string | undefined;
    onchange: (text: string) => void;
    placeholder?: string;
    /** A `template` can hold expressions, which are shown as words in square brackets. */
    type?: 'name' | 'template' | 'prose' | 'expression';
    /** For a template: further expressions that can be typed in that way. */
    offered?: string[];
    captioned?: boolean;
    short?: boolean;
  }
  const { label, value = '', onchange, placeholder, type = 'name', offered, captioned, short }: Props = $props();
  const editor = getEditor();
  const words = $derived(
    type === 'template'
      ? editableText(editor.rules, value, offered)
      : { shown: value, written: (text: string) => text },
  );
  const box = $derived({
    value: words.shown,
    placeholder: placeholder ?? (captioned ? undefined : label),
    maxlength: { name: MAX_NAME, template: 1000, expression: 1000, prose: MAX_PROSE }[type],
    oninput: (event: { currentTarget: { value: string } }) => onchange(words.written(event.currentTarget.value)),
  });
</script>

<label class={[type, { short }]}>
  <span class={captioned ? 'caption' : 'unseen'}>{label}</span>
  {#if type === 'prose' || type === 'expression'}<textarea {...box} rows="2" spellcheck={type === 'prose'}
    ></textarea>{:else}<input {...box} autocomplete="off" />{/if}
</label>

<style>
  label {
    position: relative;
    display: flex;
    flex: 1 1 9rem;
    flex-direction: column;
    min-width: 0;
    font: 1em var(--sans);
    white-space: normal;
  }

  .prose {
    flex-basis: 100%;
  }

  .expression textarea {
    font-family: monospace;
  }

  .short {
    flex: none;
    width: 4.5rem;
  }

  textarea {
    max-height: 12rem;
    field-sizing: content;
  }

  :global(.stack) > label {
    flex: none;
  }
</style>
