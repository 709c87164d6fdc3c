<script lang="ts">
  import type { Side } from '../../../shared/play/request.ts';
  import { sideName } from '../../../shared/play/sides.ts';
  import type { BattleWizard } from './battle-wizard.svelte.ts';

  const { wizard, side, index, name }: { wizard: BattleWizard; side: Side; index: number; name: string } = $props();
  const others = $derived(wizard.sides.filter((other) => other !== side));
  /** The first side of each alliance speaks for it. */
  const leaders = $derived(
    others.filter((other) => other === others.find((first) => first.alliance === other.alliance)),
  );
  const taken = $derived(leaders.map(({ alliance }) => alliance));
  const alone = $derived(taken.includes(side.alliance) ? Math.max(...taken) + 1 : side.alliance);
</script>

<select
  aria-label="Allies of {name}"
  value={side.alliance}
  onchange={(event) => wizard.ally(index, Number(event.currentTarget.value))}
>
  <option value={alone}>On its own</option>
  {#each leaders as leader (leader.alliance)}
    <option value={leader.alliance}>Allied with {sideName(wizard.world, leader)}</option>
  {/each}
</select>
