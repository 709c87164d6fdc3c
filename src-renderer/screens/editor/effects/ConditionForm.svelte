<script lang="ts">
  import { readCondition } from '../../../../shared/editing/conditions.ts';
  import type { EffectSite } from '../../../../shared/editing/controls.ts';
  import { vocabularyAt } from '../../../../shared/editing/derived/uses.ts';
  import Formula from '../parts/Formula.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  interface Props {
    source: string;
    site: Pick<EffectSite, 'subject' | 'step'>;
    /** It is about a roll, whose total it can use. */
    rolled?: boolean;
    onchange: (source: string) => void;
  }
  const { source, site, rolled, onchange }: Props = $props();
  const editor = getEditor();
  const known = $derived(vocabularyAt(editor.rules, site));
  const vocabulary = $derived(rolled ? { ...known, names: { ...known.names, total: 'int' } } : known);

  function set(next: string): void {
    const condition = readCondition(next, editor.rules);
    if (condition?.kind === 'mark' && condition.least > 1)
      editor.provide((provisions) => provisions.letStack(condition.mark));
    onchange(next);
  }
</script>

<Formula label="The condition" value={source} {vocabulary} wanted={['bool']} onchange={set} />
