<script lang="ts">
  const { what, onclick }: { what: string; onclick: () => void } = $props();

  /** The button is about to go, so the keyboard stays on whatever held it. */
  function remove({ currentTarget }: { currentTarget: HTMLElement }): void {
    const holder = currentTarget.closest<HTMLElement>('[tabindex="-1"]');
    onclick();
    holder?.focus({ preventScroll: true });
  }
</script>

<button type="button" class="small quiet" aria-label="Remove {what}" title="Remove" onclick={remove}>×</button>
