<script lang="ts">
  import { signed } from '../../../shared/base/words.ts';
  import type { Dice } from '../../../shared/dice/dice.ts';
  import { percentagesOf } from '../../../shared/rules/odds.ts';
  import type { RollPrompt } from '../../../shared/rules/prompts.ts';
  import OddsTable from '../rules/OddsTable.svelte';
  import Popover from '../../ui/Popover.svelte';
  import Die from './Die.svelte';
  import QuestionView from './QuestionView.svelte';
  import type { Wizard } from './wizard.svelte.ts';

  interface Props {
    prompt: RollPrompt;
    wizard: Wizard;
    /** Whose section it is in. */
    owner?: string;
    /** Only its dice show, for someone who has not been marked a casualty. */
    dormant?: boolean;
    /** What dormant dice are for. */
    hint?: string;
    /** What follows it says what the row does, so the row's own text is left out. */
    terse?: boolean;
  }
  const { prompt, wizard, owner, dormant = false, hint, terse = false }: Props = $props();
  const { faces, sides, layout, outcome, rejected, modifiers } = $derived(prompt);
  const name = $derived([prompt.who ?? owner, prompt.label, hint].filter(Boolean).join(', '));
  const KEPT: Partial<Record<Dice['read'], string>> = {
    lowest: 'the lowest die counts',
    highest: 'the highest die counts',
  };
  const caption = $derived(
    [prompt.label, layout && KEPT[layout.dice.read], layout?.modifier && signed(layout.modifier)]
      .filter(Boolean)
      .join(', '),
  );
  let refused = $state<string>();

  function type(die: number, face: number): void {
    refused = undefined;
    wizard.answer(prompt, faces.with(die, face));
  }

  function throwDice(): Promise<void> {
    refused = undefined;
    return wizard.throwFor(prompt, sides);
  }
</script>

<div class="roll" data-waiting={(prompt.waiting && !dormant) || undefined}>
  <span class="dice">
    {#each sides as size, die (die)}
      <Die
        label={sides.length > 1 ? `${name}, die ${die + 1}` : name}
        sides={size}
        face={faces[die] ?? 0}
        onchange={(face) => type(die, face)}
        onrefuse={(message) => (refused = message)}
        onthrow={throwDice}
      />
    {/each}
  </span>
  {#if hint}<span class="fine">{hint}</span>{/if}
  {#if !dormant}
    <span class="result" aria-live="polite">
      <span class="caption">
        {prompt.who ? `${prompt.who}: ` : ''}{caption}
      </span>
      {#if outcome}
        <span>
          <strong class={{ rejected }}>
            <span class={{ titled: outcome.title }}>{outcome.total}</span>
            {outcome.title}
          </strong>
          <span class="fine">
            {#if rejected}{rejected}: roll again.{:else if !terse}{outcome.text}{/if}
          </span>
        </span>
      {/if}
    </span>
    <span class="tools">
      <button type="button" class="small quiet" aria-label="Roll for {name}" onclick={throwDice}>Roll</button>
      {#if layout}
        <Popover label="Table" describe="Table for {name}" class="small quiet">
          <OddsTable {layout} onpick={({ example }) => example && wizard.answer(prompt, example)} />
        </Popover>
      {/if}
    </span>
  {/if}
  {#if refused ?? prompt.problem}<span class="problem" role="alert">{refused ?? prompt.problem}</span>{/if}
</div>
{#if !dormant && layout && modifiers.length > 0}
  <div class="modifiers">
    {#each modifiers as modifier (modifier.path)}{#if modifier.kind !== 'dice'}<QuestionView
          prompt={modifier}
          {wizard}
        />{/if}{/each}
    {#if !outcome || rejected}<p class="odds fine">
        {#each percentagesOf(layout) as [title, percent] (title)}
          <span class={{ none: percent === 0 }}>{title} <b>{percent}%</b></span>
        {/each}
      </p>{/if}
  </div>
{/if}

<style>
  .roll {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.6rem;
    align-items: center;
  }

  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .result {
    display: flex;
    flex: 1 1 8rem;
    flex-direction: column;
    line-height: 1.15;
  }

  /* Or a 1 that gives +1 would read as a sum. */
  .titled::after {
    content: ' ·';
    content: ' ·' / '';
    color: var(--faint);
  }

  .rejected,
  .none {
    text-decoration: line-through;
  }

  .tools {
    display: flex;
  }

  @media (max-width: 560px) {
    .result {
      flex-basis: 5rem;
    }

    .tools {
      flex-direction: column;
    }

    .tools > :global(button.small.quiet) {
      min-height: 28px;
    }
  }

  .modifiers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.8rem;
    padding-left: 0.6rem;
    border-left: 2px solid var(--rule);
  }

  .odds {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    gap: 0 0.7em;
    font-size: 0.8rem;
  }
</style>
