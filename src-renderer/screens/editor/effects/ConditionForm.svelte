<script lang="ts">
  import { ownerOf, readCondition, writeCondition, type Condition } from '../../../../shared/editing/conditions.ts';
  import { namedConditions } from '../../../../shared/editing/expressions.ts';
  import type { Counter, Setting } from '../../../../shared/model/rule-set.ts';
  import { inWords } from '../../../../shared/rules/in-words.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsFrom, optionsOf } from '../../../ui/options.ts';
  import RoleTicks from '../parts/RoleTicks.svelte';
  import Whole from '../parts/Whole.svelte';
  import Words from '../parts/Words.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';

  const { source, onchange }: { source: string; onchange: (source: string) => void } = $props();
  const editor = getEditor();
  const { roles, marks = [], counters = [], settings = [] } = $derived(editor.rules);
  const condition = $derived(readCondition(source, editor.rules));
  const named = $derived(namedConditions(editor.rules));

  const onCounter = (counter: Counter, least = 1): Condition => ({
    kind: 'counter',
    owner: ownerOf(counter),
    counter: counter.id,
    least,
  });
  const onSetting = (setting: Setting): Condition => ({
    kind: 'setting',
    setting: setting.id,
    value: setting.options[0].value,
  });

  const KINDS = {
    result: 'the battle was',
    role: 'the role is',
    type: 'the type is',
    mark: 'the character has',
    counter: 'the counter',
    setting: 'the setting',
    named: 'the expression',
  };
  const starts: Record<Condition['kind'], Condition | undefined> = $derived({
    result: { kind: 'result', result: 'loss' },
    role: { kind: 'role', roles: [roles[0].id] },
    type: { kind: 'type', type: '' },
    mark: marks[0] && { kind: 'mark', mark: marks[0].id, least: 1 },
    counter: counters[0] && onCounter(counters[0]),
    setting: settings[0] && onSetting(settings[0]),
    named: named[0] && { kind: 'named', expression: named[0].id },
  });

  function set(next: Condition | undefined): void {
    if (next?.kind === 'mark' && next.least > 1) editor.provide((provisions) => provisions.letStack(next.mark));
    if (next) onchange(writeCondition(next));
  }

  function chooseCounter(chosen: string, least: number): void {
    const counter = counters.find(({ id }) => id === chosen);
    set(counter && onCounter(counter, least));
  }

  function chooseSetting(chosen: string): void {
    const setting = settings.find(({ id }) => id === chosen);
    set(setting && onSetting(setting));
  }
</script>

{#if !condition}
  <span>{inWords(editor.rules, source, 'condition')}</span>
{:else}
  <Choice
    label="Condition"
    options={optionsFrom(KINDS).filter(({ value }) => starts[value] ?? value === condition.kind)}
    value={condition.kind}
    onchange={(kind) => set(starts[kind])}
  />
  {#if condition.kind === 'result'}
    <Choice
      label="Result"
      options={optionsFrom({ win: 'won', draw: 'drawn', loss: 'lost' })}
      value={condition.result}
      onchange={(result) => set({ ...condition, result })}
    />
  {:else if condition.kind === 'role'}
    <RoleTicks
      label="Roles"
      roles={condition.roles}
      onchange={(roles) => roles.length > 0 && set({ ...condition, roles })}
    />
  {:else if condition.kind === 'type'}
    <Words
      label="Type"
      placeholder="As on the roster"
      value={condition.type}
      onchange={(type) => set({ ...condition, type })}
    />
  {:else if condition.kind === 'named'}
    <Choice
      label="Expression"
      options={optionsOf(named)}
      value={condition.expression}
      onchange={(expression) => set({ ...condition, expression })}
    />
    holds
  {:else if condition.kind === 'mark'}
    <Choice
      label="Trait"
      options={optionsOf(marks)}
      value={condition.mark}
      onchange={(mark) => set({ ...condition, mark })}
    />
    at least <Whole
      label="Times"
      min={1}
      value={condition.least}
      onchange={(least: number) => set({ ...condition, least })}
    />
    {condition.least === 1 ? 'time' : 'times'}
  {:else if condition.kind === 'counter'}
    <Choice
      label="Counter"
      options={optionsOf(counters)}
      value={condition.counter}
      onchange={(id) => chooseCounter(id, condition.least)}
    />
    is at least <Whole
      label="At least"
      min={0}
      value={condition.least}
      onchange={(least: number) => set({ ...condition, least })}
    />
  {:else}
    <Choice label="Setting" options={optionsOf(settings)} value={condition.setting} onchange={chooseSetting} />
    is
    <Choice
      label="Option"
      options={settings.find(({ id }) => id === condition.setting)?.options ?? []}
      value={condition.value}
      onchange={(value) => set({ ...condition, value })}
    />
  {/if}
{/if}
