<script lang="ts">
  import { characterOf, forceOf } from '../../../shared/model/state.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import { call } from '../../session/client.svelte.ts';
  import { shareLink } from '../../session/share-link.ts';
  import Crest from '../../parts/story/Crest.svelte';
  import Busy from '../../ui/Busy.svelte';
  import { gradually } from '../../ui/pacing.svelte.ts';

  const session = getSession();
  const fallen = upToDate(() => call('fallen', { campaign: session.id }));
  /** The list follows an Undo a moment after the roster does. */
  const memorials = $derived(fallen.value?.filter(({ id }) => session.state.holders.get(id)));
  const drawn = gradually(() => memorials?.length ?? 0, 12, 24);
</script>

<div class="stack">
  <div class="row spread">
    <h1>Hall of the fallen</h1>
    <div class="row">
      <a class="button quiet" href={session.link('chronicle')}>Back to the chronicle</a>
      <a class="button" href={shareLink(session, { kind: 'fallen' })}>Print or post it</a>
    </div>
  </div>
  {#if !memorials}
    <Busy label="Reading the chronicle" />
  {:else if memorials.length === 0}
    <p class="faint">Nobody has fallen yet. Whoever does will be remembered here.</p>
  {:else}
    <div class="tiles" style:--tile="15.5rem">
      {#each memorials.slice(0, drawn.count) as { id, end, service } (id)}
        {const character = $derived(characterOf(session.state, id))}
        {const { name, epitaph = '' } = $derived(character)}
        <article aria-label={name}>
          <span class="portrait"><Crest holder={character} size="6rem" /></span>
          <h2><a class="name" href={session.linkTo(character)}>{name}</a></h2>
          <p class="caption">{forceOf(session.state, character.force).name}</p>
          <p class="fine">{service}</p>
          <hr />
          {#if epitaph}<p class="epitaph prose">{epitaph}</p>{/if}
          <p class="fine">{end}</p>
          <button class="small quiet" onclick={() => session.begin({ kind: 'epitaph', subject: id, text: epitaph })}>
            {epitaph ? 'Change the epitaph' : 'Write an epitaph'}
          </button>
        </article>
      {/each}
    </div>
  {/if}
</div>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    align-items: center;
    min-width: 0;
    padding: 2rem 1.4rem 1rem;
    border: 1px solid var(--rule);
    border-radius: 8rem 8rem var(--radius) var(--radius);
    outline: 1px solid var(--trim);
    outline-offset: -8px;
    background: linear-gradient(var(--tint), var(--sheet) 9rem);
    text-align: center;
  }

  article > * {
    max-width: 100%;
  }

  .portrait {
    margin-bottom: 0.4rem;
    filter: saturate(0.35);
  }

  .name {
    font-size: 1.4rem;
    line-height: 1.1;
  }

  .caption {
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  hr {
    width: 3.5rem;
    margin: 0.5rem 0;
    border: 0;
    border-top: 3px double var(--trim);
  }

  .epitaph {
    margin-bottom: 0.3rem;
    font: italic 1.15rem/1.3 var(--serif);
  }

  button {
    margin-top: auto;
  }
</style>
