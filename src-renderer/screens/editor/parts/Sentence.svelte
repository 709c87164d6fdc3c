<script lang="ts">
  import { capitalised } from '../../../../shared/base/words.ts';
  import type { Step } from '../../../../shared/model/step.ts';
  import { saySteps } from '../../../../shared/rules/steps/index.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const { steps = [], otherwise = 'No effect' }: { steps?: Step[]; otherwise?: string } = $props();
  const editor = getEditor();
  const clause = $derived(saySteps(editor.rules, steps));
</script>

<span class={{ faint: !clause }}>{capitalised(clause || otherwise)}.</span>
