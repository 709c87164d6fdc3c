<script lang="ts">
  import { roleLabel } from '../../../shared/model/condition.ts';
  import type { Character } from '../../../shared/model/holders.ts';
  import type { DeedOf } from '../../../shared/play/deeds/index.ts';
  import { patternsFor, startingProfile } from '../../../shared/play/filled-forms.ts';
  import type { Wizard } from '../wizard/wizard.svelte.ts';

  /** A type that the club has used before is offered and never assumed, since it may be only the start of a longer one. */
  const { deed, wizard }: { deed: DeedOf<'recruit'>; wizard: Wizard } = $props();
  const { rules } = $derived(wizard.world.campaign);
  const isBlank = $derived(Object.values(deed.stats).every((text) => text === ''));
  const patterns = $derived(isBlank ? patternsFor(wizard.world, deed.type) : []);

  /** What has been typed or chosen already stands. */
  function use(pattern: Character, button: HTMLElement): void {
    const { cost, fields, counters, ...profile } = startingProfile(rules, pattern);
    // The button is about to go, so the keyboard moves on to the stats that it fills in.
    button.parentElement?.nextElementSibling?.querySelector('input')?.focus();
    wizard.editDeed(deed, {
      ...profile,
      cost: deed.cost || cost,
      fields: { ...fields, ...deed.fields },
      counters: { ...counters, ...deed.counters },
    });
  }
</script>

{#if patterns.length > 0}
  <div class="row">
    {#each patterns as pattern (pattern.id)}
      <button type="button" class="small" onclick={({ currentTarget }) => use(pattern, currentTarget)}>
        Use the profile that {pattern.name} started with{rules.roles.length > 1
          ? ` (${roleLabel(rules, pattern.role)})`
          : ''}
      </button>
    {/each}
  </div>
{/if}
