<script lang="ts">
  import { forRoles, gateOf } from '../../../../shared/editing/wiring.ts';
  import type { Moment, Procedure } from '../../../../shared/model/rule-set.ts';
  import { inWords } from '../../../../shared/rules/in-words.ts';
  import type { MenuItem } from '../../../ui/menu-item.ts';
  import Menu from '../../../ui/Menu.svelte';
  import Effects from '../effects/Effects.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Remove from '../parts/Remove.svelte';
  import RoleTicks from '../parts/RoleTicks.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const { rules } = $derived(editor);
  const MOMENTS: Record<Moment, string> = $derived({
    beforeBattle: 'Before a battle',
    casualty: 'For each casualty',
    afterBattle: 'After a battle',
    recruit: 'When a newcomer is recruited',
    join: `When anyone joins ${editor.aForce}`,
    periodEnd: `When a ${rules.period.toLowerCase()} ends`,
    deal: 'When places are dealt',
  });
  const SUBJECTS = {
    character: 'For each character',
    force: `Once for each ${editor.force}`,
    player: 'Once for each player',
  };

  function add(on: Moment, subject: 'character' | 'force'): void {
    editor.add('procedures', { id: newRuleId(on), on, for: subject, steps: [] });
  }

  function offers(on: Moment): MenuItem[] {
    if (on === 'deal') return [{ label: SUBJECTS.force, perform: () => add(on, 'force') }];
    const subjects = ['casualty', 'recruit', 'join'].includes(on)
      ? (['character'] as const)
      : (['character', 'force'] as const);
    return subjects.map((subject) => ({ label: SUBJECTS[subject], perform: () => add(on, subject) }));
  }
</script>

{#each Object.entries(MOMENTS) as [on, heading] (on)}
  <section class="card stack tight" aria-label={heading} tabindex="-1">
    <div class="row spread">
      <h2>{heading}</h2>
      <Menu label="Add a rule" class="small" items={() => offers(on as Moment)} />
    </div>
    {#each rules.procedures.filter((procedure) => procedure.on === on) as procedure, index (index)}
      {const { id, for: subject = 'character', steps } = $derived(procedure)}
      {const { roles, rest } = $derived(gateOf(rules, procedure.when))}
      {const set = (changes: Partial<Procedure>) => editor.amend('procedures', id, changes)}
      <div class="row">
        {#if subject === 'character' && rules.roles.length > 1}
          <RoleTicks
            label="Whom it is for"
            {roles}
            onchange={(next) => set({ when: forRoles(rules, procedure, next).when })}
          />
        {:else}
          {SUBJECTS[subject]}
        {/if}
        {#if rest}<span class="faint">if {inWords(rules, rest, 'condition')}</span>{/if}
        <Remove what="this rule" onclick={() => editor.remove('procedures', id)} />
      </div>
      <Effects
        label="{heading}, rule {index + 1}"
        {steps}
        site={{ subject, title: '' }}
        onchange={(steps) => set({ steps })}
      />
    {/each}
  </section>
{/each}
