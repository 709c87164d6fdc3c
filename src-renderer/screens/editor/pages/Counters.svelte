<script lang="ts">
  import type { HolderKind } from '../../../../shared/model/holders.ts';
  import { experienceCounter } from '../../../../shared/model/listed.ts';
  import Tick from '../../../ui/Tick.svelte';
  import OccasionEffects from '../effects/OccasionEffects.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import RemoveRule from '../parts/RemoveRule.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();

  function add(on: HolderKind): void {
    editor.addAndOpen('counters', {
      id: newRuleId('counter'),
      label: 'New counter',
      on,
      ...(on === 'force' && { ledger: true }),
    });
  }
</script>

<RuleList
  list="counters"
  label="Counters"
  empty="A counter is a number that a character or {editor.aForce} keeps, such as experience or gold."
>
  {#snippet tools()}
    <button type="button" class="small" onclick={() => add('character')}>+ For each character</button>
    <button type="button" class="small" onclick={() => add('force')}>+ For each {editor.force}</button>
  {/snippet}
  {#snippet page(counter, form)}
    <section class="card stack" aria-label="The counter">
      <div class="row">
        <Words label="Name" captioned value={counter.label} onchange={(label) => form.set({ label, one: undefined })} />
        <Words label="Heading" captioned short {...form.optional('short')} />
        <RemoveRule section="counters" id={counter.id} name={counter.label} what="this counter" />
      </div>
      <div class="row">
        Each {counter.on} starts with <Whole label="Starts at" blank="0" {...form.field('start')} />
        and cannot go below <Whole label="Lowest" blank="0" {...form.field('min')} />
      </div>
      {#if editor.session.rules.counters?.some(({ id }) => id === counter.id)}
        <p class="fine">A new start is for newcomers. Those in the campaign keep what they have.</p>
      {/if}
      {#if experienceCounter(editor.rules) === counter.id && editor.rules.tracks?.[0]?.counter === counter.id}
        <p class="fine">This is experience, which a list’s types start with.</p>
      {:else if counter.on === 'character'}
        <Tick
          label="This is experience, which a list’s types start with"
          checked={experienceCounter(editor.rules) === counter.id}
          onchange={(is) => editor.set({ experience: is ? counter.id : undefined })}
        />
      {/if}
      <RuleDetails list="counters" rule={counter} except={['label', 'short', 'on', 'start', 'min', 'steps']} />
      <OccasionEffects
        label="Each time that it changes"
        steps={counter.steps}
        site={{ subject: counter.on, title: counter.label }}
        onchange={(steps) => form.set({ steps })}
      />
    </section>
  {/snippet}
</RuleList>
