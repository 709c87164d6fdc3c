<script lang="ts">
  import { dequal } from 'dequal/lite';
  import type { Force } from '../../../shared/model/holders.ts';
  import { forcesInPlay, withOwners } from '../../../shared/model/state.ts';
  import type { Side } from '../../../shared/play/request.ts';
  import { sideOf } from '../../../shared/play/sides.ts';
  import { matterText, type OpenMatter } from '../../../shared/rules/matters.ts';
  import { getSession } from '../../session/session.svelte.ts';

  /** Starts the battle that settles a matter, if it has one. A matter that is not recorded yet cannot be played. */
  const { open }: { open: OpenMatter } = $props();
  const session = getSession();
  const { holder, matter, rule } = $derived(open);
  const { state: world, evaluator } = $derived(session);
  const isRecorded = $derived(world.holders.get(holder.id)?.matters.some(({ id }) => id === matter.id));
  const mission = $derived(
    rule.mission && (rule.due ?? isRecorded) ? matterText(evaluator, open, rule.mission.name) : '',
  );

  function sidesOfMission(): Side[] {
    const force = withOwners(world, holder).find((one) => one.kind === 'force');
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

{#if mission && !world.campaign.finished}
  <button class="small" onclick={playMission}>Play “{mission}”</button>
{/if}
