<script lang="ts">
  import { characterCounters, fieldsFor, isComputed, valueText } from '../../../shared/model/attributes.ts';
  import type { Character } from '../../../shared/model/holders.ts';
  import { worthText } from '../../../shared/model/worth.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Crest from '../../parts/story/Crest.svelte';
  import { gradually } from '../../ui/pacing.svelte.ts';
  import { rosterLine } from '../../parts/roster/lines.ts';

  const {
    characters,
    label,
    withForce = false,
  }: { characters: Character[]; label: string; withForce?: boolean } = $props();
  const session = getSession();
  const { rules } = $derived(session);
  const drawn = gradually(() => characters.length, 16, 25);
  const computed = $derived(
    fieldsFor(rules, { kind: 'character' })
      .filter((field) => isComputed(field) && !field.hidden)
      .filter((field) => characters.some((one) => session.evaluator.fieldValue(one, field) !== '')),
  );
  const forceNameOf = ({ force }: Character): string | undefined =>
    withForce ? session.state.holders.get(force)?.name : undefined;
</script>

<div class="scrolls">
  <table aria-label={label}>
    <thead>
      <tr>
        <th>Name</th>
        {#each rules.stats as stat (stat.id)}<th class="figure" title={stat.name}>{stat.label}</th>{/each}
        {#each characterCounters(rules) as counter (counter.id)}<th class="figure" title={counter.label}>
            {counter.short ?? counter.label}
          </th>{/each}
        {#if rules.worth}<th class="figure">{rules.worth.label}</th>{/if}
        {#each computed as field (field.id)}<th>{field.label}</th>{/each}
        <th>Condition</th>
        <th>Equipment</th>
      </tr>
    </thead>
    <tbody>
      {#each characters.slice(0, drawn.count) as character (character.id)}
        {const line = $derived(rosterLine(rules, character, forceNameOf(character)))}
        <tr>
          <th scope="row">
            <span class="face"><Crest holder={character} size="1.45rem" /></span>
            <a class="name" href={session.linkTo(character)}>{character.name}</a>{line.models}
            <span class="fine">{line.subtitle}</span>
          </th>
          {#each line.figures as cell, index (index)}<td class={cell.class} title={cell.title}>{cell.text}</td>{/each}
          {#if rules.worth}<td class="figure">{worthText(rules, character)}</td>{/if}
          {#each computed as field (field.id)}<td>
              {valueText(session.evaluator.fieldValue(character, field))}
            </td>{/each}
          <td class="condition">
            {#each line.tags as tag, index (index)}<span class={tag.class} title={tag.title}>{tag.text}</span>{/each}
          </td>
          <td class="fine">{line.equipment}</td>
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

  tbody th {
    position: relative;
    padding-left: 2rem;
  }

  .face {
    position: absolute;
    inset: 0 auto 0 0.2rem;
    display: flex;
    align-items: center;
  }

  .figure {
    width: 2.05rem;
    padding-inline: 0.15em;
  }

  th.figure {
    padding-inline: 0.35em;
  }

  .tag {
    margin: 1px 3px 1px 0;
  }
</style>
