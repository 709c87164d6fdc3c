<script lang="ts">
  import { sum } from 'd3-array';
  import type { Character, Mark } from '../../../shared/model/holders.ts';
  import { markTraits } from '../../../shared/model/listed.ts';
  import { mattersOf } from '../../../shared/rules/matters.ts';
  import { termsFor } from '../../../shared/rules/terms.ts';
  import Terms from '../../parts/glossary/Terms.svelte';
  import { getSession } from '../../session/session.svelte.ts';
  import { upToDate } from '../../session/up-to-date.ts';
  import Entries from '../chronicle/Entries.svelte';
  import { call } from '../../session/client.svelte.ts';
  import MatterLine from '../../parts/to-do/MatterLine.svelte';
  import Enemies from './Enemies.svelte';
  import Equipment from './Equipment.svelte';
  import Marks from './Marks.svelte';
  import Masthead from './Masthead.svelte';
  import Profile from './Profile.svelte';
  import Timeline from './Timeline.svelte';

  const { character }: { character: Character } = $props();
  const session = getSession();
  const { evaluator } = $derived(session);
  const matters = $derived(mattersOf(evaluator, character));
  const timeline = upToDate(() => call('timeline', { campaign: session.id, character: character.id }));
  const career = $derived(timeline.value ?? []);
  const isScar = ({ id }: Mark): boolean => career.some(({ scars }) => scars.includes(id));
  const kinds = $derived(session.rules.markKinds ?? []);
  const kindOf = (mark: Mark) => kinds.find(({ id }) => id === markTraits(session.rules, mark)[1]);
  const others = $derived(character.marks.filter((mark) => !kindOf(mark)));
  const terms = $derived(termsFor(session.state, character));
  const kills = $derived(sum(career, ({ kills }) => kills));
  const tallies = $derived([
    { label: 'Battles', count: character.battles },
    { label: 'Won', count: career.filter(({ battle }) => battle === 'win').length },
    ...(kills > 0 ? [{ label: 'Kills', count: kills }] : []),
    { label: 'Times down', count: career.filter(({ fell }) => fell).length },
  ]);
</script>

<div class="stack">
  <Masthead {character} tallies={timeline.value ? tallies : []} />
  <div class="columns">
    <div class="stack">
      <Profile {character} />
      {#if matters.length > 0}
        <section class="card">
          <h2>To do</h2>
          <ul class="ruled">
            {#each matters as open (open.matter.id)}<li><MatterLine {evaluator} {open} /></li>{/each}
          </ul>
        </section>
      {/if}
      {#if timeline.value}
        {#each kinds as kind (kind.id)}
          <Marks title={kind.label} marks={character.marks.filter((mark) => kindOf(mark)?.id === kind.id)} {career} />
        {/each}
        <Marks title="Scars" marks={others.filter(isScar)} {career} />
        <Marks title="Skills and traits" marks={others.filter((mark) => !isScar(mark))} {career} />
        <Equipment {character} />
        {#if terms.length > 0}
          <section class="card stack tight">
            <h2>Reminders</h2>
            <Terms {terms} />
          </section>
        {/if}
        <Enemies {career} />
      {/if}
    </div>
    <section class="stack tight">
      <h2>Record of service</h2>
      <Timeline {career} />
      <Entries about={character.id} />
    </section>
  </div>
</div>
