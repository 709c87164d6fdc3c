<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { withoutEntry } from '../../../../shared/editing/lists/removing.ts';
  import Tick from '../../../ui/Tick.svelte';
  import Tool from '../../../ui/Tool.svelte';
  import EveryDetail from '../effects/EveryDetail.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Restrictions from './Restrictions.svelte';

  const editor = getEditor();
  let opened = $state<Id>();

  function add(): void {
    editor.addAndOpen('skillLists', { id: newRuleId('skill'), name: 'New skill list', skills: [] });
  }
</script>

<RuleList
  list="skillLists"
  label="Skill lists"
  empty="An advance offers the skills and spells on a type’s skill lists."
>
  {#snippet tools()}<button type="button" class="small" onclick={add}>Add one</button>{/snippet}
  {#snippet page({ id, spells, skills }, form)}
    <section class="card stack tight" aria-label="The skill list" tabindex="-1">
      <div class="row">
        <Words label="The skill list’s name" {...form.field('name')} />
        <Tick label="These are spells, learned by a die" {...form.tick('spells')} />
        <Remove what="this skill list" onclick={() => editor.set(withoutEntry(editor.rules, 'skillLists', id))} />
      </div>
      {#each skills as skill, at (skill.id)}
        {const skillForm = $derived(formAt(skills, at, (skills) => form.set({ skills })))}
        <div class="row">
          <Words label="Name {at + 1}" {...skillForm.field('name')} />
          <Words label="Reminder for {skill.name}" placeholder="A reminder" {...skillForm.optional('text')} />
          {#if spells}
            <Whole label="Difficulty of {skill.name}" min={0} blank="Auto" {...skillForm.field('difficulty')} />
          {:else}
            <Tool
              label="Who may take {skill.name}"
              aria-expanded={opened === skill.id}
              onclick={() => (opened = opened === skill.id ? undefined : skill.id)}
            >
              Who
            </Tool>
          {/if}
          <Remove what={skill.name} onclick={() => form.set({ skills: skills.toSpliced(at, 1) })} />
        </div>
        {#if opened === skill.id}<Restrictions entry={skill} onchange={skillForm.set} />{/if}
      {/each}
      <span>
        <button
          type="button"
          class="small"
          onclick={() => form.set({ skills: [...skills, { id: newRuleId('skill'), name: '' }] })}
        >
          Add a {spells ? 'spell' : 'skill'}
        </button>
      </span>
      <EveryDetail list="skillLists" {id} except={['name', 'spells']} />
    </section>
  {/snippet}
</RuleList>
