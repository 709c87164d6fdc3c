import { isFace, possibleTotals, totalOf } from '../dice/dice.ts';
import { entryOf } from '../model/listed.ts';
import type { Scenario } from '../model/lists.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Input } from '../rules/inputs.ts';
import type { RollPrompt } from '../rules/prompts.ts';
import type { RunContext, Section } from '../rules/run-context.ts';
import type { StepContext } from '../rules/step-context.ts';
import { diceFrom } from '../rules/tables.ts';

export const SCENARIO_ROLL = 'scenario/roll';

const CHOICE = 'The player who rolled chooses';

/** The roll for a scenario, with the one that the dice so far pick. It holds nothing up. */
export function scenarioRoll(
  { scenarios = [] }: RuleSet,
  input?: Input,
): { prompt: RollPrompt; scenario?: Scenario } | undefined {
  const notation = scenarios.find(({ roll }) => roll)?.roll?.dice;
  if (!notation) return undefined;
  const dice = diceFrom(notation);
  const at = (total: number): Scenario | undefined => scenarios.find(({ roll }) => roll?.total === total);
  const rows = possibleTotals(dice).map((total) => ({ from: total, to: total, title: at(total)?.name ?? CHOICE }));
  const faces = dice.sides.map((_, die) => (Array.isArray(input) && input[die]) || 0);
  const layout = { dice, modifier: 0, rows, barred: [] };
  const prompt: RollPrompt = {
    kind: 'dice',
    path: SCENARIO_ROLL,
    label: 'Scenario',
    sides: dice.sides,
    faces,
    modifiers: [],
    layout,
    waiting: false,
  };
  if (!dice.sides.every((sides, die) => isFace(faces[die] ?? 0, sides))) return { prompt };
  const total = totalOf(dice, faces);
  return { prompt: { ...prompt, outcome: { total, title: at(total)?.name ?? CHOICE } }, scenario: at(total) };
}

/** Puts the roll in the record, if one was made. */
export function noteScenarioRoll(run: RunContext, section: Section): void {
  const input = run.input(SCENARIO_ROLL);
  const prompt = input === undefined ? undefined : scenarioRoll(run.evaluator.rules, input)?.prompt;
  if (!prompt?.outcome) return;
  const { total, title } = prompt.outcome;
  const app = run.thrown(SCENARIO_ROLL, prompt.faces, prompt.sides);
  const text = `Scenario: ${prompt.faces.join(', ')} = ${total}, ${title}${app ? ' (rolled by the app)' : ''}`;
  run.write(section, {
    kind: 'roll',
    text,
    roll: { table: 'Scenario', faces: prompt.faces, total, result: title, ...(app && { app }) },
  });
}

/** Runs the steps that the battle's scenario has for this point, if it is one of the rule set's. */
export function playScenario(context: StepContext, point: 'before' | 'each' | 'after'): void {
  const scenario = entryOf(context.rules.scenarios, context.at.side?.scenario);
  if (scenario?.[point]) context.within(scenario.id, { title: scenario.name }).runSteps(scenario[point]);
}
