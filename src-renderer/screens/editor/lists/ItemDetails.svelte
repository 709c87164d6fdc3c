<script lang="ts">
  import { unlessEmpty } from '../../../../shared/editing/amending.ts';
  import type { ListedItem } from '../../../../shared/model/lists.ts';
  import { itemPhrase } from '../../../../shared/story/english.ts';
  import Tick from '../../../ui/Tick.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import Remove from '../parts/Remove.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Restrictions from './Restrictions.svelte';

  const { item }: { item: ListedItem } = $props();
  const editor = getEditor();
  const { profile = [] } = $derived(item);

  const set = (changes: Partial<ListedItem>): void => editor.amend('items', item.id, changes);
</script>

<div class="stack tight" tabindex="-1">
  <Restrictions entry={item} onchange={set} />
  {#each profile as line, at (at)}
    <div class="row">
      <Words
        label="Heading {at + 1} of its profile"
        placeholder="Range"
        value={line.label}
        onchange={(label) => set({ profile: profile.with(at, { ...line, label }) })}
      />
      <Words
        label="Value {at + 1} of its profile"
        placeholder="24″"
        value={line.value}
        onchange={(value) => set({ profile: profile.with(at, { ...line, value }) })}
      />
      <Remove
        what="line {at + 1} of its profile"
        onclick={() => set({ profile: unlessEmpty(profile.toSpliced(at, 1)) })}
      />
    </div>
  {/each}
  <div class="row">
    <button type="button" class="small" onclick={() => set({ profile: [...profile, { label: '', value: '' }] })}>
      Add to its profile
    </button>
    <Tick
      label="On sale at the market"
      checked={!item.unsold}
      onchange={(sold) => set({ unsold: !sold || undefined })}
    />
    <Words label="A reminder for the sheet" value={item.text} onchange={(text) => set({ text: text || undefined })} />
  </div>
  <div class="row">
    <Words
      label="One, in a sentence"
      captioned
      placeholder={itemPhrase(item.name)}
      value={item.one}
      onchange={(one) => set({ one: one || undefined })}
    />
    <Words
      label="Several"
      captioned
      placeholder="Its plural, such as “knives”"
      value={item.plural}
      onchange={(plural) => set({ plural: plural || undefined })}
    />
  </div>
  <RuleDetails
    list="items"
    rule={item}
    except={['name', 'one', 'plural', 'cost', 'dice', 'times', 'rarity', 'only', 'except', 'unsold', 'profile', 'text']}
  />
</div>
