<script lang="ts">
  import { capitalised } from '../../../../shared/base/words.ts';
  import { unlessEmpty } from '../../../../shared/editing/amending.ts';
  import { callOf, newExpression, withParameter } from '../../../../shared/editing/expressions.ts';
  import { MAX_PARAMETERS, type NamedExpression } from '../../../../shared/model/named-expression.ts';
  import { inWords } from '../../../../shared/rules/in-words.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsFrom } from '../../../ui/options.ts';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import Words from '../parts/Words.svelte';
  import { formAt } from '../rule-form.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();
  const TYPES = { int: 'a number', string: 'text', bool: 'yes or no', Character: 'a character', Force: editor.aForce };

  let name = $state('');
  let parameter = $state('');

  function add(): void {
    if (!name.trim()) return;
    editor.addAndOpen('expressions', newExpression(editor.rules, name));
    name = '';
  }

  function addParameter(expression: NamedExpression): void {
    if (parameter.trim()) editor.amend('expressions', expression.id, withParameter(expression, parameter));
    parameter = '';
  }
</script>

<RuleList
  list="expressions"
  label="Expressions"
  empty="A named expression is a condition or a sum that the forms cannot build. Write it once here, and any condition or amount can use it."
>
  {#snippet tools()}
    <form class="stack tight" onsubmit={add}>
      <Words label="A new one’s name" value={name} onchange={(text) => (name = text)} />
      <button class="small">Add an expression</button>
    </form>
  {/snippet}
  {#snippet page(expression, form)}
    {const { id, takes = [], value } = $derived(expression)}
    {const names = $derived(takes.map(({ name }) => name))}
    <section class="card stack tight" aria-label="The expression" tabindex="-1">
      <div class="row spread">
        <h2><code>{callOf(expression)}</code></h2>
        <Remove what="this expression" onclick={() => editor.remove('expressions', id)} />
      </div>
      <Words label="What it works out" type="expression" captioned {...form.field('value')} />
      {#if value}<p class="faint">{capitalised(inWords(editor.rules, value, 'value'))}.</p>{/if}
      {#each takes as taken, at (at)}
        {const takenForm = $derived(formAt(takes, at, (takes) => form.set({ takes })))}
        <div class="row">
          <code>{taken.name}</code> is
          <Choice label="What {taken.name} is" options={optionsFrom(TYPES)} {...takenForm.field('type')} />
          <Remove what={taken.name} onclick={() => form.set({ takes: unlessEmpty(takes.toSpliced(at, 1)) })} />
        </div>
      {/each}
      {#if takes.length < MAX_PARAMETERS}
        <form class="row" onsubmit={() => addParameter(expression)}>
          <Words label="A parameter’s name" value={parameter} onchange={(text) => (parameter = text)} />
          <button class="small">Add a parameter</button>
        </form>
      {/if}
      <Words
        label="What sentences say in its place"
        type="template"
        captioned
        offered={names}
        {...form.optional('words')}
      />
      <Words
        label="And where it must not hold"
        type="template"
        captioned
        offered={names}
        {...form.optional('opposite')}
      />
      {#if names[0]}<p class="fine">
          There, [{inWords(editor.rules, names[0], 'value')}] stands for the parameter.
        </p>{/if}
      <RuleDetails list="expressions" rule={expression} except={['id', 'value', 'takes', 'words', 'opposite']} />
    </section>
  {/snippet}
</RuleList>

<style>
  code {
    font-variant: normal;
  }
</style>
