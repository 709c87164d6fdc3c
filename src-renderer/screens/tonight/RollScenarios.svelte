<script lang="ts">
  import { MAX_NAME } from '../../../shared/base/limits.ts';
  import type { Game } from '../../../shared/model/fixtures.ts';
  import { MAX_SCENARIOS, type Night } from '../../../shared/model/nights.ts';
  import { withFixture } from '../../../shared/planning/by-hand.ts';
  import { choosersIn, scenarioDice, scenariosFor, type ScenarioChoice } from '../../../shared/planning/scenarios.ts';
  import { present } from '../../../shared/reports/model.ts';
  import { getSession } from '../../session/session.svelte.ts';
  import { call } from '../../session/client.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import ScenarioChoices from './ScenarioChoices.svelte';

  interface Props {
    night: Night;
    games: Game[];
    onchange: (edit: (night: Night) => Night) => void;
  }
  const { night, games, onchange }: Props = $props();
  const session = getSession();
  /** A rescue or a hunt is its own scenario. */
  const open = $derived(
    games.filter(({ state, scenario, roll, mission }) => state === 'waiting' && !scenario && !roll && !mission),
  );
  /** The club's own list, while it is being asked for. */
  let typed = $state<string>();
  const names = $derived(present((typed ?? '').split('\n').map((line) => line.trim())));
  const problem = $derived.by(() => {
    if (names.length > MAX_SCENARIOS) return `List ${MAX_SCENARIOS} scenarios at most.`;
    return names.some(({ length }) => length > MAX_NAME) ? `A name can be ${MAX_NAME} characters at most.` : undefined;
  });

  const chosenBySomeone = $derived(open.filter((game) => choosersIn(session.state, game).length > 0));
  /** While those who may choose are being asked. */
  let asking = $state.raw<Pick<Night, 'scenarios'>>();

  function askOrRoll(scenarios = night.scenarios): void {
    typed = undefined;
    if (chosenBySomeone.length > 0) asking = { scenarios };
    else void roll(scenarios);
  }

  async function roll(scenarios?: string[], chosen = new Map<number, ScenarioChoice>()): Promise<void> {
    asking = undefined;
    const dice = scenarioDice(session.rules, { ...night, scenarios });
    if (!dice) return;
    const rolls = await Promise.all(
      open.map(async ({ table }) => ({
        table,
        choice: chosen.get(table) ?? dice.pick(await call('throwDice', { sides: dice.sides })),
      })),
    );
    onchange((latest) =>
      rolls.reduce<Night>((done, { table, choice }) => withFixture(done, table, choice), {
        ...latest,
        scenarios,
      }),
    );
  }

  function begin(): void {
    if (session.rules.scenarios?.length) askOrRoll();
    else typed = night.scenarios?.join('\n') ?? '';
  }
</script>

{#if open.length > 0}<button class="small" onclick={begin}>Roll scenarios</button>{/if}
{#if asking}
  <ScenarioChoices
    games={chosenBySomeone}
    choices={scenariosFor(session.rules, asking)}
    ondone={(chosen) => roll(asking?.scenarios, chosen)}
    onclose={() => (asking = undefined)}
  />
{/if}
{#if typed !== undefined}
  <Dialog title="Roll scenarios" onclose={() => (typed = undefined)}>
    <Field
      label="The scenarios to roll among, one to a line"
      type="lines"
      bind:value={typed}
      {problem}
      hint="Each is as likely as the others. The list is remembered for next time."
    />
    {#snippet footer()}
      <button onclick={() => (typed = undefined)}>Cancel</button>
      <button class="primary" disabled={names.length === 0 || problem !== undefined} onclick={() => askOrRoll(names)}>
        Roll
      </button>
    {/snippet}
  </Dialog>
{/if}
