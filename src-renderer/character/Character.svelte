<script lang="ts">
  import { counted } from '../../shared/base/words.ts';
  import {
    markEffect,
    markName,
    markReminder,
    roleLabel,
    shownStats,
    statText,
    statValue,
    whyOut,
  } from '../../shared/model/condition.ts';
  import { entriesOf, itemHint } from '../../shared/model/listed.ts';
  import { forceOf } from '../../shared/model/state.ts';
  import { editForm } from '../../shared/play/filled-forms.ts';
  import { Evaluator } from '../../shared/rules/evaluator.ts';
  import { progressOf } from '../../shared/rules/lists/tracks.ts';
  import { mattersOf } from '../../shared/rules/matters.ts';
  import { route } from '../app/route.svelte.ts';
  import { getSession } from '../app/session.svelte.ts';
  import Entries from '../chronicle/Entries.svelte';
  import MatterLine from '../overview/MatterLine.svelte';
  import { copyOf } from '../roster/blanks.ts';
  import Facts from '../roster/Facts.svelte';
  import { actionItems, handItems } from '../roster/menus.ts';
  import Timeline from '../share/Timeline.svelte';
  import Boxes from '../ui/Boxes.svelte';
  import Menu from '../ui/Menu.svelte';
  import { statClass, statTitle } from '../ui/stat-look.ts';

  const session = getSession();
  const { state: world, rules } = $derived(session);
  const character = $derived(world.holders.get(route.parts[3] ?? ''));
</script>

{#if character?.kind === 'character'}
  {const force = $derived(forceOf(world, character.force))}
  {const stats = $derived(shownStats(rules, character))}
  {const out = $derived(whyOut(rules, character))}
  {const evaluator = $derived(new Evaluator(world))}
  {const progress = $derived(progressOf(evaluator, character))}
  {const matters = $derived(mattersOf(evaluator, character))}
  <div class="stack">
    <div class="row spread">
      <div>
        <h1>{character.name}</h1>
        <p class="faint">
          {[character.type, roleLabel(rules, character.role)].filter(Boolean).join(' · ')} of
          <a href={session.linkTo(force)}>{force.name}</a>
          · {counted(character.battles, 'battle')}
          {#if out}<span class="tag alert">{out}</span>{/if}
        </p>
      </div>
      <div class="row">
        <button onclick={() => session.begin(editForm(rules, character))}>Edit</button>
        <button onclick={() => session.begin(copyOf(rules, character))}>Copy</button>
        {#if actionItems(session, character).length > 0}<Menu
            label="Actions"
            items={() => actionItems(session, character)}
          />{/if}
        <Menu label="By hand" items={() => handItems(session, character)} />
      </div>
    </div>
    <div class="columns">
      <div class="stack">
        <section class="card stack tight">
          <table aria-label="Profile">
            <thead>
              <tr>
                <td></td>{#each stats as { stat } (stat.id)}<th class="figure" title={stat.name}>
                    {stat.label}
                  </th>{/each}
              </tr>
            </thead>
            <tbody>
              <tr class="now">
                <th scope="row" class="caption">Now</th>{#each stats as shown (shown.stat.id)}<td
                    class="figure {statClass(shown)}"
                    title={statTitle(rules, shown)}
                  >
                    {shown.text}
                  </td>{/each}
              </tr>
              {#if stats.some(({ causes }) => causes.length > 0)}
                <tr class="faint">
                  <th scope="row" class="caption">Base</th>{#each stats as { stat } (stat.id)}<td class="figure">
                      {statText(stat, statValue(stat, character, []))}
                    </td>{/each}
                </tr>
              {/if}
            </tbody>
          </table>
          <Facts holder={character} />
          {#if progress}<Boxes {progress} />{/if}
          {#if character.notes}<p class="prose">{character.notes}</p>{/if}
        </section>
        {#if matters.length > 0}
          <section class="card">
            <h2>Open matters</h2>
            <ul class="ruled">
              {#each matters as open (open.matter.id)}<li><MatterLine {evaluator} {open} /></li>{/each}
            </ul>
          </section>
        {/if}
        <section class="card">
          <h2>Injuries, traits and skills</h2>
          <ul class="ruled">
            {#each character.marks as mark (mark.id)}
              {const { book } = $derived(mark)}
              <li>
                <strong>{markName(mark)}</strong>
                {markEffect(rules, mark)}
                <div class="fine">{markReminder(rules, mark)}</div>
                {#if book?.blank}
                  <button
                    class="small"
                    onclick={() => session.begin({ kind: 'book', table: book.table, total: book.total })}
                  >
                    Type it in from the book
                  </button>
                {/if}
              </li>
            {:else}
              <li class="faint">None.</li>
            {/each}
          </ul>
        </section>
        <section class="card">
          <h2>Equipment</h2>
          <p class={{ faint: character.items.length === 0 }}>
            {character.items.map(({ name }) => name).join(', ') || 'None.'}
          </p>
          {#each entriesOf( rules.items, character.items.flatMap(({ listed }) => listed ?? []) ).filter(itemHint) as item (item.id)}
            <p class="fine"><strong>{item.name}:</strong> {itemHint(item)}</p>
          {/each}
        </section>
      </div>
      <section class="stack tight">
        <h2>His story</h2>
        <Timeline character={character.id} />
        <Entries about={character.id} />
      </section>
    </div>
  </div>
{:else}
  <h1>That character is not in the campaign</h1>
  <p>The step that added him may have been undone. Redo brings him back.</p>
{/if}

<style>
  .now td {
    font-size: 1.3rem;
  }

  thead td {
    border-bottom: 3px double var(--edge);
  }
</style>
