<script lang="ts">
  import { amended, unlessEmpty } from '../../../../shared/editing/amending.ts';
  import { writeCondition } from '../../../../shared/editing/conditions.ts';
  import type { EffectSite } from '../../../../shared/editing/controls.ts';
  import type { Row } from '../../../../shared/model/table.ts';
  import Tick from '../../../ui/Tick.svelte';
  import { RuleForm } from '../rule-form.ts';
  import ConditionForm from './ConditionForm.svelte';
  import type { EffectsSnippet } from './nesting.ts';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  interface Props {
    row: Row;
    site: EffectSite;
    effects: EffectsSnippet;
    form: RuleForm<Row>;
  }
  const { row, site, effects, form }: Props = $props();
  const editor = getEditor();
  const { reroll } = $derived(row);

  /** The usual reason is that the character has the row's own trait already. */
  function usualReroll(): Row['reroll'] {
    const [mark] = (row.steps ?? []).flatMap((step) => (step.do === 'mark' && step.mark) || []);
    return mark
      ? { when: writeCondition({ kind: 'mark', mark, least: 1 }), because: 'Nobody can have this again' }
      : {
          when: writeCondition({ kind: 'role', roles: [editor.rules.roles[0].id] }),
          because: 'It does not apply to this character',
        };
  }
</script>

<Words label="Its wording, for the players" type="prose" captioned {...form.optional('text')} />
{@render effects({
  label: 'Effects',
  steps: row.steps,
  site,
  onchange: (steps) => form.set({ steps: unlessEmpty(steps) }),
})}
<div class="row">
  <Tick
    label={reroll ? 'Roll again if' : 'Roll again if…'}
    checked={reroll !== undefined}
    onchange={(on) => form.set({ reroll: on ? usualReroll() : undefined })}
  />
  {#if reroll}
    {const rerollForm = $derived(new RuleForm(reroll, (changes) => form.set({ reroll: amended(reroll, changes) })))}
    <ConditionForm source={reroll.when} {site} rolled onchange={(when) => rerollForm.set({ when })} />
    <Words label="Why" type="template" {...rerollForm.field('because')} />
    <Tick label="The player may keep it" {...rerollForm.tick('optional')} />
    <Tick label="Take the next lower row instead" {...rerollForm.tick('slides')} />
  {/if}
</div>
