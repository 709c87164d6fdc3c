<script lang="ts">
  import { groups } from 'd3-array';
  import { readThresholds } from '../../../../shared/editing/formulas/numbers.ts';
  import { bandsOf, figuresOf } from '../../../../shared/editing/house-rules.ts';
  import { readNumber } from '../../../../shared/base/typed.ts';
  import SettingChoice from '../../../parts/rules/SettingChoice.svelte';
  import Parsed from '../parts/Parsed.svelte';
  import { getEditor } from '../rules-editor.svelte.ts';
  import ListFigures from './ListFigures.svelte';

  const editor = getEditor();
  const { rules, session } = $derived(editor);
  const figures = $derived(figuresOf(rules, session.rules));
  const saved = $derived(new Map(figuresOf(session.rules, session.rules).map(({ key, value }) => [key, value])));

  const written = (value: number | number[] | undefined): string => [value].flat().join(', ');
</script>

<div class="sheet">
  {#each groups(figures, ({ under }) => under) as [under, some] (under)}
    <section class="card stack tight" aria-label={under}>
      <h2>{under}</h2>
      {#each some as { key, label, value, min, max, changedTo, consequence } (key)}
        {const text = $derived(written(value))}
        {const was = $derived(written(saved.get(key) ?? value))}
        <div class="row spread">
          <span>{label}</span>
          {#if Array.isArray(value)}
            <Parsed {label} {text} wide read={readThresholds} onchange={(next) => editor.become(changedTo(next))} />
          {:else}
            <Parsed
              {label}
              {text}
              read={(typed) => readNumber(typed, 'This', min, max)}
              onchange={(next) => editor.become(changedTo(next))}
            />
          {/if}
        </div>
        {#if text !== was}
          <p class="notice" role="status">
            It was {was}.
            {#if Array.isArray(value)}Now it comes to: {bandsOf(value).join('; ')}.{/if}
            {consequence()}
          </p>
        {/if}
      {/each}
    </section>
  {/each}
  {#if rules.settings?.length}
    <section class="card stack tight" aria-label="Rulings">
      <h2>Rulings</h2>
      {#each rules.settings as setting (setting.id)}
        <SettingChoice
          {setting}
          value={editor.settings[setting.id]}
          onchange={(value) => editor.choose(setting.id, value)}
        />
      {/each}
    </section>
  {/if}
  {#if rules.factions?.length}<ListFigures />{/if}
</div>
<p class="fine">
  {#if figures.length === 0 && !rules.settings?.length}These rules have no figures to set yet.{/if}
  Any other rule can be changed too: see <a href={editor.link('procedures')}>Battles</a>,
  <a href={editor.link('scenarios')}>Scenarios</a> and <a href={editor.link('limits')}>Limits</a>.
</p>

<style>
  .sheet {
    columns: 26rem;
    column-gap: 0.8rem;
  }

  .sheet > :global(*) {
    margin-bottom: 0.8rem;
    break-inside: avoid;
  }

  .row > span:first-child {
    flex: 1 1 11rem;
  }
</style>
