<script lang="ts">
  import { isPrompt } from '../../../shared/play/run.ts';
  import SectionView from './SectionView.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  /** For a wizard that edits the rules: asks which version stands wherever someone else has changed the same rule. */
  const { wizard }: { wizard: Wizard } = $props();
  const [section] = $derived(wizard.outcome.sections);
</script>

<SectionView {section} {wizard} shown={section?.shown.filter(isPrompt)} />
