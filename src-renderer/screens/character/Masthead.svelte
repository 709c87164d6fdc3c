<script lang="ts">
  import { crestOf } from '../../../shared/model/crest.ts';
  import { whyOut } from '../../../shared/model/condition.ts';
  import type { Character } from '../../../shared/model/holders.ts';
  import { forceOf, playerOf } from '../../../shared/model/state.ts';
  import { editForm } from '../../../shared/play/filled-forms.ts';
  import { kindOf } from '../../../shared/reports/particulars.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { copyOf } from '../../session/blanks.ts';
  import ActionButtons from '../../parts/roster/ActionButtons.svelte';
  import OrganiserMenus from '../../parts/roster/OrganiserMenus.svelte';
  import Crest from '../../parts/story/Crest.svelte';
  import EmblemButton from '../../parts/story/EmblemButton.svelte';

  interface Props {
    character: Character;
    /** The few numbers that sum up a career. */
    tallies: { label: string; count: number }[];
  }
  const { character, tallies }: Props = $props();
  const session = getSession();
  const { state: world, rules } = $derived(session);
  const force = $derived(forceOf(world, character.force));
  const out = $derived(whyOut(rules, character));
  const { id: subject, epitaph = '', gone } = $derived(character);
</script>

<header class={['card', { gone }]} style:--colour={crestOf(world, character).colour}>
  <EmblemButton holder={character} size="7.5rem" />
  <div class="who">
    <p class="caption">{kindOf(rules, character)}</p>
    <h1>{character.name}</h1>
    <p class="row">
      <Crest holder={force} size="1.35rem" /><a href={session.linkTo(force)}>{force.name}</a>
      <span class="faint">{playerOf(world, force.player).name}</span>
      {#if out}<span class="tag alert">{out}</span>{/if}
    </p>
    {#if gone && epitaph}<p class="words prose">“{epitaph}”</p>{/if}
    {#if character.notes}<p class="words prose faint">{character.notes}</p>{/if}
  </div>
  <div class="side">
    <div class="row tight tools">
      {#if gone}
        <button class="small" onclick={() => session.begin({ kind: 'epitaph', subject, text: epitaph })}>
          {epitaph ? 'Change the epitaph' : 'Write an epitaph'}
        </button>
      {/if}
      <button class="small" onclick={() => session.begin(editForm(rules, character))}>Edit</button>
      <button class="small" onclick={() => session.begin(copyOf(rules, character))}>Copy</button>
      <ActionButtons holder={character} class="small" />
      <OrganiserMenus holder={character} class="small" />
    </div>
    <dl>
      {#each tallies as { label, count } (label)}
        <div>
          <dt class="caption">{label}</dt>
          <dd>{count}</dd>
        </div>
      {/each}
    </dl>
  </div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem 1.3rem;
    align-items: center;
    padding: 0.9rem 1.1rem;
    border-top: 4px solid var(--colour);
    background: linear-gradient(100deg, color-mix(in srgb, var(--colour) 11%, var(--sheet)), var(--sheet) 55%);
  }

  .gone :global(img) {
    filter: grayscale(1);
  }

  .who {
    flex: 1 1 16rem;
    min-width: 0;
  }

  .who > .caption {
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  h1 {
    margin-bottom: 0.2rem;
    font-size: 2.1rem;
  }

  .words {
    margin-top: 0.4rem;
    font: italic 1.08rem/1.3 var(--serif);
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    align-self: stretch;
    justify-content: space-between;
    margin-left: auto;
  }

  .tools {
    justify-content: end;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
  }

  dl > div {
    display: flex;
    flex-direction: column-reverse;
    padding: 0 0.9rem;
    text-align: center;
  }

  dl > div + div {
    border-left: 1px solid var(--rule);
  }

  dd {
    font: 700 1.9rem/1 var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
