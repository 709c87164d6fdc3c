<script lang="ts">
  import { headcount, markName, markText, shownStats, whyOut } from '../../../shared/model/condition.ts';
  import { markReminder } from '../../../shared/model/glossary.ts';
  import { worthText } from '../../../shared/model/worth.ts';
  import { isPrompt } from '../../../shared/play/run.ts';
  import { statClass, statTitle } from '../roster/stat-look.ts';
  import Tick from '../../ui/Tick.svelte';
  import SectionView from '../wizard/SectionView.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';
  import { askedOf } from './casualty-paths.ts';
  import { isTally, type Row } from './rows.ts';

  const { wizard, row }: { wizard: BattleWizard; row: Row } = $props();
  const { character, side, fielded, fell, putOff, problem, before, casualty, after, opening, headings } = $derived(row);
  const { id, name, marks } = $derived(character);
  const rules = $derived(wizard.world.campaign.rules);
  const out = $derived(whyOut(rules, character));
  const models = $derived(headcount(rules, character));
  const stats = $derived(shownStats(rules, character));
  /** Only those who took the field have anything coming after the battle. */
  const plays = $derived(after !== undefined);
  const firstDice = $derived(opening?.shown.filter((item) => item.kind === 'dice').slice(0, 1) ?? []);
  /** The player typed how many fell, so no more dice are offered. */
  let isCounted = $state(false);
  const mayLoseMore = $derived(casualty && !casualty.waiting && !putOff && !isCounted && fell < models);
  const spare = $derived(mayLoseMore && firstDice[0] ? askedOf(firstDice[0], fell + 1) : undefined);
  const afterwards = $derived(after?.shown.filter((item) => isPrompt(item) && !isTally(item)) ?? []);
  const tallies = $derived(after?.shown.filter(isTally) ?? []);

  function count(typed: string): void {
    const fallen = parseInt(typed) || 0;
    isCounted = fallen > 0;
    wizard.setFallen(id, fallen);
  }
</script>

<div class={['line', { fallen: casualty, idle: !fielded }]} role="group" aria-label={name}>
  <label class="who">
    <input
      type="checkbox"
      aria-label="{name} played"
      checked={fielded}
      disabled={out !== undefined && !fielded}
      aria-invalid={problem !== undefined}
      onchange={(event) => wizard.setFielded(side, id, event.currentTarget.checked)}
    />
    <span>
      <span class="name">{name}</span>{#if models > 1}&nbsp;×{models}{/if}
      <span class="profile">
        {#if rules.army && rules.worth}<b>{rules.worth.label} {worthText(rules, character)}</b>{/if}
        {#each stats.some(({ value }) => value !== '-') ? stats : [] as shown (shown.stat.id)}<span>
            {shown.stat.label}<span class={statClass(shown)} title={statTitle(rules, shown)}>{shown.text}</span>
          </span>{/each}
        {#each marks.filter(({ stats, out }) => !stats && !out) as mark (mark.id)}
          <em title={markReminder(rules, mark) || markText(rules, mark)}>{markName(mark)}</em>
        {/each}
      </span>
    </span>
  </label>
  <span class="fell">
    {#if plays && models > 1}
      <input
        aria-label="How many of {name} fell"
        inputmode="numeric"
        placeholder="0"
        maxlength="3"
        value={fell || ''}
        aria-invalid={problem !== undefined}
        oninput={({ currentTarget: { value } }) => count(value)}
      />
    {:else if plays}
      <input
        type="checkbox"
        aria-label="{name} fell"
        checked={fell > 0}
        onchange={(event) => wizard.setFallen(id, Number(event.currentTarget.checked))}
      />
    {/if}
  </span>
  <!-- At each change of focus, a browser’s autofill reads every box of the form. Outside one, that is the whole page. -->
  <form class="rolls" method="dialog">
    {#if problem}<p class="problem">{problem}</p>{:else if out}<p class="faint">Cannot play. {out}</p>{/if}
    {#if before?.shown.length || before?.problems.length}
      <div class="before"><span class="caption">Before the battle</span><SectionView section={before} {wizard} /></div>
    {/if}
    {#if plays}
      <SectionView
        section={casualty ?? opening}
        shown={casualty?.shown ?? firstDice}
        dormant={!casualty}
        {spare}
        {wizard}
      />
      {#if casualty && (casualty.waiting || putOff)}
        <span class="fine">
          <Tick label="Roll later" checked={putOff} onchange={(waits) => wizard.setPutOff(id, waits)} />
        </span>
      {/if}
      <SectionView section={after} shown={afterwards} {wizard} />
      {#each tallies as { path, label, problem } (path)}
        {#if problem}<p class="problem">{label}: {problem}</p>{/if}
      {/each}
    {/if}
  </form>
  <span class="counts">
    {#each headings as heading (heading)}
      {const prompt = $derived(tallies.find(({ label }) => label === heading))}
      <span data-heading={heading}>
        {#if prompt}
          <input
            aria-label="{name}: {heading}"
            inputmode="numeric"
            maxlength="9"
            placeholder={prompt.fallback}
            value={prompt.value}
            aria-invalid={prompt.problem !== undefined}
            oninput={(event) => wizard.answer(prompt, event.currentTarget.value)}
          />
        {/if}
      </span>
    {/each}
  </span>
</div>

<style>
  .line {
    align-items: start;
    min-height: 41px;
    padding: 4px 0;
    border-bottom: 1px solid var(--rule);
    content-visibility: auto;
    contain-intrinsic-size: auto 33px;
  }

  .fallen {
    background: var(--accent-wash);
  }

  .idle .name {
    color: var(--faint);
  }

  .who {
    display: flex;
    gap: 0.25rem;
    line-height: 1.1;
    contain: paint;
  }

  .who input,
  .fell input[type='checkbox'] {
    margin-top: 8px;
  }

  .profile {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.45em;
    color: var(--faint);
    font-size: 0.8rem;
  }

  .profile > span > span {
    margin-left: 0.12em;
  }

  em {
    color: var(--ink);
  }

  input:not([type]) {
    width: 2.6rem;
    text-align: center;
  }

  .rolls {
    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    justify-content: center;
    min-height: 32px;
  }

  .before {
    padding: 0.2rem 0.5rem 0.3rem;
    border-radius: var(--radius);
    background: var(--tint);
  }

  @media (max-width: 560px) {
    .who {
      grid-column: 1 / 3;
      align-items: center;
    }

    .who input,
    .fell input[type='checkbox'] {
      margin-top: 4px;
    }

    .profile > span {
      display: none;
    }

    .fell {
      display: flex;
      gap: 0.2rem;
      align-items: center;
      justify-self: end;
    }

    .fell:has(input)::before,
    .counts > :has(input)::before {
      color: var(--faint);
      font-size: 0.72rem;
      line-height: 1;
    }

    .fell:has(input)::before {
      content: 'Fell';
    }

    .counts > :has(input)::before {
      content: attr(data-heading);
      display: block;
    }

    .rolls {
      align-self: end;
      padding-left: 4px;
    }

    .line:not(.fallen) .rolls {
      font-size: 0.8rem;
    }

    .fallen .rolls {
      grid-column: 1 / -1;
    }

    .counts {
      grid-column: 2 / -1;
      align-items: end;
    }
  }
</style>
