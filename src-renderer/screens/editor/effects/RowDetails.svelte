<script lang="ts">
  import { amended, unlessEmpty } from '../../../../shared/editing/amending.ts';
  import { writeCondition } from '../../../../shared/editing/conditions.ts';
  import type { EffectSite } from '../../../../shared/editing/controls.ts';
  import type { Row } from '../../../../shared/model/table.ts';
  import Tick from '../../../ui/Tick.svelte';
  import ConditionForm from './ConditionForm.svelte';
  import type { EffectsSnippet } from './nesting.ts';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  interface Props {
    row: Row;
    site: EffectSite;
    effects: EffectsSnippet;
    set: (changes: Partial<Row>) => void;
  }
  const { row, site, effects, set }: Props = $props();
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

<Words
  label="Its wording, for the players"
  type="prose"
  captioned
  value={row.text}
  onchange={(text) => set({ text: text || undefined })}
/>
{@render effects({
  label: 'Effects',
  steps: row.steps,
  site,
  onchange: (steps) => set({ steps: unlessEmpty(steps) }),
})}
<div class="row">
  <Tick
    label={reroll ? 'Roll again if' : 'Roll again if…'}
    checked={reroll !== undefined}
    onchange={(on) => set({ reroll: on ? usualReroll() : undefined })}
  />
  {#if reroll}
    <ConditionForm source={reroll.when} {site} rolled onchange={(when) => set({ reroll: { ...reroll, when } })} />
    <Words
      label="Why"
      type="template"
      value={reroll.because}
      onchange={(because) => set({ reroll: { ...reroll, because } })}
    />
    <Tick
      label="The player may keep it"
      checked={reroll.optional ?? false}
      onchange={(on) => set({ reroll: amended(reroll, { optional: on || undefined }) })}
    />
    <Tick
      label="Take the next lower row instead"
      checked={reroll.slides ?? false}
      onchange={(on) => set({ reroll: amended(reroll, { slides: on || undefined }) })}
    />
  {/if}
</div>
