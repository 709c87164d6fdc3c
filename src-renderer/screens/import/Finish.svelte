<script lang="ts">
  import type { Id } from '../../../shared/base/schemas.ts';
  import { readName, readNumber } from '../../../shared/base/typed.ts';
  import { counted, sameName } from '../../../shared/base/words.ts';
  import type { Target } from '../../../shared/import/roster/arrival.ts';
  import { characterWord, forceWord } from '../../../shared/model/flavour.ts';
  import { forcesOf, playersOf } from '../../../shared/model/state.ts';
  import { MAX_DEEDS } from '../../../shared/play/request.ts';
  import { run, type Outcome } from '../../../shared/play/run.ts';
  import { withArticle } from '../../../shared/story/english.ts';
  import { newDraft } from '../../session/drafts.svelte.ts';
  import { route } from '../../session/route.svelte.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { recordDraft } from '../../session/record-now.ts';
  import Field from '../../ui/Field.svelte';
  import { optionsOf } from '../../ui/options.ts';
  import Switch from '../../ui/Switch.svelte';
  import type { Importing } from './importing.svelte.ts';

  const { importing, ondone }: { importing: Importing; ondone: () => void } = $props();
  const session = getSession();
  const forces = $derived(forcesOf(session.state));
  const { factions = [] } = $derived(session.rules);
  const hasRecruiting = $derived(session.rules.procedures.some(({ on }) => on === 'recruit'));
  const ARRIVALS = [
    { value: 'new', label: 'They are new recruits' },
    { value: 'standing', label: 'They come as they stand' },
  ] as const;
  let arrival = $state<'new' | 'standing'>();
  let tried = $state(false);
  let busy = $state(false);
  /** Those who are on their way. When one of them is in the campaign, the import has been recorded. */
  let awaited = $state.raw<Id[]>([]);

  $effect(() => {
    const arrived = awaited.map((id) => session.state.holders.get(id)).find(Boolean);
    if (arrived?.kind !== 'character') return;
    ondone();
    route.go(session.link('force', arrived.force));
  });

  function nameProblem({ id, name }: Target): string | undefined {
    if (id) return undefined;
    return forces.some((force) => sameName(force.name, name))
      ? `There is ${withArticle(forceWord(session.rules))} called ${name} already.`
      : readName(name).problem;
  }
  const playerProblem = ({ id, player }: Target): string | undefined =>
    id ? undefined : readName(player, 'The player’s name').problem;
  const purse = $derived(arrival === 'standing' ? importing.unknownPurse : undefined);
  const fundsProblem = ({ id, funds = '' }: Target): string | undefined =>
    id || !purse ? undefined : readNumber(funds, purse.label, purse.min ?? 0).problem;
  const problemWith = (target: Target): string | undefined =>
    nameProblem(target) ?? playerProblem(target) ?? fundsProblem(target);

  const obstacle = $derived.by(() => {
    if (importing.count === 0) return 'Tick whom to take.';
    if (importing.count + importing.joined.length * 3 >= MAX_DEEDS)
      return `One import takes fewer than ${MAX_DEEDS} characters and forces.`;
    return hasRecruiting && !arrival ? 'Say whether they are new recruits.' : undefined;
  });

  const needsNothing = ({ problems, waiting }: Outcome): boolean => problems.length + waiting.length === 0;

  async function finish(): Promise<void> {
    tried = true;
    if (busy || obstacle || importing.joined.some(([, target]) => problemWith(target))) return;
    const draft = newDraft({ deeds: importing.deeds(arrival !== 'new') });
    awaited = draft.request.deeds.flatMap((deed) => (deed.kind === 'recruit' ? deed.id : []));
    if (arrival === 'new' || !needsNothing(run(session.state, draft))) return session.resume(draft);
    busy = true;
    await recordDraft(session, draft).finally(() => (busy = false));
  }
</script>

<form class="card stack tight" aria-label="Where they go" onsubmit={finish}>
  {#each importing.joined as [named, target] (named)}
    {const aim = (changes: Partial<Target>) => importing.chosenTargets.set(named, { ...target, ...changes })}
    <div class="row fields" role="group" aria-label={named || `Their ${forceWord(session.rules)}`}>
      <Field
        label={named ? `Those of ${named} join` : 'They join'}
        options={[{ value: '', label: `A new ${forceWord(session.rules)}` }, ...optionsOf(forces)]}
        value={target.id ?? ''}
        onchange={(id) => aim({ id: id || undefined })}
      />
      {#if !target.id}
        <Field
          label="The {forceWord(session.rules)}’s name"
          value={target.name}
          problem={tried ? nameProblem(target) : undefined}
          onchange={(name) => aim({ name })}
        />
        <Field
          label="Player"
          value={target.player}
          problem={tried ? playerProblem(target) : undefined}
          suggest={() => playersOf(session.state).map(({ name }) => name)}
          onchange={(player) => aim({ player })}
        />
        {#if purse}
          <Field
            label="{purse.label} now"
            size="short"
            value={target.funds ?? ''}
            problem={tried ? fundsProblem(target) : undefined}
            onchange={(funds) => aim({ funds })}
          />
        {/if}
      {/if}
      {#if factions.length > 0 && !forces.some(({ id, listed }) => listed && id === target.id)}
        <Field
          label="Its list"
          options={[{ value: '', label: 'None of these' }, ...optionsOf(factions)]}
          value={target.faction ?? ''}
          onchange={(faction) => aim({ faction: faction || undefined })}
        />
      {/if}
    </div>
  {/each}
  <div class="row">
    {#if hasRecruiting}
      <Switch label="How they arrive" options={ARRIVALS} bind:value={arrival} />
      <span class="fine">New recruits make the rules’ rolls and payments. Those of a campaign under way do not.</span>
    {/if}
    <span class="at-end" role="alert">
      {#if tried && obstacle}<span class="problem">{obstacle}</span>{/if}
    </span>
    <button class="primary">Import {counted(importing.count, characterWord(importing.rules))}</button>
  </div>
</form>
