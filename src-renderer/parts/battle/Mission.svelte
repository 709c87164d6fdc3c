<script lang="ts">
  import { Evaluator } from '../../../shared/rules/evaluator.ts';
  import { mattersOfForce, matterText, type OpenMatter } from '../../../shared/rules/matters.ts';
  import Switch from '../../ui/Switch.svelte';
  import Briefing from '../wizard/Briefing.svelte';
  import SectionView from '../wizard/SectionView.svelte';
  import type { BattleWizard } from './battle-wizard.svelte.ts';

  const { wizard }: { wizard: BattleWizard } = $props();
  const evaluator = $derived(new Evaluator(wizard.world));
  const keyOf = ({ holder, matter }: OpenMatter): string => `${holder.id} ${matter.id}`;
  const missions = $derived.by(() => {
    const forces = wizard.sides.map(({ force }) => wizard.world.holders.get(force ?? ''));
    const open = forces.flatMap((force) => (force?.kind === 'force' ? mattersOfForce(evaluator, force) : []));
    return open.filter(
      (one, index) => one.rule.mission && open.findIndex((other) => keyOf(other) === keyOf(one)) === index,
    );
  });
  const { mission } = $derived(wizard.battle);
  const chosen = $derived(mission ? `${mission.subject} ${mission.matter}` : '');
  const open = $derived(missions.find((one) => keyOf(one) === chosen));
  const nameOf = (one?: OpenMatter): string => (one ? matterText(evaluator, one, one.rule.mission?.name) : '');
  const options = $derived([
    { value: '', label: 'An ordinary battle' },
    ...missions.map((one) => ({ value: keyOf(one), label: nameOf(one) })),
  ]);

  function choose(key: string): void {
    const one = missions.find((candidate) => keyOf(candidate) === key);
    // A scenario that the players named for themselves stays.
    const follows = ['', nameOf(open)].includes(wizard.battle.scenario);
    wizard.editBattle({
      mission: one && { subject: one.holder.id, matter: one.matter.id },
      ...(follows && { scenario: nameOf(one) }),
    });
  }
</script>

{#if missions.length > 0 || mission}
  <section class="card stack tight" aria-label="Mission">
    <Switch label="Mission" {options} value={chosen} onchange={choose} />
    {#if open}<Briefing world={wizard.world} {open} />{/if}
    <SectionView section={wizard.sections.get('mission')} {wizard} />
  </section>
{/if}
