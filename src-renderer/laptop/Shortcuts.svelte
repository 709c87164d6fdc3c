<script lang="ts">
  import { onMount } from 'svelte';
  import { host } from '../session/host.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { route } from '../session/route.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { switchTheme } from '../session/theme.ts';

  const session = getSession();
  let open = $state(false);

  const go = (page: string) => (): void => route.go(session.link(page));

  function search(): void {
    const box = document.querySelector<HTMLElement>('main input[type=search]');
    if (box) box.focus();
    else route.go(session.link('force'));
  }

  const KEYS: Record<string, [label: string, perform: () => void]> = {
    b: ['New battle', () => session.beginBattle()],
    o: ['Overview', go('')],
    c: ['Chronicle', go('chronicle')],
    r: ['Rules', go('rules')],
    '/': ['Search', search],
    t: ['Light or dark', switchTheme],
    '?': ['This list', () => (open = true)],
  };

  const LABELS = {
    ...Object.fromEntries(Object.entries(KEYS).map(([key, [label]]) => [key, label])),
    Esc: 'Clear a search and leave it',
    'Ctrl+Z': 'Undo. In an unfinished battle, it undoes only what was typed there',
    'Ctrl+Shift+Z': 'Redo',
    'Ctrl+Enter': 'Record',
    '↑ ↓': 'In a die’s box, go to the roll above or below',
    Space: 'In a die’s box, let the app roll',
  };

  function travel(way: 'undo' | 'redo'): void {
    const wizard = session.editing.at(-1);
    if (wizard) wizard[way]();
    else if (!document.querySelector('dialog[open]')) void session.travel(way);
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const typing = target.matches('textarea, input:not([type=checkbox], [type=radio])');
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      if (typing && !target.matches('.die')) return;
      event.preventDefault();
      travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    } else if (key === 'escape' && target.matches('main [type=search]')) {
      // The browser empties the box first.
      requestAnimationFrame(() => target.closest('main')?.focus({ preventScroll: true }));
    } else if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey && !target.closest('select, dialog')) {
      if (Object.hasOwn(KEYS, key)) event.preventDefault();
      KEYS[key]?.[1]();
    }
  }

  onMount(() => host.onMenu(travel));
</script>

<svelte:window {onkeydown} />

<button class="small quiet" aria-label="Keyboard shortcuts" title="Keyboard shortcuts" onclick={() => (open = true)}>
  ?
</button>
{#if open}
  <Dialog title="Keyboard shortcuts" onclose={() => (open = false)}>
    <table>
      <tbody>
        {#each Object.entries(LABELS) as [key, label] (key)}
          <tr><th scope="row"><kbd>{key}</kbd></th><td>{label}</td></tr>
        {/each}
      </tbody>
    </table>
  </Dialog>
{/if}
