<script lang="ts">
  /** The faces of whichever die has the focus, under the thumb. It types into the die as a keyboard would. */
  let die = $state<HTMLInputElement>();
  const sides = $derived(Number(die?.dataset['sides']));

  const focusedDie = (): HTMLInputElement | undefined =>
    document.activeElement?.closest<HTMLInputElement>('.die[inputmode=none]') ?? undefined;

  const onfocusin = (): void => void (die = focusedDie() ?? die);

  /** The page moves when the pad goes, which must wait until the tap that took the focus has landed. */
  const onfocusout = (): void => void setTimeout(() => (die = focusedDie()));

  function type(face: string): void {
    if (!die) return;
    die.value = face;
    die.dispatchEvent(new Event('input', { bubbles: true }));
  }

  /** Outside an open dialog, nothing can be pressed. */
  function position(pad: HTMLElement): void {
    const parent = die?.closest('dialog') ?? document.body;
    if (pad.parentElement !== parent) parent.append(pad);
    die?.scrollIntoView({ block: 'nearest' });
  }
</script>

<svelte:document {onfocusin} {onfocusout} />

{#if die}
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (a press must leave the focus in the die) -->
  <section class="dice-pad" aria-label="Dice pad" onmousedown={(event) => event.preventDefault()} {@attach position}>
    <div class="row nowrap">
      <span class="fine">{die.ariaLabel}</span>
      <button type="button" class="small quiet" onclick={() => type('')}>Clear</button>
      <button
        type="button"
        class="small quiet"
        onclick={() => die?.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }))}
      >
        Roll for me
      </button>
      <button type="button" class="quiet" aria-label="Close the dice pad" onclick={() => die?.blur()}>×</button>
    </div>
    <div class="faces" style:--columns={sides <= 6 ? sides : Math.min(7, Math.ceil(sides / 2))}>
      {#each { length: sides }, index (index)}
        <button type="button" onclick={() => type(String(index + 1).padStart(String(sides).length, '0'))}>
          {index + 1}
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    position: fixed;
    inset: auto 0 0;
    z-index: 6;
    padding: 0 0.4rem calc(0.5rem + env(safe-area-inset-bottom));
    border-top: 1px solid var(--edge);
    background: var(--tint);
    box-shadow: var(--shadow);
  }

  .row {
    gap: 0;
  }

  span {
    flex: 1;
    min-width: 0;
    font-size: 0.8rem;
    line-height: 1.1;
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 5px;
  }

  section .faces button {
    min-height: 54px;
    padding: 0;
    border-radius: 9px;
    font-size: 1.5rem;
  }

  /* Room for the last die on a page to rise above the pad. */
  :global(body:has(> .dice-pad) main) {
    margin-bottom: 6rem;
  }

  /* A page's own foot would only peep over the pad. */
  :global(body:has(> .dice-pad) main :is(aside, footer).card) {
    position: static;
  }

  :global(dialog:has(> .dice-pad)) {
    max-height: calc(96dvh - 7.5rem);
  }
</style>
