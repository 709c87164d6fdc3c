<script lang="ts">
  import type { Finding } from '../../../shared/editing/findings.ts';
  import type { Section } from '../../../shared/editing/sections.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { onRecordKey } from '../../parts/wizard/record-key.ts';
  import RecordStatus from '../../parts/wizard/RecordStatus.svelte';
  import RuleClashes from '../../parts/wizard/RuleClashes.svelte';
  import { pageCalled, pageFor, TABS } from './tabs.ts';
  import AnySection from './pages/AnySection.svelte';
  import { Editor, setEditor } from './rules-editor.svelte.ts';
  import PasteTable from './tables/PasteTable.svelte';

  const session = getSession();
  const editor = setEditor(new Editor(session));
  const { wizard, recorder, json } = editor;
  const asked = $derived(route.query.get('page') ?? (editor.rules.tables.length > 0 ? 'tables' : 'paste'));
  const { tab, page } = $derived(pageCalled(asked));
  const Page = $derived(asked === 'paste' ? PasteTable : page.component);
  const hasBoons = $derived(
    page.name === 'boons' || editor.list('boons').length + session.state.campaign.places.length > 0,
  );
  let barHeight = $state(0);

  const linkTo = ({ section, id }: Finding): string => editor.link(pageFor(section), id);

  function save(): void {
    if (json.value || editor.faults.length > 0) {
      document.querySelector<HTMLElement>('.findings a')?.focus();
      return notices.show({ text: 'Not saved yet. First fix what is listed at the top.' });
    }
    if (!editor.isChanged)
      return notices.show({ text: asked === 'paste' ? 'First press Add the table.' : 'Nothing has changed yet.' });
    const table = page.name === 'tables' && route.query.get('id');
    void recorder.record(() => route.go(session.link('rules') + (table ? `?page=table-${table}` : '')));
  }

  /** Each page starts at its top. If the keyboard was on the page that went, it starts there too. */
  function arrive(desk: HTMLElement): void {
    void route.query;
    const main = desk.closest('main');
    main?.scrollTo(0, 0);
    if (document.activeElement === document.body) main?.focus();
  }

  function discard(): void {
    const { rules, chosen } = editor;
    editor.become(session.rules, {});
    notices.show({
      text: 'The changes were discarded.',
      action: { label: 'Undo', perform: () => editor.become(rules, chosen) },
    });
  }
</script>

<svelte:window onkeydown={onRecordKey(save)} />

<div class="stack tight" style:--below-bar="{barHeight}px" {@attach arrive}>
  <div class="bar stack tight" bind:offsetHeight={barHeight}>
    <div class="row">
      <h1>Edit the rules</h1>
      <span class="fine">Saving changes nothing that has been recorded.</span>
      <button class="small quiet" onclick={() => wizard.undo()}>Undo an edit</button>
      <button disabled={!editor.isChanged} onclick={discard}>Discard the changes</button>
      <button class={{ primary: asked !== 'paste' }} onclick={save}>Save the rules</button>
    </div>
    <RecordStatus {wizard} {recorder} />
    <RuleClashes {wizard} />
    <nav class="tabs" aria-label="Parts of the rules">
      {#each TABS.filter(({ pages: [{ name }] }) => name !== 'boons' || hasBoons) as { label, pages } (label)}
        <a href={editor.link(pages[0].name)} aria-current={label === tab.label ? 'page' : undefined}>{label}</a>
      {/each}
    </nav>
    <div class="findings" role="status" aria-label="To fix">
      {#if json.value}<p class="problem">
          <a href={editor.link('json')}>JSON</a>: What you typed there is not applied yet.
        </p>{/if}
      {#each editor.findings.slice(0, 30) as finding, index (index)}
        <p class={finding.advice && !finding.warning ? 'fine' : 'problem'}>
          {#if finding.warning}<span class="tag">Warning</span>{/if}
          <a href={linkTo(finding)}>{finding.name}</a>: {finding.message}
        </p>
      {:else}
        {#if !json.value && asked !== 'paste'}<p class="fine">
            Nothing to fix: every roll lands on one row, and every reference is sound.
          </p>{/if}
      {/each}
    </div>
  </div>
  {#if tab.pages.length > 1}
    <nav class="row tight" aria-label={tab.label}>
      {#each tab.pages as { name, label } (name)}
        <a
          class={['button small', { primary: name === page.name }]}
          href={editor.link(name)}
          aria-current={name === page.name ? 'page' : undefined}
        >
          {label}
        </a>
      {/each}
    </nav>
  {/if}
  {#if Page}<Page />{:else}{#key page}<AnySection section={page.name as Section} />{/key}{/if}
</div>

<style>
  .bar {
    z-index: 3;
    padding-bottom: 0.2rem;
    background: var(--paper);
  }

  @media (min-width: 801px) and (min-height: 600px) {
    .bar {
      position: sticky;
      top: -0.8rem;
      margin-top: -0.8rem;
      padding-top: 0.8rem;
    }

    /* Whatever the keyboard reaches must not lie under the bar. */
    .bar ~ :global(* :is(input, select, textarea, button, a)) {
      scroll-margin-top: var(--below-bar);
    }
  }

  h1 + span {
    margin-right: auto;
  }

  .tabs {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 3px double var(--edge);
  }

  .tabs a {
    padding: 0.2rem 0.55rem;
    border-radius: var(--radius) var(--radius) 0 0;
    color: inherit;
    text-decoration: none;
  }

  .tabs a:hover,
  .tabs a[aria-current] {
    background: var(--tint);
  }

  .tabs a[aria-current] {
    box-shadow: inset 0 -3px var(--accent);
    font-weight: 600;
  }

  .findings {
    max-height: 4.2rem;
    overflow: auto;
  }
</style>
