<script lang="ts">
  import { vocabularyAt } from '../../../../shared/editing/derived/uses.ts';
  import { paying, priceIn, type Price } from '../../../../shared/editing/prices.ts';
  import type { HolderKind } from '../../../../shared/model/holders.ts';
  import Tick from '../../../ui/Tick.svelte';
  import ConditionForm from '../effects/ConditionForm.svelte';
  import Effects from '../effects/Effects.svelte';
  import RuleDetails from '../effects/RuleDetails.svelte';
  import { newRuleId } from '../new-rule-id.ts';
  import Desk from '../parts/Desk.svelte';
  import Formula from '../parts/Formula.svelte';
  import Remove from '../parts/Remove.svelte';
  import RuleList from '../parts/RuleList.svelte';
  import RulePicker from '../parts/RulePicker.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const editor = getEditor();

  function add(subject: HolderKind): void {
    editor.addAndOpen('actions', { id: newRuleId('button'), label: 'New button', for: subject, steps: [] });
  }

  const usualPrice = (): Price => ({ counter: editor.provide((provisions) => provisions.ensurePurse()), amount: '1' });
</script>

<RuleList
  list="actions"
  label="Buttons"
  empty="A button is something that a player can do between battles, such as spend 1 point to heal a scar. It shows on the page of each character or {editor.force} that it is for."
>
  {#snippet tools()}
    <button type="button" class="small" onclick={() => add('character')}>+ For a character</button>
    <button type="button" class="small" onclick={() => add('force')}>+ For {editor.aForce}</button>
  {/snippet}
  {#snippet page(action, form)}
    {const { label, when, for: subject = 'character' } = $derived(action)}
    {const price = $derived(priceIn(action.steps))}
    {const payment = $derived(action.steps.slice(0, price ? 1 : 0))}
    {const steps = $derived(action.steps.slice(payment.length))}
    {const charge = (next?: Price) => form.set({ steps: [...(next ? [paying(next)] : []), ...steps] })}
    <Desk tried={action}>
      <section class="card stack tight" aria-label="The button">
        <div class="row">
          <Words label="What it says" captioned {...form.field('label')} />
          <Remove what="this button" onclick={() => editor.remove('actions', action.id)} />
        </div>
        <div class="row" role="group" aria-label="Its cost">
          <Tick
            label={price ? 'It costs' : 'It costs…'}
            checked={price !== undefined}
            onchange={(on) => charge(on ? usualPrice() : undefined)}
          />
          {#if price}
            <RulePicker
              label="Paid in"
              list="counters"
              value={price.counter}
              onchange={(counter) => charge({ ...price, counter })}
            />
            <Formula
              label="The cost"
              value={price.amount}
              vocabulary={vocabularyAt(editor.rules, { subject })}
              wanted={['int']}
              onchange={(amount) => charge({ ...price, amount })}
            />
          {/if}
        </div>
        <div class="row" role="group" aria-label="When it is offered">
          <Tick
            label={when ? 'Offered only if' : 'Offered only if…'}
            checked={when !== undefined}
            onchange={(on) => form.set({ when: on ? 'true' : undefined })}
          />
          {#if when}<ConditionForm source={when} site={{ subject }} onchange={(when) => form.set({ when })} />{/if}
        </div>
        <h2 class="caption">When it is pressed</h2>
        <Effects
          label="When it is pressed"
          {steps}
          site={{ subject, title: label }}
          onchange={(next) => form.set({ steps: [...payment, ...next] })}
        />
        <RuleDetails list="actions" rule={action} except={['label', 'when', 'steps']} />
      </section>
    </Desk>
  {/snippet}
</RuleList>
