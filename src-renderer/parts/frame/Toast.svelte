<script lang="ts">
  import { Refusal } from '../../../shared/base/refusal.ts';
  import { notices, sentenceOf } from '../../ui/notices.svelte.ts';

  /** Shows the latest notice, and any failure that nothing else has caught. */
  const notice = $derived(notices.current);

  function act(): void {
    const action = notice?.action;
    notices.dismiss();
    void action?.perform();
  }

  function report(event: Event, error: unknown): void {
    const isForeseen = error instanceof Refusal;
    if (isForeseen) event.preventDefault();
    const lead = isForeseen ? '' : 'Something went wrong, but what was recorded is safe. Reload if it happens again. ';
    notices.show({ text: lead + sentenceOf(error), failure: true });
  }

  /** An event with no error is only the browser's remark, such as that a resize took two frames. */
  function onerror(event: Event): void {
    if (event instanceof ErrorEvent && event.error) report(event, event.error);
  }
</script>

<svelte:window onunhandledrejection={(event) => report(event, event.reason)} {onerror} />

<div class="place screen-only" role="status">
  {#if notice}
    <div class={['toast row nowrap', { failure: notice.failure }]}>
      <span>{notice.text}</span>
      {#if notice.action}<button class="small" onclick={act}>{notice.action.label}</button>{/if}
      <button class="small" aria-label="Dismiss" onclick={() => notices.dismiss()}>×</button>
    </div>
  {/if}
</div>

<style>
  .place {
    position: fixed;
    inset: auto 0 0.8rem;
    z-index: 5;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  /* A phone's foot holds its tabs, its main button and the dice pad. */
  :global([data-phone]) .place {
    inset: 0.3rem 0 auto;
  }

  .toast {
    max-width: min(44rem, 94vw);
    padding: 0.45rem 0.6rem 0.45rem 1rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--spine);
    color: var(--on-spine);
    box-shadow: var(--shadow);
    pointer-events: auto;
  }

  .failure {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
