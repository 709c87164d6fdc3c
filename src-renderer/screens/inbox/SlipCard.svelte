<script lang="ts">
  import { series } from '../../../shared/base/words.ts';
  import { patched } from '../../../shared/model/patch.ts';
  import type { InboxItem, Standing } from '../../../shared/slips/inbox.ts';
  import Summary from '../../parts/wizard/Summary.svelte';
  import { getSession } from '../../session/session.svelte.ts';
  import Capped from '../../ui/Capped.svelte';
  import { dayText } from '../../ui/dates.ts';

  const STANDINGS: Record<Standing, string> = {
    clean: 'Clean',
    doubtful: 'Look first',
    stale: 'Does not fit',
    refused: 'Not allowed',
    done: 'Accepted',
  };

  interface Props {
    item: InboxItem;
    /** All that it builds on is clean. */
    isReady: boolean;
    onaccept: () => void;
    onopen: () => void;
    onaside: () => void;
  }
  const { item, isReady, onaccept, onopen, onaside }: Props = $props();
  const session = getSession();
  const { title, standing, senders, reasons, since, needs, shown } = $derived(item);
  const battle = $derived(shown?.draft.request.battle);
</script>

<article class={['card stack tight', standing]} aria-label={title}>
  <div class="row spread">
    <div>
      <p class="caption">
        {STANDINGS[standing]} · from {series(senders)}{battle ? ` · played ${dayText(battle.date)}` : ''}
      </p>
      <h2>{title}</h2>
    </div>
    <div class="row">
      <button class="small quiet" onclick={onaside}>Put aside</button>
      {#if shown && needs.length === 0}<button class="small" onclick={onopen}>Open as a draft</button>{/if}
      {#if isReady && (standing === 'clean' || standing === 'doubtful')}
        <button class="small primary" onclick={onaccept}>
          {needs.length > 0 ? `Accept, with ${needs.length} before it` : 'Accept'}
        </button>
      {/if}
    </div>
  </div>
  {#each reasons as reason, index (index)}<p class="problem">{reason}</p>{/each}
  {#if !isReady || (standing === 'stale' && needs.length > 0)}
    <p class="fine">It builds on a step above, so accept that or put it aside first.</p>
  {/if}
  {#if since.length > 0}
    <section aria-label="Since their home edition">
      <p class="caption">Since their home edition</p>
      <Capped things={since} first={6}>
        {#snippet line({ name, was, now })}
          <span class="name">{name}</span>
          {now.join(', ')}
          {#if was.length > 0}<span class="faint">(was {was.join(', ')})</span>{/if}
        {/snippet}
      </Capped>
    </section>
  {/if}
  {#if shown}
    {#if battle && shown.unheard.length > 0}
      <p class="fine">
        {series(shown.unheard)} sent no report.
        {standing === 'stale'
          ? 'Paste theirs with this one, or fill in their side in a draft.'
          : 'One that comes later is added to the same game.'}
      </p>
    {/if}
    {#if shown.parts.some(({ changes }) => changes.length > 0)}
      <Summary
        wizard={{ draft: shown.draft, outcome: { parts: shown.parts, world: patched(session.state, shown.patch) } }}
      />
    {/if}
    {#each [shown.draft.request.note, ...shown.draft.request.deeds.map( (deed) => ('text' in deed ? deed.text : '') )].filter(Boolean) as text, index (index)}
      <p class="prose">{text}</p>
    {/each}
    {#each shown.footnotes.flatMap(({ lines }) => lines.slice(1)) as { text }, index (index)}<p class="fine">
        {text}
      </p>{/each}
  {/if}
</article>

<style>
  article {
    border-left: 4px solid var(--accent);
  }

  .clean {
    border-left-color: var(--good);
  }
</style>
