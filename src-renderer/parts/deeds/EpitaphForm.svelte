<script lang="ts">
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import Field from '../../ui/Field.svelte';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  const { deed, wizard }: { deed: DeedOf<'epitaph'>; wizard: Wizard } = $props();
</script>

<Field
  label="Epitaph"
  type="lines"
  hint="A line or two, for their page and the hall of the fallen."
  {...wizard.field(deed, 'text')}
/>
