<script lang="ts">
  import { stashWord } from '../../../shared/model/flavour.ts';
  import type { Character, Force, Item } from '../../../shared/model/holders.ts';
  import { isFixed } from '../../../shared/model/listed.ts';
  import type { Intent } from '../../../shared/play/deeds/index.ts';
  import type { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { moneyText } from '../../../shared/model/worth.ts';
  import { resaleOf } from '../../../shared/rules/lists/prices.ts';
  import LabelledRow from '../../ui/LabelledRow.svelte';
  import type { MenuItem } from '../../ui/menu-item.ts';
  import Menu from '../../ui/Menu.svelte';

  interface Props {
    evaluator: Evaluator;
    owner: Character | Force;
    /** All who can trade now. */
    traders: (Character | Force)[];
    onadd: (intent: Intent) => void;
  }
  /** What one character or the stash holds, to sell or hand over. */
  const { evaluator, owner, traders, onadd }: Props = $props();
  const { rules } = $derived(evaluator);

  function choicesFor(held: Item): MenuItem[] {
    const price = resaleOf(evaluator, owner.id, held);
    const about = { subject: owner.id, item: held.id };
    const takers = traders.filter(({ id }) => id !== owner.id);
    return [
      {
        label: price === undefined ? 'Sell' : `Sell for ${moneyText(rules, price, held.currency)}`,
        perform: () => onadd({ kind: 'sell', ...about }),
      },
      ...takers.map(({ id: to, kind, name }) => ({
        label: kind === 'force' ? `Put in the ${stashWord(rules)}` : `Give to ${name}`,
        perform: () => onadd({ kind: 'pass', ...about, to }),
      })),
    ];
  }
</script>

<LabelledRow label={owner.kind === 'force' ? `In the ${stashWord(rules)}` : 'Carries'}>
  {#each owner.items as held (held.id)}
    {#if isFixed(held) || !traders.includes(owner)}
      <span class="tag">{held.name}</span>
    {:else}
      <Menu label={held.name} class="small" items={() => choicesFor(held)} />
    {/if}
  {:else}
    <span class="fine">Nothing</span>
  {/each}
</LabelledRow>
