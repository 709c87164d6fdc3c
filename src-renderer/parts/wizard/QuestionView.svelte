<script lang="ts">
  import { tick } from 'svelte';
  import type { Input } from '../../../shared/rules/inputs.ts';
  import type { Prompt, RollPrompt } from '../../../shared/rules/prompts.ts';
  import { isPhone } from '../../session/host.ts';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { focusOnward, moveOnAtEnter } from './focus.ts';
  import GroupedChoice from './GroupedChoice.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  const MOST_BUTTONS = 7;

  const { prompt, wizard }: { prompt: Exclude<Prompt, RollPrompt>; wizard: Wizard } = $props();
  const id = $props.id();
  const label = $derived(prompt.who ? `${prompt.who}: ${prompt.label}` : prompt.label);
  let element: HTMLElement;

  async function choose(input: Input): Promise<void> {
    const { waiting } = prompt;
    wizard.answer(prompt, input);
    await tick();
    if (waiting && element) focusOnward(element);
  }

  const negated = (typed: string): string => (/^[-−]/.test(typed) ? typed.slice(1) : `-${typed.replace('+', '')}`);

  /** After a click, the dice that it calls for can be typed at once. Keys stay here, to pick the next die. */
  async function toggle(kept: number[], die: number, isClick: boolean): Promise<void> {
    wizard.answer(prompt, kept.includes(die) ? kept.filter((other) => other !== die) : [...kept, die]);
    await tick();
    if (isClick && !isPhone && element) focusOnward(element);
  }
</script>

<div class="question" bind:this={element} data-waiting={prompt.waiting || undefined}>
  {#if prompt.kind === 'tick' && prompt.override}
    <div class="notice row answer">
      <span>{label}</span>
      {#if !isPhone}
        <Tick label="Go ahead anyway" checked={prompt.value} onchange={choose} />
      {:else}<span class="fine">
          {prompt.value ? 'The organiser has allowed it.' : 'Only the organiser can allow this, on the laptop.'}
        </span>{/if}
    </div>
  {:else if prompt.kind === 'tick'}
    <Tick {label} checked={prompt.value} onchange={choose} />
  {:else if prompt.kind === 'choice'}
    {const { options, value, lots } = $derived(prompt)}
    <span class="ask" {id}>{label}</span>
    <span class="answer">
      {#if options.some(({ group }) => group)}
        <GroupedChoice {label} {options} {value} onchange={choose} />
      {:else if options.length <= MOST_BUTTONS}
        <Switch {label} {options} {value} onchange={choose} />
      {:else}
        <select
          aria-labelledby={id}
          value={value ?? '?'}
          onchange={(event) => wizard.answer(prompt, event.currentTarget.value)}
        >
          <option value="?" disabled>Choose…</option>
          {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
        </select>
      {/if}
      {#if lots}
        <button
          type="button"
          class="small quiet"
          onclick={() => wizard.throwFor(prompt, [lots.length], ([face = 1]) => lots[face - 1] ?? '')}
        >
          Let the app pick
        </button>
      {/if}
    </span>
  {:else if prompt.kind === 'keep'}
    {const { faces, kept } = $derived(prompt)}
    <span class="ask" {id}>{label}</span>
    <span class="answer" role="group" aria-labelledby={id}>
      {#each faces as face, die (die)}
        <button type="button" aria-pressed={kept.includes(die)} onclick={({ detail }) => toggle(kept, die, detail > 0)}>
          {face}
        </button>
      {/each}
    </span>
  {:else}
    <label class="ask" for={id}>{label}</label>
    <span class="answer">
      <!-- An iPhone's number pad has no minus. -->
      {#if isPhone && prompt.mayBeNegative}
        <button type="button" aria-label="Change the sign" onclick={() => wizard.answer(prompt, negated(prompt.value))}>
          ±
        </button>
      {/if}
      <input
        {id}
        class={prompt.kind}
        inputmode={prompt.kind === 'number' ? 'numeric' : 'text'}
        autocomplete="off"
        maxlength="1000"
        list={prompt.suggestions && `${id}-list`}
        value={prompt.value}
        placeholder={prompt.fallback}
        aria-invalid={prompt.problem !== undefined}
        oninput={(event) => wizard.answer(prompt, event.currentTarget.value)}
        onkeydown={moveOnAtEnter}
      />
      {#if prompt.suggestions}
        <datalist id="{id}-list">
          {#each prompt.suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
        </datalist>
      {/if}
    </span>
  {/if}
  {#if prompt.problem}<span class="problem" role="alert">{prompt.problem}</span>{/if}
  {#if prompt.help}<span class="fine">{prompt.help}</span>{/if}
</div>

<style>
  .question,
  .answer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.5rem;
    align-items: center;
    max-width: 100%;
  }

  .ask {
    min-width: 1.6rem;
    font-size: 0.93rem;
  }

  [data-waiting] > .ask {
    font-weight: 600;
  }

  .number {
    width: 4.5rem;
  }

  .text {
    width: 16rem;
  }
</style>
