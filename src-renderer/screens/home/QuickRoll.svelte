<script lang="ts">
  import { untrack } from 'svelte';
  import { standIn } from '../../../shared/play/stand-in.ts';
  import OddsTable from '../../parts/rules/OddsTable.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import SettingChoice from '../../parts/rules/SettingChoice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import Tick from '../../ui/Tick.svelte';
  import SectionView from '../../parts/wizard/SectionView.svelte';
  import { Wizard } from '../../parts/wizard/wizard.svelte.ts';
  import ClubPage from './ClubPage.svelte';
  import { GameChoice } from './game-choice.svelte.ts';

  const choice = new GameChoice();
  const { rules, settings } = $derived(choice);
  // Each goes back to its first option when the game changes.
  let role = $derived(rules?.roles[0].id);
  let table = $derived(rules && '');
  let lost = $state(false);

  const stood = $derived(rules && standIn(rules, { role, settings, lost, table: table || undefined }));
  // Other dice may be needed for another game, table or setting. For anything else, what is typed stays.
  const wizard = $derived.by(() => {
    void [rules, table, settings];
    const first = untrack(() => stood);
    return first && new Wizard(() => (stood ?? first).state, first.draft);
  });
  const section = $derived(wizard?.outcome.sections[0]);
  const latest = $derived(section?.shown.filter((item) => item.kind === 'dice').findLast(({ layout }) => layout));
  const tables = $derived(optionsOf(rules?.tables.filter(({ dice }) => dice)));

  function clear(): void {
    wizard?.edit({ inputs: {}, throws: [] });
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.die')?.focus());
  }
</script>

<ClubPage title="Quick roll">
  <div>
    <h1>Quick roll</h1>
    <p class="faint">Any table, for nobody in particular, so no stat is at its maximum. Nothing is saved.</p>
  </div>
  {#if rules && wizard}
    <div class="columns">
      <div class="stack">
        <section class="card stack tight" aria-label="What to roll">
          <span class="caption">Game</span>
          <Switch
            label="Game"
            options={optionsOf(choice.games)}
            value={rules.id}
            onchange={(id) => choice.choose(id)}
          />
          <span class="caption">Roll</span>
          <Switch label="Table" options={[{ value: '', label: 'A casualty' }, ...tables]} bind:value={table} />
          {#if rules.roles.length > 1}
            <span class="caption">For</span>
            <Switch label="Role" options={optionsOf(rules.roles)} bind:value={role} />
          {/if}
          {#if !table}<Tick label="Their side lost" bind:checked={lost} />{/if}
          {#each rules.settings?.filter(({ prominent }) => prominent) ?? [] as setting (setting.id)}
            <SettingChoice {setting} value={settings[setting.id]} onchange={(value) => choice.set(setting.id, value)} />
          {/each}
        </section>
        <section class="card stack tight" aria-label="The roll">
          <SectionView {section} {wizard} />
          <span><button class="small" onclick={clear}>Start again</button></span>
        </section>
      </div>
      {#if latest?.layout}
        <section class="card">
          <h2>{latest.label}</h2>
          <OddsTable layout={latest.layout} />
        </section>
      {/if}
    </div>
  {/if}
</ClubPage>
