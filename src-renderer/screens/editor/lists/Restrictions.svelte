<script lang="ts">
  import { capitalised } from '../../../../shared/base/words.ts';
  import { isTitle } from '../../../../shared/model/attributes.ts';
  import { entryOf } from '../../../../shared/model/listed.ts';
  import type { Restricted } from '../../../../shared/model/lists.ts';
  import { optionsOf } from '../../../ui/options.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Picks from './Picks.svelte';

  const { entry, onchange }: { entry: Restricted; onchange: (changes: Restricted) => void } = $props();
  const editor = getEditor();

  const options = $derived.by(() => {
    const { factions = [], types = [], skillLists = [], roles, fields = [] } = editor.rules;
    const tags = new Set([...factions, ...types, ...skillLists].flatMap(({ tags = [] }) => tags));
    const ofTypes = types.map(({ id, name, factions: [first] = [] }) => ({
      value: id,
      label: [entryOf(factions, first)?.name, name].filter(Boolean).join(': '),
    }));
    const ofTags = [...tags].map((value) => ({ value, label: capitalised(value) }));
    return [...optionsOf([...factions, ...roles, ...fields.filter(isTitle)]), ...ofTags, ...ofTypes];
  });
</script>

<Picks label="Only for" {options} value={entry.only} onchange={(only) => onchange({ only })} />
<Picks label="Not for" {options} value={entry.except} onchange={(except) => onchange({ except })} />
