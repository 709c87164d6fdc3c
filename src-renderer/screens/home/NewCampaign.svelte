<script lang="ts">
  import { asTyped, readName } from '../../../shared/base/typed.ts';
  import { series } from '../../../shared/base/words.ts';
  import { blankRules } from '../../../shared/editing/blank.ts';
  import { readRulesFile } from '../../../shared/journal/rules-file.ts';
  import type { RuleSet } from '../../../shared/model/rule-set.ts';
  import { problemText } from '../../../shared/rules/checker.ts';
  import { namelessIn, withEveryName } from '../../../shared/rules/nameless.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { pathTo, route } from '../../session/route.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { USUAL_SCORING } from '../../../shared/model/results.ts';
  import ScoringFields, { scoringFrom, type TypedScoring } from '../../parts/scores/ScoringFields.svelte';
  import SettingChoice from '../../parts/rules/SettingChoice.svelte';
  import Tick from '../../ui/Tick.svelte';
  import ClubPage from './ClubPage.svelte';
  import { GameChoice } from './game-choice.svelte.ts';

  const choice = new GameChoice();
  let loaded = $state.raw<RuleSet>();
  const own = $derived([blankRules, ...(loaded ? [loaded] : [])]);
  let name = $state('');
  let ownScoring = $state.raw<TypedScoring>();
  const typed = $derived(ownScoring ?? (asTyped(choice.rules?.scoring ?? USUAL_SCORING) as TypedScoring));
  const unfilled = $derived(choice.rules?.tables.filter(({ book }) => book && !book.rows) ?? []);
  let fillsBook = $state(false);
  let tried = $state(false);
  let busy = $state(false);
  let choosing: Promise<void> | undefined;

  function load(bytes: Uint8Array): void {
    const rules = readRulesFile(bytes);
    loaded = withEveryName(rules);
    choice.use(loaded);
    const [blank] = namelessIn(rules);
    if (blank)
      notices.show({ text: `${problemText(blank)} Each blank has been given one, which the editor can change.` });
  }

  async function create(): Promise<void> {
    tried = true;
    await choosing;
    const { rules, settings } = choice;
    const scoring = scoringFrom(typed);
    if (busy || !rules || !scoring || readName(name).problem)
      return document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    busy = true;
    const id = await call('create', { name, rules, settings, scoring }).finally(() => (busy = false));
    const start = rules.tables.length > 0 ? pathTo('c', id) : pathTo('c', id, 'editor');
    route.go(fillsBook && unfilled.length > 0 ? `${pathTo('c', id, 'import')}?page=book` : start, { replace: true });
  }
</script>

{#snippet option(game: Pick<RuleSet, 'name' | 'text'>, checked: boolean, onchange: () => void)}
  <label class="card tick">
    <input type="radio" name="game" {checked} {onchange} />
    <span><span class="name">{game.name}</span><br /><span class="fine">{game.text}</span></span>
  </label>
{/snippet}

<ClubPage title="New campaign">
  <h1>New campaign</h1>
  <form class="stack" onsubmit={create} {@attach (form) => form.querySelector('input')?.focus()}>
    <div class="card row fields">
      <Field label="Name" bind:value={name} problem={tried ? readName(name).problem : undefined} />
      <ScoringFields {typed} onchange={(scoring) => (ownScoring = scoring)} />
    </div>
    <fieldset class="tiles" style:--tile="14rem">
      <legend class="unseen">Game</legend>
      {#each choice.games as game (game.id)}
        {@render option(
          game,
          game.id === choice.rules?.id && !own.includes(choice.rules),
          () => (choosing = choice.choose(game.id)),
        )}
      {/each}
      {#each own as rules, index (index)}
        {@render option(rules, rules === choice.rules, () => choice.use(rules))}
      {/each}
    </fieldset>
    <div class="row">
      <FileButton label="Load a rules file" kind="rule set" accept=".json" onfile={load} />
      <span class="fine">From another club or campaign. Whichever rules you start with, you can edit them.</span>
    </div>
    {#if choice.rules?.settings?.length}
      <section class="card stack tight">
        <h2>Where the rules leave it to the club</h2>
        {#each choice.rules.settings as setting (setting.id)}
          <SettingChoice
            {setting}
            value={choice.settings[setting.id]}
            onchange={(value) => choice.set(setting.id, value)}
          />
        {/each}
      </section>
    {/if}
    {#if unfilled.length > 0}
      <section class="card stack tight">
        <h2>Tables that are only in the book</h2>
        <p class="fine">
          {series(unfilled.map(({ name }) => name))}. Each row is asked for when it is first rolled, unless you fill
          them in.
        </p>
        <Tick label="I have the book here: fill them in next" bind:checked={fillsBook} />
      </section>
    {/if}
    <div class="row">
      <button class="primary">Start the campaign</button>
      <a class="button" href="#/">Cancel</a>
      <span class="fine">The name, scoring and settings can all be changed later.</span>
    </div>
  </form>
</ClubPage>

<style>
  label {
    align-items: start;
    padding-left: 0.5rem;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
