<script lang="ts">
  import { shownStats } from '../../shared/model/condition.ts';
  import type { Character } from '../../shared/model/holders.ts';
  import { getSession } from '../session/session.svelte.ts';
  import { termsFor } from '../../shared/rules/terms.ts';
  import Terms from '../parts/glossary/Terms.svelte';
  import Facts from '../parts/roster/Facts.svelte';
  import { rosterLine } from '../parts/roster/lines.ts';
  import { actionItems } from '../parts/roster/menus.ts';
  import Crest from '../parts/story/Crest.svelte';
  import EmblemButton from '../parts/story/EmblemButton.svelte';
  import { statClass } from '../parts/roster/stat-look.ts';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu-item.ts';

  /** All that a player needs of one character at the table. A phone has no pointer, so the reminders are written out. */
  const { character, isOwn, isWanted }: { character: Character; isOwn: boolean; isWanted: boolean } = $props();
  const session = getSession();
  const { rules } = $derived(session);
  const line = $derived(rosterLine(rules, character));

  /** In a menu, so that no card's one button is the one that sends its character away. */
  const choices = (): MenuItem[] => [
    { label: 'Choose a portrait', perform: () => session.begin({ kind: 'emblem', subject: character.id }) },
    ...actionItems(session, character),
  ];

  function reveal(card: HTMLElement): void {
    if (isWanted) requestAnimationFrame(() => card.scrollIntoView());
  }
</script>

<section class="card stack tight" aria-label={character.name} {@attach reveal}>
  <div class="row head nowrap">
    {#if isOwn}<EmblemButton holder={character} size="2.6rem" />{:else}<Crest holder={character} size="2.6rem" />{/if}
    <div>
      <h2 class="name">{character.name}{line.models}</h2>
      <p class="fine">{line.subtitle}</p>
    </div>
    {#if isOwn}<Menu label="More" class="small" items={choices} />{/if}
  </div>
  <dl>
    {#each shownStats(rules, character) as shown (shown.stat.id)}
      <div>
        <dt class="caption">{shown.stat.label}</dt>
        <dd class={statClass(shown)}>{shown.text}</dd>
      </div>
    {/each}
  </dl>
  <Facts holder={character} />
  {#if line.tags.length > 0}
    <p class="row tight">
      {#each line.tags as tag, index (index)}<span class={tag.class}>{tag.text}</span>{/each}
    </p>
  {/if}
  {#if line.equipment}<p class="fine">{line.equipment}</p>{/if}
  <Terms terms={termsFor(session.state, character)} />
</section>

<style>
  .head {
    line-height: 1.15;
  }

  .head > div {
    flex: 1;
    min-width: 0;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(1.8rem, 1fr));
    border-block: 1px solid var(--rule);
    text-align: center;
  }

  dd {
    font-weight: 600;
  }
</style>
