<script lang="ts">
  import type { Catalogue, Table } from '../../../shared/model/rule-set.ts';
  import { inPlay } from '../../../shared/model/state.ts';
  import { rowsOfTable } from '../../../shared/rules/book.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';
  import CatalogueTable from './CatalogueTable.svelte';
  import Glossary from './Glossary.svelte';
  import { saveRulesFile } from '../../parts/rules/save-file.ts';
  import Settings from '../../parts/rules/Settings.svelte';
  import TableOdds from './TableOdds.svelte';

  const session = getSession();
  const { campaign } = $derived(session.state);
  const { rules } = $derived(campaign);
  const pages: { key: string; name: string; table?: Table; catalogue?: Catalogue }[] = $derived([
    ...inPlay(campaign, rules.tables).map((table) => ({ key: `table-${table.id}`, name: table.name, table })),
    ...(rules.catalogues ?? []).map((catalogue) => ({ key: `list-${catalogue.id}`, name: catalogue.name, catalogue })),
    { key: 'glossary', name: 'Glossary' },
    ...(rules.settings?.length ? [{ key: 'settings', name: 'Settings' }] : []),
    ...(rules.rulings?.length ? [{ key: 'rulings', name: 'Rulings' }] : []),
  ]);
  const page = $derived(
    pages.find(({ key }) => key === route.query.get('page')) ?? pages.find(({ key }) => key !== 'glossary'),
  );

  function bookRows(table: Table): MenuItem[] {
    return rowsOfTable(campaign, table).map(({ from, title }) => ({
      label: `${from}: ${title}`,
      perform: () => session.begin({ kind: 'book', table: table.id, total: from }),
    }));
  }
</script>

<div class="stack">
  <div>
    <div class="row">
      <h1>Rules of {rules.name}</h1>
      <button class="quiet" onclick={() => saveRulesFile(campaign)}>Save as a file</button>
      <a class="button" href="{session.link('editor')}?page=paste">Paste a table</a>
      <a class="button" href={session.link('editor') + (page?.table ? `?page=tables&id=${page.table.id}` : '')}>
        Edit the rules
      </a>
    </div>
    <p class="fine">{rules.credits}</p>
  </div>
  <div class="panes">
    <nav class="contents" aria-label="Rules">
      {#each pages as { key, name } (key)}
        <a href="{session.link('rules')}?page={key}" aria-current={key === page?.key ? 'page' : undefined}>{name}</a>
      {/each}
    </nav>
    {#if page}
      <section class="card stack tight">
        <h2>{page.name}</h2>
        {#if page.table}
          {const table = $derived(page.table)}
          {#key table}<TableOdds {campaign} {table} />{/key}
          {#if table.book}
            <div class="row">
              <span class="fine">
                This table is only in {table.book.page}. Each row is asked for once, and remembered.
              </span>
              <Menu label="Type in a row" class="small" items={() => bookRows(table)} />
              <a class="button small" href="{session.link('import')}?page=book">Fill in the whole table</a>
            </div>
          {/if}
        {:else if page.catalogue}
          <CatalogueTable catalogue={page.catalogue} />
        {:else if page.key === 'glossary'}
          <Glossary />
        {:else if page.key === 'settings'}
          <Settings />
        {:else}
          <p class="faint">
            These are Muster Roll’s own readings, where the source is silent or unclear. They are not the book’s.
          </p>
          <ul class="ruled">
            {#each rules.rulings ?? [] as { id, question, ruling }, index (index)}
              <li><span class="caption">{id}</span> <strong>{question}</strong><br />{ruling}</li>
            {/each}
          </ul>
        {/if}
      </section>
    {:else}
      <section class="card faint">
        There are no tables yet. Paste one from a forum post, a PDF or a spreadsheet.
      </section>
    {/if}
  </div>
</div>

<style>
  nav {
    flex: 0 1 13rem;
  }

  section {
    flex: 1 1 28rem;
  }

  h1 {
    margin-right: auto;
  }
</style>
