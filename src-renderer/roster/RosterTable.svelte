<script lang="ts">
  import {
    headcount,
    markEffect,
    markName,
    markText,
    roleLabel,
    shownStats,
    whyOut,
  } from '../../shared/campaign/condition.ts';
  import type { Character, Mark } from '../../shared/campaign/holders.ts';
  import {
    countersFor,
    counterValue,
    fieldsFor,
    isComputed,
    storedValue,
    valueText,
  } from '../../shared/rules/attributes.ts';
  import { getSession } from '../app/session.svelte.ts';
  import { gradually } from '../ui/pacing.svelte.ts';
  import { statClass, statTitle } from '../ui/stat-look.ts';

  const {
    characters,
    label,
    withForce = false,
  }: { characters: Character[]; label: string; withForce?: boolean } = $props();
  const session = getSession();
  const { rules } = $derived(session);
  const drawn = gradually(() => characters.length, 16, 25);
  const owner = { kind: 'character' } as const;
  const counters = $derived(
    countersFor(rules, owner).filter(({ id, hidden }) => !hidden && !rules.roles.some(({ members }) => members === id)),
  );
  const computed = $derived(fieldsFor(rules, owner).filter((field) => isComputed(field) && !field.hidden));
  /** Ticks that the rules set, such as who leads. */
  const badges = $derived(
    fieldsFor(rules, owner).filter(({ type, locked, hidden }) => type === 'tick' && locked && !hidden),
  );

  function subtitle(character: Character): string {
    const own = badges.filter((field) => storedValue(character.fields, field)).map(({ label }) => label);
    const force = withForce ? session.state.holders.get(character.force)?.name : '';
    return [character.type || (rules.roles.length > 1 && roleLabel(rules, character.role)), ...own, force]
      .filter(Boolean)
      .join(' · ');
  }

  /** Marks of one name that change stats share a tag, which gives their sum. */
  function tags({ marks }: Character): { text: string; title: string }[] {
    const shown = marks.filter(({ out }) => !out);
    const nameOf = (mark: Mark): string => (mark.stats ? mark.label : markName(mark));
    return [...new Set(shown.map(nameOf))].map((name) => {
      const alike = shown.filter((mark) => nameOf(mark) === name);
      const sums = rules.stats.map(
        ({ id }) => [id, alike.reduce((sum, { stats }) => sum + (stats?.[id] ?? 0), 0)] as const,
      );
      const effect = markEffect(rules, { stats: Object.fromEntries(sums.filter(([, by]) => by !== 0)) });
      const text = [name, effect || (alike.length > 1 && `×${alike.length}`)].filter(Boolean).join(' ');
      return { text, title: alike.map((mark) => markText(rules, mark)).join('; ') };
    });
  }
</script>

<div class="scrolls">
  <table aria-label={label}>
    <thead>
      <tr>
        <th>Name</th>
        {#each rules.stats as stat (stat.id)}<th class="figure" title={stat.name}>{stat.label}</th>{/each}
        {#each counters as counter (counter.id)}<th class="figure" title={counter.label}>
            {counter.short ?? counter.label}
          </th>{/each}
        {#each computed as field (field.id)}<th>{field.label}</th>{/each}
        <th>Condition</th>
        <th>Equipment</th>
      </tr>
    </thead>
    <tbody>
      {#each characters.slice(0, drawn.count) as character (character.id)}
        {const models = $derived(headcount(rules, character))}
        {const out = $derived(whyOut(rules, character))}
        <tr>
          <th scope="row">
            <a class="name" href={session.linkTo(character)}>{character.name}</a>{models > 1 ? ` ×${models}` : ''}
            <span class="fine">{subtitle(character)}</span>
          </th>
          {#each shownStats(rules, character) as shown (shown.stat.id)}
            <td class="figure {statClass(shown)}" title={statTitle(rules, shown)}>{shown.text}</td>
          {/each}
          {#each counters as counter (counter.id)}
            <td class="figure">
              {counter.roles?.includes(character.role) === false ? '' : counterValue(character, counter)}
            </td>
          {/each}
          {#each computed as field (field.id)}<td>
              {valueText(session.lens?.fieldValue(character, field) ?? '')}
            </td>{/each}
          <td class="condition">
            {#if out}<span class="tag alert">{out}</span>{/if}
            {#each tags(character) as { text, title }, index (index)}<span class="tag" {title}>{text}</span>{/each}
          </td>
          <td class="fine">{character.items.map(({ name }) => name).join(', ')}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  th,
  td {
    padding-block: 0.18em;
  }

  .figure {
    width: 2.05rem;
    padding-inline: 0.15em;
  }

  .tag {
    margin: 1px 3px 1px 0;
  }
</style>
