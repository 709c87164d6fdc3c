<script lang="ts">
  import { crestOf, teamCrest, type Crest } from '../../../shared/model/crest.ts';
  import type { Character, Force } from '../../../shared/model/holders.ts';
  import { isAtHome } from '../../session/host.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Picture from '../pictures/Picture.svelte';
  import Monogram from './Monogram.svelte';

  type Props = { size?: string } & ({ holder: Character | Force } | { team: string } | { crest: Crest });

  /** A portrait or banner, or a monogram without one. It stands beside a name, so it says nothing to a screen reader. */
  const props: Props = $props();
  const session = getSession();
  const crest = $derived.by(() => {
    if ('crest' in props) return props.crest;
    return 'holder' in props ? crestOf(session.state, props.holder) : teamCrest(session.state, props.team);
  });
  const picture = $derived(crest.picture && !isAtHome && !session.isErased(crest.picture) ? crest.picture : undefined);
</script>

<span
  class={{ round: crest.shape === 'round', framed: picture }}
  style:font-size={props.size ?? '1.5rem'}
  style:color={crest.colour}
>
  {#if picture}<Picture id={picture} alt="" />{:else}<Monogram {crest} />{/if}
</span>

<style>
  span {
    position: relative;
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: middle;
  }

  .framed {
    padding: max(1.5px, 0.03em);
    border-radius: 0.12em;
    background: currentcolor;
  }

  .round {
    border-radius: 50%;
  }
</style>
