import { forcesAt } from '../model/fixtures.ts';
import type { Force } from '../model/holders.ts';
import { entryOf } from '../model/listed.ts';
import type { Fixture, Night } from '../model/nights.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { World } from '../model/state.ts';
import { scenarioRoll } from '../play/scenario.ts';

export type ScenarioChoice = Pick<Fixture, 'scenario' | 'listed' | 'roll'>;

export interface ScenarioDice {
  sides: number[];
  pick(faces: number[]): ScenarioChoice;
}

/** The game's scenarios, or else the club's. */
export const scenariosFor = (rules: RuleSet, night: Pick<Night, 'scenarios'>): ScenarioChoice[] =>
  rules.scenarios?.length
    ? rules.scenarios.map(({ id, name }) => ({ scenario: name, listed: id }))
    : (night.scenarios ?? []).map((scenario) => ({ scenario }));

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
  const choices = scenariosFor(rules, night);
  if (choices.length === 0) return undefined;
  return { sides: [choices.length], pick: (roll) => ({ ...choices[(roll[0] ?? 1) - 1], roll }) };
}

/** The forces that may choose this game's scenario, by a mark of their own or of an opponent's. */
export function choosersIn(world: World, game: Pick<Fixture, 'forces'>): Force[] {
  const forces = forcesAt(world, game);
  const grants = ({ marks }: Force, to: 'bearer' | 'opponent'): boolean =>
    marks.some(({ kind }) => entryOf(world.campaign.rules.marks, kind)?.choosesScenario === to);
  return forces.filter((force) => forces.some((other) => grants(other, other === force ? 'bearer' : 'opponent')));
}
