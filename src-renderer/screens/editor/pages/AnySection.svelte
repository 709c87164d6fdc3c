<script lang="ts">
  import { controlsFor } from '../../../../shared/editing/derived/form.ts';
  import { newRule } from '../../../../shared/editing/derived/rules.ts';
  import { hasPageForEach, sectionSchema } from '../../../../shared/editing/derived/schemas.ts';
  import { docOf } from '../../../../shared/editing/derived/shapes.ts';
  import type { Spot } from '../../../../shared/editing/derived/spots.ts';
  import { startOf } from '../../../../shared/editing/derived/starts.ts';
  import { sectionLabel } from '../../../../shared/editing/labels.ts';
  import type { Section } from '../../../../shared/editing/sections.ts';
  import Details from '../effects/Details.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import { getEditor, type ListName, type RuleIn } from '../rules-editor.svelte.ts';

  /** A section of the rules that has no page of its own. Its forms are derived from its schema. */
  const { section }: { section: Section } = $props();
  const editor = getEditor();
  const schema = $derived(sectionSchema(section));
  const label = $derived(sectionLabel(section));
  const about = $derived(docOf(schema) ? `${docOf(schema)}.` : '');
  const value = $derived(editor.rules[section]);
  const spot: Spot = $derived({ rules: editor.rules, section, rule: value, path: [] });
  const list = $derived(section as ListName);

  const put = (next: unknown): void => editor.set({ [section]: next });
  const add = (): void =>
    editor.addAndOpen(list, newRule(editor.rules, section, newRuleId('rule')) as RuleIn<ListName>);
</script>

{#if hasPageForEach(section)}
  <RuleList {list} {label} empty="{about} There are none yet.">
    {#snippet tools()}
      {#if section !== 'markets' || editor.list(list).length === 0}
        <button type="button" class="small" onclick={add}>Add one</button>
      {/if}
    {/snippet}
    {#snippet page(rule)}
      <section class="card stack tight" aria-label="The rule" tabindex="-1">
        <div class="row spread">
          <p class="faint">{about}</p>
          <Remove what="this rule" onclick={() => editor.remove(list, rule.id)} />
        </div>
        <RuleDetails {list} {rule} />
      </section>
    {/snippet}
  </RuleList>
{:else}
  <section class="card stack tight" aria-label="The rule" tabindex="-1">
    <div class="row spread">
      <p class="faint">{about}</p>
      {#if value !== undefined}<Remove what="this rule" onclick={() => put(undefined)} />{/if}
    </div>
    {#if value === undefined}
      <div><button type="button" class="small" onclick={() => put(startOf(schema, spot))}>Add it</button></div>
    {:else}
      <Details
        controls={controlsFor(schema, { spot, label, value, onchange: put })}
        site={{ subject: 'character', title: '' }}
      />
    {/if}
  </section>
{/if}
