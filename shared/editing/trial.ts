import type { Id } from '../base/schemas.ts';
import { capitalised, spaced } from '../base/words.ts';
import type { BattleResult } from '../model/results.ts';
import type { Procedure, Table } from '../model/rule-set.ts';
import { forcesInPlay, livingOf, Overlay, type World } from '../model/state.ts';
import type { Step } from '../model/step.ts';
import { forWhomAsked } from '../rules/groups.ts';
import { RunContext, type Answers, type Section } from '../rules/run-context.ts';
import { stepContextFor } from '../rules/steps/index.ts';

/** Some steps to try: a procedure's, a button's, or those that roll on a table. */
export type Tried = Pick<Procedure, 'for' | 'on' | 'when' | 'takes' | 'steps'>;

export interface Circumstances {
  subject: Id;
  /** Without one, it is tried outside any battle. Everyone in the subject's force fought in it. */
  battle?: { result: BattleResult; opponent?: Id };
}

export function tableTried({ id: table, dice, for: subject }: Table): Tried {
  if (dice) return { for: subject, steps: [{ do: 'roll', table }] };
  const total: Step = { do: 'ask', type: 'number', bind: 'sought', label: 'The total to look up' };
  return { for: subject, steps: [total, { do: 'row', table, total: 'sought' }] };
}

const ANSWERS = { int: 'number', string: 'text', bool: 'tick' } as const;

/** Asks for what a procedure is given by its callers. */
function withParameters({ takes = {}, when = 'true', steps }: Tried): Step[] {
  const skipped: Step = { do: 'note', text: 'It does not apply here.' };
  return Object.entries(takes).reduceRight<Step[]>(
    (inner, [name, type]) => {
      const label = capitalised(spaced(name));
      if (type !== 'Character' && type !== 'Force')
        return [{ do: 'ask', type: ANSWERS[type], bind: name, label }, ...inner];
      return [{ do: 'pick', from: type === 'Force' ? 'opponents' : 'members', as: name, label, steps: inner }];
    },
    [{ do: 'if', test: when, then: steps, else: [skipped] }],
  );
}

/** What some steps would do to someone in the campaign, with these dice and answers. The world is left as it is. */
export function trial(world: World, answers: Answers, tried: Tried, { subject, battle }: Circumstances): Section {
  const run = new RunContext(new Overlay(world), answers);
  const { evaluator } = run;
  const forces = forcesInPlay(world);
  const own = forces.filter(({ id, player }) => id === evaluator.ownersOf(subject).force || player === subject);
  const foe = forces.find(({ id }) => id === battle?.opponent);
  const opponents = [foe ? { force: foe.id, name: foe.name } : { name: 'the enemy' }];
  const fought = new Set([...own, foe ?? []].flat().flatMap((force) => livingOf(world, force).map(({ id }) => id)));
  if (battle) evaluator.enter({ fought, fell: new Set(tried.on === 'casualty' ? [subject] : []), before: world });
  run.section('trial', subject, (section) => {
    const context = stepContextFor(run, section, subject, battle && { result: battle.result, opponents, fields: {} });
    const mayBeOne = tried.on === 'casualty' || tried.steps[0]?.do === 'roll';
    (mayBeOne && context.subject.kind === 'character' ? forWhomAsked(context) : context).runSteps(
      withParameters(tried),
    );
  });
  return run.sections[0] as Section;
}
