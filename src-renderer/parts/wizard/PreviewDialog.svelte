<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Preview } from '../../../shared/api.ts';
  import Capped from '../../ui/Capped.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Doubts from './Doubts.svelte';

  interface Props {
    title: string;
    action: string;
    preview: Preview;
    onconfirm: (reason: string) => void;
    onclose: () => void;
    /** Shown in place of the box for a reason. */
    children?: Snippet;
  }
  const { title, action, preview, onconfirm, onclose, children }: Props = $props();
  const form = $props.id();
  let reason = $state('');
</script>

<!-- No shortcut may reach the wizard behind it, or what is saved would not be what was previewed. -->
<svelte:document onkeydown={(event) => event.stopPropagation()} />

<Dialog {title} {onclose} wide>
  <form id={form} onsubmit={() => onconfirm(reason)}>
    {#if !children}
      <Field label="The reason, for the chronicle" bind:value={reason} />
    {/if}
  </form>
  {@render children?.()}
  <section>
    <h3>What changes today</h3>
    <Capped things={preview.today} first={12}>
      {#snippet line({ name, was, now })}
        <div class="contrast">
          <span class="name">{name}</span>
          <span>
            {#if was.length > 0}<span class="caption">was</span> <del class="faint">{was.join(', ')}</del>{/if}
          </span>
          <span>
            {#if now.length > 0}<span class="caption">becomes</span> {now.join(', ')}{/if}
          </span>
        </div>
      {/snippet}
    </Capped>
    {#if preview.today.length === 0}<p class="faint">No roster changes.</p>{/if}
  </section>
  <section>
    <h3>Later entries that would come out differently</h3>
    <Capped things={preview.later} first={6}>{#snippet line(item)}<Doubts {item} />{/snippet}</Capped>
    <p class="faint">{preview.later.length > 0 ? 'They wait on the Overview until they are reviewed.' : 'None.'}</p>
  </section>
  {#snippet footer()}
    <button onclick={onclose}>Go back</button>
    <button class="primary" {form}>{action}</button>
  {/snippet}
</Dialog>

<style>
  .contrast {
    display: grid;
    grid-template-columns: 2fr 3fr 3fr;
    gap: 0.8rem;
    align-items: baseline;
    overflow-wrap: anywhere;
  }
</style>
