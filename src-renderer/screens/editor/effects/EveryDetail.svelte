<script lang="ts">
  import { nameOf } from '../../../../shared/editing/controls.ts';
  import { getEditor, type ListName } from '../rules-editor.svelte.ts';
  import RuleDetails from './RuleDetails.svelte';

  interface Props {
    list: ListName;
    /** Every rule of the list, if left out. */
    id?: string;
    except?: string[];
  }
  /** The fields that few clubs need, folded away until they are asked for. */
  const { list, id, except }: Props = $props();
  const editor = getEditor();
  let open = $state(false);
</script>

<details bind:open>
  <summary class="fine">More details</summary>
  {#each open ? editor.list(list).filter((rule) => id === undefined || rule.id === id) : [] as rule (rule.id)}
    {#if id === undefined}<p><strong>{nameOf(rule)}</strong></p>{/if}
    <RuleDetails {list} {rule} {except} />
  {/each}
</details>
