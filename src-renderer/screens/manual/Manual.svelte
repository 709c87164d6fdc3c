<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { counted } from '../../../shared/base/words.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import About from './About.svelte';
  import { CONTENTS, pageOf, search } from './pages.ts';

  const ABOUT = 'about';
  const MOST_FOUND = 30;

  /** `start` is the address to open at, as `page#anchor`. */
  const { start, onclose }: { start: string; onclose: () => void } = $props();

  let page = $state('');
  let query = $state('');
  let article = $state<HTMLElement>();
  const found = $derived(query.trim() ? search(query) : undefined);

  async function turnTo(address: string): Promise<void> {
    const [name = '', anchor] = address.split('#');
    [page, query] = [name, ''];
    await tick();
    const passages = [...(article?.querySelectorAll('section') ?? [])];
    const wanted = passages.find(({ dataset }) => dataset['anchor'] === anchor) ?? passages[0];
    wanted?.scrollIntoView();
  }

  function followLinks(book: HTMLElement): void {
    book.addEventListener('click', (event) => {
      const href = (event.target as Element).closest('a[href]')?.getAttribute('href');
      if (!href) return;
      event.preventDefault();
      void turnTo(href.slice(1)).then(() => article?.focus({ preventScroll: true }));
    });
  }

  void turnTo(untrack(() => start));
</script>

<Dialog title="The manual" wide {onclose}>
  <div class="book stack" {@attach followLinks}>
    <div class="row">
      <input type="search" aria-label="Search the manual" placeholder="Search the manual" bind:value={query} />
      <a href="#{CONTENTS}">Contents</a>
      <a href="#keys">Keys</a>
      <a href="#{ABOUT}">About</a>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article tabindex="0" aria-label="Page" bind:this={article}>
      {#if found}
        <p role="status" class="faint">{counted(found.length, 'passage')} found</p>
        <ul class="ruled">
          {#each found.slice(0, MOST_FOUND) as passage (passage)}
            <li>
              <a href="#{passage.page}#{passage.anchor}">{passage.heading}</a>
              <span class="fine">{pageOf(passage.page)[0]?.heading}</span>
              <div class="clipped faint">{passage.text}</div>
            </li>
          {/each}
        </ul>
      {:else if page === ABOUT}
        <About />
      {:else}
        {#each pageOf(page) as passage (passage)}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- The pages are our own, and are part of the build. -->
          <section data-anchor={passage.anchor}>{@html passage.html}</section>
        {/each}
      {/if}
    </article>
  </div>
</Dialog>

<style>
  .book {
    height: 72vh;
  }

  input {
    flex: 1;
  }

  article {
    position: relative;
    padding-right: 0.5rem;
    overflow: auto;
    line-height: 1.45;
  }

  article :global {
    section > * {
      margin-bottom: 0.7rem;
    }

    table,
    pre {
      display: block;
      overflow-x: auto;
    }

    td {
      vertical-align: top;
    }

    a:not([href]) {
      color: inherit;
      text-decoration: none;
    }
  }
</style>
