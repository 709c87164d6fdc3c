<script lang="ts">
  import type { Id } from '../../../../shared/base/schemas.ts';
  import { trial, type Tried } from '../../../../shared/editing/trial.ts';
  import type { BattleResult } from '../../../../shared/model/results.ts';
  import { forcesInPlay, livingOf, playersOf, type State } from '../../../../shared/model/state.ts';
  import { standIn } from '../../../../shared/play/stand-in.ts';
  import SectionView from '../../../parts/wizard/SectionView.svelte';
  import { Wizard } from '../../../parts/wizard/wizard.svelte.ts';
  import { newDraft } from '../../../session/drafts.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import { optionsFrom, optionsOf } from '../../../ui/options.ts';
  import { getEditor } from '../rules-editor.svelte.ts';

  const { tried }: { tried: Tried } = $props();
  const editor = getEditor();
  const { rules, settings } = $derived(editor);
  const real = $derived(editor.session.state);
  const kind = $derived(tried.for ?? 'character');
  const forces = $derived(forcesInPlay(real));
  const OCCASIONS = { '': 'outside a battle', win: 'in a win', draw: 'in a draw', loss: 'in a loss' };

  /** An ordinary character goes by their role, after a space, which no id has. */
  const subjects = $derived([
    ...{
      character: forces.flatMap((force) =>
        optionsOf(livingOf(real, force)).map((one) => ({ ...one, group: force.name })),
      ),
      force: optionsOf(forces),
      player: optionsOf(playersOf(real)),
    }[kind],
    ...(kind === 'character' ? rules.roles : rules.roles.slice(0, 1)).map(({ id, label }) => ({
      value: ` ${id}`,
      label: kind === 'character' ? `An ordinary ${label.toLowerCase()}` : 'Nobody in particular',
      group: 'Made up',
    })),
  ]);
  let asked = $state<{ who?: string; opponent?: Id; result?: BattleResult | '' }>({});
  const who = $derived((subjects.find(({ value }) => value === asked.who) ?? subjects[0])?.value ?? '');
  const isMadeUp = $derived(who.startsWith(' '));
  const isOfBattle = $derived(['beforeBattle', 'casualty', 'afterBattle'].includes(tried.on ?? ''));
  const result = $derived(asked.result ?? (isOfBattle ? 'win' : ''));
  const opponents = $derived([
    ...optionsOf(isMadeUp ? [] : forces.filter(({ id, members }) => id !== who && !members.includes(who))),
    { value: '', label: 'an outsider' },
  ]);
  const opponent = $derived((opponents.find(({ value }) => value === asked.opponent) ?? opponents[0])?.value ?? '');

  const world: State = $derived.by(() => {
    const { campaign, holders }: State = isMadeUp ? standIn(rules, { role: who.trim(), table: 'any' }).state : real;
    return { campaign: { ...campaign, rules, settings, book: real.campaign.book }, holders };
  });
  const subject = $derived(
    isMadeUp ? ([...world.holders.values()].find((holder) => holder.kind === kind)?.id ?? '') : who,
  );
  // The dice stay as the rules change, so the result follows each edit.
  const wizard = new Wizard(() => world, newDraft({}));
  const section = $derived(
    trial(world, wizard.draft, tried, { subject, battle: result ? { result, opponent } : undefined }),
  );
</script>

<section class="card stack tight" aria-label="Try it">
  <div class="row spread">
    <h2>Try it</h2>
    <button type="button" class="small" onclick={() => wizard.edit({ inputs: {}, throws: [] })}>Start again</button>
  </div>
  <div class="row">
    <Choice label="Try it on" options={subjects} value={who} onchange={(id) => (asked.who = id)} />
    <Choice
      label="When it is tried"
      options={optionsFrom(OCCASIONS)}
      value={result}
      onchange={(next) => (asked.result = next)}
    />
    {#if result}
      against <Choice label="Against" options={opponents} value={opponent} onchange={(id) => (asked.opponent = id)} />
    {/if}
  </div>
  {#if editor.faults.length > 0}
    <p class="faint">It waits until the rules have nothing to fix.</p>
  {:else}
    <SectionView {section} {wizard} />
    <p class="fine">
      {section.shown.length + section.problems.length === 0 ? 'Nothing happens. ' : ''}Nothing is saved.
    </p>
  {/if}
</section>
