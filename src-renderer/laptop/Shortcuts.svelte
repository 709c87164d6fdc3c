<script lang="ts">
  import { onMount } from 'svelte';
  import { host } from '../session/host.ts';
  import HelpButton from '../screens/manual/HelpButton.svelte';
  import { route } from '../session/route.svelte.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { switchTheme } from '../session/theme.ts';
  import { isPlainKey, isTyping } from '../ui/plain-key.ts';

  const session = getSession();

  const go = (page: string) => (): void => route.go(session.link(page));

  function search(): void {
    const box = document.querySelector<HTMLElement>('main input[type=search]');
    if (box) box.focus();
    else route.go(session.link('force'));
  }

  const KEYS: Record<string, () => void> = {
    b: () => session.beginBattle(),
    o: go(''),
    c: go('chronicle'),
    r: go('rules'),
    '/': search,
    t: switchTheme,
  };

  function travel(way: 'undo' | 'redo'): void {
    const wizard = session.editing.at(-1);
    if (wizard) wizard[way]();
    else if (!document.querySelector('dialog[open]')) void session.travel(way);
  }

  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      if (isTyping(target) && !target.matches('.die')) return;
      event.preventDefault();
      travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    } else if (key === 'escape' && target.matches('main [type=search]')) {
      // The browser empties the box first.
      requestAnimationFrame(() => target.closest('main')?.focus({ preventScroll: true }));
    } else if (isPlainKey(event) && Object.hasOwn(KEYS, key)) {
      event.preventDefault();
      KEYS[key]?.();
    }
  }

  onMount(() => host.onMenu?.(travel));
</script>

<svelte:window {onkeydown} />

<HelpButton />
