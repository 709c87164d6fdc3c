<script lang="ts">
  import type { Force } from '../../../shared/model/holders.ts';
  import { forceOf } from '../../../shared/model/state.ts';
  import { sectionKey, type Phase } from '../../../shared/play/battle.ts';
  import type { Side } from '../../../shared/play/request.ts';
  import { isPrompt } from '../../../shared/play/run.ts';
  import { outsiderFields, sideName } from '../../../shared/play/sides.ts';
  import type { Section } from '../../../shared/rules/run-context.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import Switch from '../../ui/Switch.svelte';
  import RuleFields from '../wizard/RuleFields.svelte';
  import SectionView from '../wizard/SectionView.svelte';
  import Allies from './Allies.svelte';
  import ArmyTotals from './ArmyTotals.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';
  import CharacterRow from './CharacterRow.svelte';
  import { membersFor, rowsOf } from './rows.ts';

  const RESULTS = [
    { value: 'win', label: 'Won' },
    { value: 'draw', label: 'Drew' },
    { value: 'loss', label: 'Lost' },
  ] as const;

  const { wizard, side, index }: { wizard: BattleWizard; side: Side; index: number } = $props();
  const session = getSession();
  const holder = $derived(wizard.world.holders.get(side.force ?? ''));
  const force = $derived(holder?.kind === 'force' ? holder : undefined);
  const name = $derived(sideName(wizard.world, side) || 'The opponent');

  const members = $derived(membersFor(wizard.world, session.state, side));
  const rows = $derived(rowsOf(wizard, index, members));
  const headings = $derived(rows[0]?.headings ?? []);

  /** Those whom this battle takes out of a group have no row to be asked in. */
  function splitOff({ id, members }: Force): string[] {
    return forceOf(wizard.outcome.world, id).members.slice(members.length);
  }

  /** A player's questions stand with the first of that player's forces. */
  function ownSections(phase: Phase): Section[] {
    const firstOfPlayer = wizard.sides.find((other) => {
      const theirs = wizard.world.holders.get(other.force ?? '');
      return theirs?.kind === 'force' && theirs.player === force?.player;
    });
    const ids = force ? [...splitOff(force), force.id, ...(firstOfPlayer === side ? [force.player] : [])] : [];
    return ids.flatMap((id) => wizard.sections.get(sectionKey(phase, id)) ?? []);
  }
</script>

{#snippet questions(phase: Phase)}
  {#each ownSections(phase) as section (section.key)}
    {const prompts = $derived(section.shown.filter(isPrompt))}
    {#if prompts.length > 0 && !wizard.world.holders.get(section.part.who?.id ?? '')}<h3>
        {section.part.who?.name}
      </h3>{/if}
    <SectionView {section} {wizard} shown={prompts} />
  {/each}
{/snippet}

<section class="card side stack tight" aria-label={name}>
  <div class="row">
    <h2>{name}</h2>
    <Switch
      label="Result of {name}"
      options={RESULTS}
      value={side.result}
      onchange={(result) => wizard.setResult(side, result)}
    />
    {#if wizard.sides.length > 2 && !session.player}<Allies {wizard} {side} {index} {name} />{/if}
    {#if !side.result && wizard.problemWith('sides', 'result', false)}<span class="problem">Say who won.</span>{/if}
    {#if !session.player}<button
        class="small quiet at-end"
        aria-label="Take {name} out of this battle"
        onclick={() => wizard.removeSide(index)}
      >
        Remove
      </button>{/if}
  </div>
  {#if !side.force}
    <div class="row fields outsider">
      <Field
        label="Opponent’s name"
        value={side.name}
        problem={wizard.problemWith('sides', `sides.${index}`, side.name)}
        onchange={(name) => wizard.editSide(index, { name })}
      />
      <RuleFields
        {wizard}
        rules={outsiderFields(wizard.world.campaign.rules)}
        typed={side.fields ?? {}}
        section="sides"
        prefix="sides.{index}"
        onchange={(fields) => wizard.editSide(index, { fields })}
      />
    </div>
  {:else if members.length === 0}
    <p class="faint">
      Nobody is on <a href={session.link('force', side.force)}>its roster</a> yet, so only the result is recorded.
    </p>
  {:else}
    <ArmyTotals {wizard} force={side.force} />
    {@render questions('before')}
    <div style:--counts={headings.length}>
      <div class="line caption" aria-hidden="true">
        <span>Played</span><span>Fell</span><span>Type the dice of those who fell</span>
        <span class="counts">
          {#each headings as heading (heading)}<span>{heading}</span>{/each}
        </span>
      </div>
      {#each rows as row (row.character.id)}<CharacterRow {wizard} {row} />{/each}
    </div>
    {@render questions('after')}
  {/if}
</section>

<style>
  section :global(.line) {
    display: grid;
    grid-template-columns: minmax(11rem, 17.5rem) 3.2rem minmax(0, 1fr) calc(var(--counts) * 3.7rem);
    gap: 0 0.4rem;
  }

  section :global(.counts) {
    display: grid;
    grid-auto-columns: 3.7rem;
    grid-auto-flow: column;
    justify-items: center;
    text-align: center;
  }

  .line.caption {
    align-items: end;
    border-bottom: 3px double var(--edge);
    line-height: 1.1;
  }

  @media (max-width: 800px) {
    section :global(.line) {
      grid-template-columns: 10rem 3.2rem minmax(0, 1fr) calc(var(--counts) * 3.7rem);
    }
  }

  /* The dice go under the name, and each row labels its own boxes. */
  @media (max-width: 560px) {
    section :global(.line) {
      grid-template-columns: minmax(0, 1fr) max(0rem, var(--counts) * 3.9rem - 4.4rem) 4rem;
    }

    .line.caption > :not(:nth-child(3)) {
      display: none;
    }

    .line.caption > :nth-child(3) {
      grid-column: 1 / -1;
      padding-block: 0.2rem;
    }
  }
</style>
