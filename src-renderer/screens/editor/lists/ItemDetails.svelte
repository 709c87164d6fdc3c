<script lang="ts">
  import { unlessEmpty } from '../../../../shared/editing/amending.ts';
  import type { ListedItem } from '../../../../shared/model/lists.ts';
  import { itemPhrase } from '../../../../shared/story/english.ts';
  import Tick from '../../../ui/Tick.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import Remove from '../parts/Remove.svelte';
  import Words from '../parts/Words.svelte';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Restrictions from './Restrictions.svelte';

  const { item }: { item: ListedItem } = $props();
  const editor = getEditor();
  const { profile = [] } = $derived(item);

  const form = $derived(editor.form('items', item));
</script>

<div class="stack tight" tabindex="-1">
  <Restrictions entry={item} onchange={form.set} />
  {#each profile, at (at)}
    {const lineForm = $derived(formAt(profile, at, (profile) => form.set({ profile })))}
    <div class="row">
      <Words label="Heading {at + 1} of its profile" placeholder="Range" {...lineForm.field('label')} />
      <Words label="Value {at + 1} of its profile" placeholder="24″" {...lineForm.field('value')} />
      <Remove
        what="line {at + 1} of its profile"
        onclick={() => form.set({ profile: unlessEmpty(profile.toSpliced(at, 1)) })}
      />
    </div>
  {/each}
  <div class="row">
    <button type="button" class="small" onclick={() => form.set({ profile: [...profile, { label: '', value: '' }] })}>
      Add to its profile
    </button>
    <Tick
      label="On sale at the market"
      checked={!item.unsold}
      onchange={(sold) => form.set({ unsold: !sold || undefined })}
    />
    <Words label="A reminder for the sheet" {...form.optional('text')} />
  </div>
  <div class="row">
    <Words label="One, in a sentence" captioned placeholder={itemPhrase(item.name)} {...form.optional('one')} />
    <Words label="Several" captioned placeholder="Its plural, such as “knives”" {...form.optional('plural')} />
  </div>
  <RuleDetails
    list="items"
    rule={item}
    except={['name', 'one', 'plural', 'cost', 'dice', 'times', 'rarity', 'only', 'except', 'unsold', 'profile', 'text']}
  />
</div>
