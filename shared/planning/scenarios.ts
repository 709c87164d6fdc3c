import type { Fixture, Night } from '../model/nights.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { scenarioRoll } from '../play/scenario.ts';

type ScenarioChoice = Pick<Fixture, 'scenario' | 'listed' | 'roll'>;

export interface ScenarioDice {
  sides: number[];
  pick(faces: number[]): ScenarioChoice;
}

/** The game's own roll if it has one. Otherwise one die, with a face for each scenario of the game or of the club. */
export function scenarioDice(rules: RuleSet, night: Night): ScenarioDice | undefined {
  const sides = scenarioRoll(rules)?.prompt.sides;
  if (sides) {
    const pick = (roll: number[]): ScenarioChoice => {
      const scenario = scenarioRoll(rules, roll)?.scenario;
      return { scenario: scenario?.name, listed: scenario?.id, roll };
    };
    return { sides, pick };
  }
  const choices: ScenarioChoice[] = rules.scenarios?.length
    ? rules.scenarios.map(({ id, name }) => ({ scenario: name, listed: id }))
    : (night.scenarios ?? []).map((scenario) => ({ scenario }));
  if (choices.length === 0) return undefined;
  return { sides: [choices.length], pick: (roll) => ({ ...choices[(roll[0] ?? 1) - 1], roll }) };
}
