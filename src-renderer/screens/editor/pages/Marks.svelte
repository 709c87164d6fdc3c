<script lang="ts">
  import { clockLabels } from '../../../../shared/editing/controls.ts';
  import { withMarkLabel } from '../../../../shared/editing/renames.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsFrom } from '../../../ui/options.ts';
  import Tick from '../../../ui/Tick.svelte';
  import OccasionEffects from '../effects/OccasionEffects.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import StatShifts from '../parts/StatShifts.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const MOMENTS = [
    ['gained', 'Each time that it is gained'],
    ['before', 'Before each battle that the character is picked for'],
    ['after', 'After each battle fought with it'],
  ] as const;

  const editor = getEditor();

  function add(): void {
    editor.addAndOpen('marks', { id: newRuleId('mark'), label: 'New trait' });
  }
</script>

<RuleList
  list="marks"
  label="Marks"
  empty="A mark is anything that stays on a character: an injury, a trait or a skill. Those that tables give are listed here."
>
  {#snippet tools()}<button type="button" class="small" onclick={add}>Add a mark</button>{/snippet}
  {#snippet page(mark, form)}
    {const { lasts } = $derived(mark)}
    <section class="card stack tight" aria-label="The mark">
      <div class="row">
        <Words
          label="Name"
          captioned
          value={mark.label}
          onchange={(label) => editor.become(withMarkLabel(editor.rules, mark.id, label))}
        />
        <Remove what="this mark" onclick={() => editor.remove('marks', mark.id)} />
      </div>
      <Words label="What it does in a game" type="prose" captioned {...form.optional('text')} />
      <div class="row"><StatShifts stats={mark.stats ?? {}} onchange={(stats) => form.set({ stats })} /></div>
      <div class="row">
        It lasts
        <Choice
          label="How long"
          options={optionsFrom(clockLabels(editor.rules))}
          value={lasts?.clock ?? 'always'}
          onchange={(clock) =>
            form.set({ lasts: clock === 'always' ? undefined : { clock, count: lasts?.count ?? 1 } })}
        />
        {#if lasts}<Whole
            label="How many"
            min={1}
            value={lasts.count}
            onchange={(count: number) => form.set({ lasts: { ...lasts, count } })}
          />{/if}
        <Tick label="A character can have it more than once" {...form.tick('stacks')} />
      </div>
      <RuleDetails
        list="marks"
        rule={mark}
        except={['label', 'text', 'stats', 'lasts', 'stacks', 'gained', 'before', 'after']}
      />
      {#each MOMENTS as [moment, label] (moment)}
        <OccasionEffects
          {label}
          steps={mark[moment]}
          site={{ subject: 'character', title: mark.label }}
          onchange={(steps) => form.set({ [moment]: steps })}
        />
      {/each}
      <p class="fine">Whoever has it already keeps its name, stats and duration as they were.</p>
    </section>
  {/snippet}
</RuleList>
