<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { withoutEntry } from '../../../../shared/editing/lists/removing.ts';
  import Tool from '../../../ui/Tool.svelte';
  import Remove from '../parts/Remove.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  interface Props {
    section: 'items' | 'types';
    entry: { id: Id; name: string };
    /** The one entry of the table whose details are on show. */
    opened: Id | null;
  }

  /** The buttons at the end of an entry's row. */
  let { section, entry, opened = $bindable() }: Props = $props();
  const editor = getEditor();
  const { id, name } = $derived(entry);
</script>

<Tool label="More about {name}" aria-expanded={opened === id} onclick={() => (opened = opened === id ? null : id)}>
  More
</Tool>
<Remove what={name} onclick={() => editor.set(withoutEntry(editor.rules, section, id))} />
