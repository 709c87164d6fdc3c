<script lang="ts">
  import { dequal } from 'dequal/lite';
  import { listed } from '../../../shared/base/words.ts';
  import type { Force } from '../../../shared/model/holders.ts';
  import { forcesInPlay, withOwners } from '../../../shared/model/state.ts';
  import type { Intent } from '../../../shared/play/deeds/index.ts';
  import type { Side } from '../../../shared/play/request.ts';
  import { sideOf } from '../../../shared/play/sides.ts';
  import type { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { matterText, playersOwing, waysOf, whyNotYet, type OpenMatter } from '../../../shared/rules/matters.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Menu from '../../ui/Menu.svelte';
  import Popover from '../../ui/Popover.svelte';

  const MOST_BUTTONS = 2;

  /** With `onsettle`, it is inside a battle: it adds a deed to that, and starts no other. */
  const { evaluator, open, onsettle }: { evaluator: Evaluator; open: OpenMatter; onsettle?: (intent: Intent) => void } =
    $props();
  const session = getSession();
  const { holder, matter, rule, count } = $derived(open);
  const { world } = $derived(evaluator);
  const force = $derived(withOwners(world, holder).find((one) => one.kind === 'force'));
  const owing = $derived(playersOwing(evaluator, open).filter(({ id }) => id !== holder.id));
  const offered = $derived(waysOf(evaluator, open).map((way) => ({ ...way, barred: whyNotYet(evaluator, open, way) })));
  const ways = $derived(
    offered
      .filter(({ barred }) => !barred)
      .map(({ id, label }) => {
        const intent: Intent = { kind: 'settle', subject: holder.id, matter: matter.id, way: id };
        return { label, perform: () => (onsettle ? onsettle(intent) : session.begin(intent)) };
      }),
  );

  const mission = $derived(rule.mission && matterText(evaluator, open, rule.mission.name));

  function sidesOfMission(): Side[] {
    const played = forcesInPlay(world).filter(({ player }) => player === holder.id);
    const own = force ?? (played.length === 1 ? played[0] : undefined);
    const enemy = world.holders.get(matter.against?.force ?? '') as Force | undefined;
    const outsider = matter.against && { name: matter.against.name, alliance: 1, fielded: [] };
    return [own && sideOf(world, own, 0), enemy ? sideOf(world, enemy, 1) : outsider].filter(
      (side) => side !== undefined,
    );
  }

  /** One that was begun and left carries on. */
  function playMission(): void {
    const aim = { subject: holder.id, matter: matter.id };
    const begun = session.drafts.all.find(({ corrects, request }) => !corrects && dequal(request.battle?.mission, aim));
    if (begun) session.resume(begun);
    else session.beginBattle({ sides: sidesOfMission(), scenario: mission, mission: aim });
  }
</script>

<div class="row spread" role="group" aria-label="{holder.name}: {matter.label}">
  <span class="what">
    <a class="name" href={session.linkTo(holder)}>{holder.name}</a>
    <span class={{ grave: matter.holds ?? rule.pressing }}>{matter.label}{count > 1 ? ` (${count})` : ''}</span>
    {#if owing.some(({ id }) => id !== session.player)}<span class="fine owing">
        for {listed(owing.map(({ name }) => name))}
      </span>{/if}
  </span>
  <span class="ways">
    {#if mission && !onsettle && !world.campaign.finished}<button class="small" onclick={playMission}>
        Play “{mission}”
      </button>{/if}
    {#if rule.profiles}
      <Popover label="Profiles" class="small quiet">
        <!-- It brings the rules' interpreter with it, which the first screen does not wait for. -->
        {#await import('../wizard/Briefing.svelte') then { default: Briefing }}<div class="briefing stack tight">
            <Briefing {world} {open} />
          </div>{/await}
      </Popover>
    {/if}
    {#if ways.length === 0 && offered[0]}
      <span class="fine">{offered[0].barred}</span>
    {:else if ways.length > (rule.mission ? 1 : MOST_BUTTONS)}
      <Menu label="Settle" class="small" items={() => ways} />
    {:else}
      {#each ways as way (way.label)}<button class="small" onclick={way.perform}>{way.label}</button>{/each}
    {/if}
  </span>
</div>

<style>
  .what {
    flex: 1 1 10rem;
  }

  .what > :not(:last-child) {
    margin-right: 0.3em;
  }

  .owing {
    white-space: nowrap;
  }

  .grave {
    color: var(--accent);
    font-weight: 600;
  }

  .briefing {
    max-width: 38rem;
    padding: 0.5rem;
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
</style>
