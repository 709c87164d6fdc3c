<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import Tick from '../../ui/Tick.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const { label, roles, onchange }: { label: string; roles: Id[]; onchange: (roles: Id[]) => void } = $props();
  const editor = getEditor();
</script>

<span class="row" role="group" aria-label={label}>
  {#each editor.rules.roles as role, index (index)}
    <Tick
      label={role.label}
      checked={roles.includes(role.id)}
      onchange={(on) => onchange(on ? [...roles, role.id] : roles.filter((id) => id !== role.id))}
    />
  {/each}
</span>
