<script lang="ts">
  import { MAX_NAME } from '../../../shared/base/limits.ts';
  import { roleNamed } from '../../../shared/import/roster/fitting.ts';
  import { characterCounters } from '../../../shared/model/attributes.ts';
  import { markText } from '../../../shared/model/condition.ts';
  import Choice from '../../ui/Choice.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import type { Corrections, Importing } from './importing.svelte.ts';

  const PAGE = 250;

  const { importing }: { importing: Importing } = $props();
  const { rules, lines } = $derived(importing);
  const roles = $derived(optionsOf(rules.roles));
  const counters = $derived(
    characterCounters(rules).filter(({ id }) => lines.some(({ fit }) => id in fit.profile.counters)),
  );
  let shown = $state(PAGE);
</script>

<section class="card stack tight" aria-labelledby="whom">
  <div class="row">
    <h2 id="whom">Whom to take</h2>
    <button class="small quiet" onclick={() => importing.correct(() => ({ ticked: true }))}>Everyone</button>
    <button class="small quiet" onclick={() => importing.correct(() => ({ ticked: false }))}>Nobody</button>
  </div>
  <div class="scrolls">
    <table class="dense" aria-labelledby="whom">
      <thead>
        <tr>
          <th><span class="unseen">Take</span></th><th>Name</th>
          {#if roles.length > 1}<th>Role</th>{/if}
          <th class="figure">Models</th><th class="figure">{rules.units ? 'Cost' : 'Cost each'}</th>
          {#each rules.stats as { id, label } (id)}<th class="figure">{label}</th>{/each}
          {#each counters as { id, label, short = label } (id)}<th class="figure">{short}</th>{/each}
          <th>Equipment and marks</th>
        </tr>
      </thead>
      <tbody>
        {#each lines.slice(0, shown) as { character, ticked, name, role, remark, mended, fit }, at (at)}
          {const correct = (changes: Corrections) => importing.correct((_, other) => other === at && changes)}
          {const about = $derived(
            [
              character.type !== character.name && character.type,
              character.unit,
              fit.profile.fields[rules.units?.keywords ?? ''],
              character.role && !roleNamed(rules, character.role) && character.role,
              importing.targets.size > 1 && character.force,
            ].filter(Boolean),
          )}
          <tr class={{ faint: !ticked }} aria-label={character.name}>
            <td>
              <input
                type="checkbox"
                aria-label="Take {character.name}"
                checked={ticked}
                onchange={(event) => correct({ ticked: event.currentTarget.checked })}
              />
            </td>
            <td class="who">
              <input
                aria-label="Name"
                maxlength={MAX_NAME}
                value={name}
                oninput={(event) => correct({ name: event.currentTarget.value })}
              />
              <span class="fine">{about.join(' · ')}</span>
              {#if remark}<span class="tag">{remark}</span>{/if}
            </td>
            {#if roles.length > 1}<td>
                <Choice label="Role" options={roles} value={role} onchange={(role) => correct({ role })} />
              </td>{/if}
            <td class="figure">
              {fit.profile.fields[rules.units?.models ?? ''] ?? character.count}{#if fit.copies > 1}<br /><span
                  class="fine"
                >
                  one by one
                </span>{/if}
            </td>
            <td class="figure">{fit.profile.cost}</td>
            {#each rules.stats as { id } (id)}<td class="figure">{fit.profile.stats[id] ?? '-'}</td>{/each}
            {#each counters as { id } (id)}<td class="figure">{fit.profile.counters[id] ?? '-'}</td>{/each}
            <td class="fine">
              {fit.profile.items.replace(/;$/, '')}
              {#each fit.marked.marks as mark (mark.id)}<span class="tag">{markText(rules, mark)}</span>{/each}
            </td>
          </tr>
          {#each ticked ? fit.misfits : [] as { heading, value, problem } (heading)}
            <tr>
              <td></td>
              <td colspan={rules.stats.length + counters.length + 4 + Number(roles.length > 1)}>
                <label class="row">
                  <span class="problem">{heading} is “{value}” for {name}. {problem}</span>
                  It goes in the background, unless you type another:
                  <input
                    class="mend"
                    maxlength="20"
                    value={mended?.get(heading) ?? ''}
                    oninput={(event) => correct({ mended: new Map(mended).set(heading, event.currentTarget.value) })}
                  />
                </label>
              </td>
            </tr>
          {/each}
        {/each}
      </tbody>
    </table>
  </div>
  {#if lines.length > shown}
    <span><button class="small" onclick={() => (shown += PAGE)}>Show more of the {lines.length}</button></span>
  {/if}
</section>

<style>
  .who {
    width: 15rem;
    min-width: 11rem;
  }

  .who input {
    width: 100%;
  }

  .tag + .tag {
    margin-left: 0.2em;
  }

  .mend {
    width: 5rem;
  }
</style>
