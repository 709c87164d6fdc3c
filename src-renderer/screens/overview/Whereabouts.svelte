<script lang="ts">
  import { valueText } from '../../../shared/model/attributes.ts';
  import type { Character } from '../../../shared/model/holders.ts';
  import type { Field } from '../../../shared/model/rule-set.ts';
  import { forcesInPlay, livingOf } from '../../../shared/model/state.ts';
  import type { Evaluator } from '../../../shared/rules/evaluator.ts';
  import CharacterLinks from '../../parts/roster/CharacterLinks.svelte';

  /** Who shares each value of a field. */
  const { evaluator, field }: { evaluator: Evaluator; field: Field } = $props();
  const valueOf = (character: Character): string => valueText(evaluator.fieldValue(character, field)) || 'None';
  const groups = $derived.by(() => {
    const living = forcesInPlay(evaluator.world).flatMap((force) => livingOf(evaluator.world, force));
    const values = living.map(valueOf);
    return [...new Set(values)]
      .sort()
      .map((value) => ({ value, characters: living.filter((_, at) => values[at] === value) }));
  });
</script>

{#if groups.length > 0}
  <section class="card">
    <h2>By {field.label.toLowerCase()}</h2>
    <ul class="ruled">
      {#each groups as { value, characters } (value)}
        <li>
          <h3>{value}</h3>
          <CharacterLinks {characters} />
        </li>
      {/each}
    </ul>
  </section>
{/if}
