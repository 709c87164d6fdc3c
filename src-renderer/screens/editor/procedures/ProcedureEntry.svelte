<script lang="ts">
  import { series } from '../../../../shared/base/words.ts';
  import { nameOf } from '../../../../shared/editing/controls.ts';
  import { forRoles, gateOf } from '../../../../shared/editing/wiring.ts';
  import { labelIn } from '../../../../shared/model/attributes.ts';
  import type { Procedure } from '../../../../shared/model/rule-set.ts';
  import { inWords } from '../../../../shared/rules/in-words.ts';
  import { optionsOf } from '../../../ui/options.ts';
  import Tick from '../../../ui/Tick.svelte';
  import Ticks from '../../../ui/Ticks.svelte';
  import ConditionForm from '../effects/ConditionForm.svelte';
  import Effects from '../effects/Effects.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import Desk from '../parts/Desk.svelte';
  import Remove from '../parts/Remove.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import Rulebook from './Rulebook.svelte';

  interface Props {
    procedure: Procedure;
    /** It shows its forms. */
    isOpen: boolean;
    ontoggle: () => void;
    /** Left out for the first of its moment. */
    onmoveup?: () => void;
  }
  const { procedure, isOpen, ontoggle, onmoveup }: Props = $props();
  const editor = getEditor();
  const { rules } = $derived(editor);
  const { id, for: subject = 'character', steps } = $derived(procedure);
  const name = $derived(nameOf(procedure) ?? '');
  const { roles, rest } = $derived(
    subject === 'character' ? gateOf(rules, procedure.when) : { roles: [], rest: procedure.when },
  );
  const hasRoles = $derived(subject === 'character' && rules.roles.length > 1);
  const whom = $derived.by(() => {
    if (subject !== 'character') return `Once for each ${subject === 'force' ? editor.force : subject}`;
    const some = roles.map((role) => labelIn(rules.roles, role).toLowerCase());
    return `For each ${roles.length < rules.roles.length ? series(some, 'or') || 'of no role' : 'character'}`;
  });
  let isTrying = $state(false);

  const form = $derived(editor.form('procedures', procedure));
  const gate = (when: string | undefined): void =>
    form.set({ when: hasRoles ? forRoles(rules, { ...procedure, when }, roles).when : when });
</script>

<article class="divided" aria-label={name}>
  <Desk tried={isTrying ? procedure : undefined}>
    <div class="stack tight">
      <div class="row">
        <h3>{name}</h3>
        <span class="faint">{whom}{rest ? `, if ${inWords(rules, rest, 'condition')}` : ''}</span>
        <button type="button" class="small quiet" aria-expanded={isTrying} onclick={() => (isTrying = !isTrying)}>
          Try it
        </button>
        <button type="button" class="small" aria-expanded={isOpen} onclick={ontoggle}>
          {isOpen ? 'Done' : 'Edit'}
        </button>
      </div>
      {#if isOpen}
        <div class="row">
          <Words label="Its heading" {...form.optional('name')} />
          {#if hasRoles}
            <Ticks
              label="Whom it is for"
              options={optionsOf(rules.roles)}
              value={roles}
              onchange={(next) => form.set({ when: forRoles(rules, procedure, next).when })}
            />
          {/if}
          {#if onmoveup}<button type="button" class="small quiet" onclick={onmoveup}>↑ Run it earlier</button>{/if}
          <Remove what="this rule" onclick={() => editor.remove('procedures', id)} />
        </div>
        <div class="row">
          <Tick
            label={rest ? 'Only if' : 'Only if…'}
            checked={rest !== undefined}
            onchange={(on) => gate(on ? 'true' : undefined)}
          />
          {#if rest}<ConditionForm source={rest} site={{ subject }} onchange={gate} />{/if}
        </div>
        <Effects label="Effects" {steps} site={{ subject, title: '' }} onchange={(steps) => form.set({ steps })} />
        {#if !procedure.on}<RuleDetails
            list="procedures"
            rule={procedure}
            except={['name', 'on', 'when', 'steps']}
          />{/if}
      {:else}
        <Rulebook {steps} />
      {/if}
    </div>
  </Desk>
</article>

<style>
  .faint {
    flex: 1 1 12rem;
  }
</style>
