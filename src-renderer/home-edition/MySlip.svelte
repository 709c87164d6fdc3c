<script lang="ts">
  import { fileStem } from '../../shared/base/files.ts';
  import { refuse } from '../../shared/base/refusal.ts';
  import type { Id } from '../../shared/base/schemas.ts';
  import { DISCORD_LETTERS, slipText } from '../../shared/slips/at-home.ts';
  import { call } from '../session/client.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { today } from '../ui/dates.ts';
  import { download } from '../ui/download.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import Tool from '../ui/Tool.svelte';
  import { home } from './hosting.ts';

  const session = getSession();
  const { unsent, sender, household, work } = $derived(home);
  const text = $derived(
    sender && unsent.length > 0 ? slipText(home.edition, sender, unsent, new Date().toISOString()) : '',
  );
  let box = $state<HTMLTextAreaElement>();

  /** A file on a disk has no newer clipboard. */
  function copy(): void {
    box?.select();
    if (!document.execCommand('copy')) refuse('This browser would not copy it. Save it as a file instead.');
    notices.show({ text: 'Copied. Paste it into the club’s chat.' });
  }

  const save = (): void => download(`${fileStem(`Slip from ${sender?.name} ${today()}`)}.txt`, text, 'text/plain');
  const markSent = (): void => home.keep({ sent: [...work.sent, ...unsent.map(({ draft }) => draft.slot)] });
  const takeBack = (slot: Id): Promise<void> => session.step(() => call('undoOwn', { campaign: session.id, slot }));
</script>

<div class="stack">
  <h1>My slip</h1>
  {#if text}
    <section class="card stack tight" aria-label="To send">
      <p>Nothing counts until the organiser accepts it. Send all of this, with the code at its end.</p>
      <textarea bind:this={box} aria-label="Slip" readonly rows="8" value={text}></textarea>
      {#if text.length > DISCORD_LETTERS}<p class="fine">
          It is too long for one Discord message, so send the file.
        </p>{/if}
      <div class="row">
        <button class="primary" onclick={copy}>Copy</button>
        <button onclick={save}>Save as a file</button>
        <button onclick={markSent}>I have sent it</button>
      </div>
    </section>
  {:else}
    <p class="card">There is nothing to send. Whatever you finish here goes on your slip.</p>
  {/if}
  {#if household.steps.length > 0}
    <section class="card stack tight" aria-label="Done at home">
      <h2>Done at home</h2>
      <ol class="ruled">
        {#each household.steps as { draft: { slot }, title, lapsed } (slot)}
          <li class="row spread">
            <span>
              <span class="name">{title}</span>
              {#if work.sent.includes(slot)}<span class="fine">sent</span>{/if}
            </span>
            <Tool label="Take back {title}" onclick={() => takeBack(slot)}>Take back</Tool>
            {#if lapsed}<p class="problem">This no longer fits, and is left off the slip. {lapsed}</p>{/if}
          </li>
        {/each}
      </ol>
      {#if work.sent.some((slot) => !home.edition.taken[slot])}
        <p class="fine">If you take back what you have sent, tell the organiser.</p>
        <button class="small" onclick={() => home.keep({ sent: [] })}>Put what I sent back on the slip</button>
      {/if}
    </section>
  {/if}
</div>

<style>
  textarea {
    width: 100%;
    overflow-wrap: anywhere;
  }
</style>
