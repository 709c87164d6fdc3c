<script lang="ts">
  import { shownStats } from '../../../shared/model/condition.ts';
  import { keywordsOf } from '../../../shared/model/glossary.ts';
  import type { World } from '../../../shared/model/state.ts';
  import { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { matterText, type OpenMatter } from '../../../shared/rules/matters.ts';
  import Terms from '../glossary/Terms.svelte';

  /** What the rules say about a matter, with the profiles of both parties if it is a fight. */
  const { world, open }: { world: World; open: OpenMatter } = $props();
  const { holder, rule } = $derived(open);
  const { rules } = $derived(world.campaign);
</script>

{#if rule.text}<p class="faint">{matterText(new Evaluator(world), open, rule.text)}</p>{/if}
{#if rule.profiles && holder.kind === 'character'}
  <table>
    <thead>
      <tr>
        <th>Profile</th>{#each rules.stats as stat (stat.id)}<th class="figure">{stat.label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr>
        <th scope="row">
          <span class="name">{holder.name}</span>
          <div class="fine">{holder.items.map(({ name }) => name).join(', ')}</div>
        </th>
        {#each shownStats(rules, holder) as { stat, text } (stat.id)}<td class="figure">{text}</td>{/each}
      </tr>
      {#each rule.profiles as profile, index (index)}
        <tr>
          <th scope="row">
            <span class="name">{profile.name}</span>
            <div class="fine">{profile.text}</div>
            <Terms terms={keywordsOf(rules, profile)} />
          </th>
          {#each rules.stats as stat (stat.id)}<td class="figure">{profile.stats[stat.id] ?? '-'}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  /* A phone has no room for a name beside its figures, so each name takes a line of its own. */
  @media (max-width: 560px) {
    tr {
      display: flex;
      flex-wrap: wrap;
    }

    tbody th {
      flex-basis: 100%;
      border: 0;
    }

    thead th:first-child {
      display: none;
    }

    .figure {
      flex: 1;
      padding-inline: 0;
    }
  }
</style>
