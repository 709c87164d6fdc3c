<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { optionsOf } from '../../../ui/options.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Ticks from '../../../ui/Ticks.svelte';

  const { label, roles, onchange }: { label: string; roles: Id[]; onchange: (roles: Id[]) => void } = $props();
  const editor = getEditor();
</script>

<Ticks {label} options={optionsOf(editor.rules.roles)} value={roles} {onchange} />
