<script lang="ts">
  import type { Control, EffectSite } from '../../../../shared/editing/controls.ts';
  import Formula from '../parts/Formula.svelte';
  import PlainControl from '../parts/PlainControl.svelte';
  import Remove from '../parts/Remove.svelte';
  import ConditionForm from './ConditionForm.svelte';
  import type { EffectsSnippet } from './nesting.ts';
  import Rows from './Rows.svelte';

  /** Draws one part of a form. It knows no effect and no rule: each describes its own form as a list of these. */
  const { control, site, effects }: { control: Control; site: EffectSite; effects: EffectsSnippet } = $props();

  const WIDE = ['formula', 'effects', 'rows', 'field', 'member', 'menu', 'button', 'text', 'template', 'ticks'];
  const isWide = (controls: Control[]): boolean =>
    controls.some((one) => typeof one === 'object' && WIDE.includes(one.type));
</script>

{#snippet drawn(control: Control)}
  {#if typeof control !== 'object'}
    <PlainControl {control} />
  {:else if 'controls' in control}
    {const wide = $derived(control.type === 'member' || isWide(control.controls))}
    <div
      class={[control.type, { wide }]}
      role="group"
      aria-label={control.label}
      title={wide ? undefined : control.hint}
      tabindex="-1"
    >
      {#if control.type === 'field'}
        <p>
          <span class="caption">{control.label}</span>
          {#if wide && control.hint}<span class="fine">{control.hint}</span>{/if}
          {#if control.onremove}<Remove what="“{control.label}”" onclick={control.onremove} />{/if}
        </p>
      {/if}
      <div class="row">
        {#each control.controls as inner, index (index)}{@render drawn(inner)}{/each}
      </div>
      {#if control.type === 'member' && control.onremove}<Remove what={control.label} onclick={control.onremove} />{/if}
    </div>
  {:else if control.type === 'condition'}
    <ConditionForm source={control.value} {site} rolled={control.rolled} onchange={control.onchange} />
  {:else if control.type === 'formula'}
    <Formula {...control} />
  {:else if control.type === 'rows'}
    <Rows rows={control.value} dice={control.dice} {site} {effects} onchange={control.onchange} />
  {:else if control.type === 'effects'}
    {const { label, value: steps, subject, onchange } = $derived(control)}
    {#if control.captioned}<p class="caption wide">{label}</p>{/if}
    {@render effects({ label, steps, site: { ...site, subject: subject ?? site.subject }, onchange })}
  {:else}
    <PlainControl {control} wording={site.text} />
  {/if}
{/snippet}

{@render drawn(control)}

<style>
  .wide {
    flex-basis: 100%;
  }

  .field,
  .member {
    min-width: 0;
    max-width: 100%;
  }

  .field {
    align-self: start;
  }

  .field > p {
    display: flex;
    gap: 0.4rem;
    align-items: baseline;
    min-height: 1.5rem;
  }

  .caption {
    flex-shrink: 0;
  }

  .field > p :global(button) {
    min-height: 1.5rem;
    padding-block: 0;
  }

  .member {
    display: flex;
    align-items: start;
    padding: 0 0 0.3rem 0.6rem;
    border-left: 2px solid var(--rule);
  }

  .row {
    flex: 1;
    gap: 0.25rem 0.6rem;
    min-width: 0;
  }

  .field > .row > :global(label.name input) {
    min-width: 11rem;
    max-width: 100%;
    field-sizing: content;
  }

  .field > .row > :global(label.name) {
    flex: 0 1 auto;
  }
</style>
