<script lang="ts">
  import { series } from '../../../shared/base/words.ts';
  import { fixtureName, type Game } from '../../../shared/model/fixtures.ts';
  import { choosersIn, type ScenarioChoice } from '../../../shared/planning/scenarios.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';

  interface Props {
    /** Those in which someone may choose. */
    games: Game[];
    choices: ScenarioChoice[];
    /** By table. A table that is left out is rolled for. */
    ondone: (chosen: Map<number, ScenarioChoice>) => void;
    onclose: () => void;
  }
  const { games, choices, ondone, onclose }: Props = $props();
  const session = getSession();
  const options = $derived([
    { value: 'later', label: 'They will choose at the table' },
    { value: 'roll', label: 'Roll for it anyway' },
    ...choices.map(({ scenario = '' }, index) => ({ value: `${index}`, label: scenario })),
  ]);
  const answers = $state<Record<number, string>>({});

  function done(): void {
    const choosing = games.filter(({ table }) => answers[table] !== 'roll');
    ondone(new Map(choosing.map(({ table }) => [table, choices[Number(answers[table])] ?? {}])));
  }
</script>

<Dialog title="Roll scenarios" {onclose}>
  {#each games as game (game.table)}
    {const names = $derived(choosersIn(session.state, game).map(({ name }) => name))}
    <Field
      label="{series(names, 'or')} may choose the scenario"
      hint="Table {game.table}: {fixtureName(session.state, game)}"
      {options}
      value={answers[game.table] ?? 'later'}
      onchange={(answer) => (answers[game.table] = answer)}
    />
  {/each}
  {#snippet footer()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={done}>Roll the rest</button>
  {/snippet}
</Dialog>
