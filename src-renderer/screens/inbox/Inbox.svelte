<script lang="ts">
  import { onMount } from 'svelte';
  import { decodeText } from '../../../shared/base/encodings.ts';
  import { counted } from '../../../shared/base/words.ts';
  import type { InboxItem } from '../../../shared/slips/inbox.ts';
  import { call } from '../../session/client.svelte.ts';
  import { playingFromHome } from '../../session/playing-from-home.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import FileButton from '../../ui/FileButton.svelte';
  import { notices, sentenceOf } from '../../ui/notices.svelte.ts';
  import { afterPaint } from '../../ui/pacing.svelte.ts';
  import PasteBox from '../../ui/PasteBox.svelte';
  import { TabMemory } from '../../ui/tab-memory.svelte.ts';
  import HomeExport from '../share/HomeExport.svelte';
  import SlipCard from './SlipCard.svelte';

  onMount(() => playingFromHome.begin());

  const session = getSession();
  const memory = new TabMemory(`slips ${session.id}`, { text: '', aside: [] as string[] });
  const paste = $derived({ campaign: session.id, ...memory.value });
  const answer = upToDate(async () => {
    const asked = paste;
    // Some pastes arrive a line at a time.
    await afterPaint();
    if (asked !== paste) return undefined;
    const inbox = await call('readSlips', asked).catch((error: unknown) => ({
      items: [],
      unread: [sentenceOf(error)],
    }));
    return { asked, ...inbox };
  });
  const { items = [], unread = [] } = $derived({ ...answer.value });
  const isClean = (key: string): boolean => items.some((item) => item.key === key && item.standing === 'clean');
  const isReady = ({ needs }: InboxItem): boolean => needs.every(isClean);
  const clean = $derived(items.filter((item) => item.standing === 'clean' && isReady(item)));
  const done = $derived(items.filter(({ standing }) => standing === 'done'));

  const type = (text: string): void => void (memory.value = { ...memory.value, text });
  const putAside = (aside: string[]): void => void (memory.value = { ...memory.value, aside });

  /** Whatever they build on is accepted with them. */
  async function accept(chosen: InboxItem[]): Promise<void> {
    const keys = chosen.flatMap(({ key, needs }) => [...needs, key]);
    const seen = items.flatMap(({ key, shown }): [string, number][] =>
      shown && keys.includes(key) ? [[key, shown.seen]] : [],
    );
    await session.step(() => call('acceptSlips', { ...paste, seen }));
    if (seen.length === 1) session.announce(`Accepted: ${chosen[0]?.title}`);
    else notices.show({ text: `Accepted ${counted(seen.length, 'step')}. Undo takes them back one at a time.` });
  }

  async function open({ key }: InboxItem): Promise<void> {
    session.resume(await call('openSlip', { ...paste, key }));
  }
</script>

<div class="with-summary">
  <div class="stack">
    <h1>From home</h1>
    <PasteBox
      label="Slips"
      rows={4}
      value={paste.text}
      placeholder="Paste players’ slips here, with any chatter between them."
      onchange={type}
    />
    <div class="row">
      {#if clean.length > 0}
        <button class="primary" onclick={() => accept(clean)}>Accept all that are clean ({clean.length})</button>
      {/if}
      <FileButton
        label="Open slip files"
        kind="batch of slips"
        multiple
        onfile={(bytes) => type(`${paste.text}\n${decodeText(bytes)}`)}
      />
      {#if paste.aside.length > 0}
        <button class="quiet" onclick={() => putAside([])}>Bring back {paste.aside.length} put aside</button>
      {/if}
      {#if paste.text}<button class="quiet" onclick={() => memory.clear()}>Clear</button>{/if}
    </div>
    <div class="stack tight" aria-live="polite">
      {#each unread as sentence (sentence)}<p class="notice">{sentence}</p>{/each}
      {#if answer.value?.asked === paste && paste.text.trim() && items.length + unread.length + paste.aside.length === 0}
        <p class="notice">There is no slip in this. A slip ends in a long code, which has to be pasted too.</p>
      {/if}
    </div>
    {#each items.filter((item) => !done.includes(item)) as item (item.key)}
      <SlipCard
        {item}
        isReady={isReady(item)}
        onaccept={() => accept([item])}
        onopen={() => open(item)}
        onaside={() => putAside([...paste.aside, item.key])}
      />
    {/each}
    {#if done.length > 0}
      <section class="card" aria-label="In the chronicle">
        <h2>In the chronicle</h2>
        <ul class="ruled">
          {#each done as { key, title, senders, reasons } (key)}<li>
              {title} <span class="fine">{senders.join(', ')}</span>
              {#each reasons as reason (reason)}<p class="notice">{reason}</p>{/each}
            </li>{/each}
        </ul>
      </section>
    {/if}
  </div>
  <aside><HomeExport /></aside>
</div>
