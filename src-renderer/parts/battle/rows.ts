import { dequal } from 'dequal/lite';
import type { Character } from '../../../shared/model/holders.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';
import { livingOf, membersOf, type World } from '../../../shared/model/state.ts';
import { sectionKey, type Phase } from '../../../shared/play/battle.ts';
import type { Side } from '../../../shared/play/request.ts';
import { placedSteps } from '../../../shared/rules/placed-steps.ts';
import type { TypedPrompt } from '../../../shared/rules/prompts.ts';
import type { Section } from '../../../shared/rules/run-context.ts';
import type { BattleWizard } from './battle-wizard.svelte.ts';

/** All that one character's row shows. */
export interface Row extends Partial<Record<Phase | 'opening', Section>> {
  character: Character;
  side: number;
  fielded: boolean;
  fell: number;
  putOff: boolean;
  problem?: string;
  /** The headings of the side's columns of counts. */
  headings: string[];
}

const LONGEST_HEADING = 40;

/** A count that can be left alone, such as enemies felled. A question too long to head a column is asked in the row. */
export function isTally(item: Section['shown'][number]): item is TypedPrompt {
  return item.kind === 'number' && item.fallback !== undefined && !item.who && item.label.length <= LONGEST_HEADING;
}

/** The living, any who were ticked and have left since, and any who joined after the battle's place. */
export function membersFor(then: World, now: World, { force: id = '', fielded }: Side): Character[] {
  const was = then.holders.get(id);
  const is = now.holders.get(id);
  const present =
    was?.kind === 'force' ? membersOf(then, was).filter(({ id, gone }) => !gone || fielded.includes(id)) : [];
  const latecomers = is?.kind === 'force' ? livingOf(now, is).filter(({ id }) => !then.holders.get(id)) : [];
  return [...present, ...latecomers];
}

/** The rules' own order, so that the columns are the same whoever is first on the roster. */
function inOrderAsked({ procedures }: RuleSet, headings: Set<string>): string[] {
  const asked = procedures
    .flatMap(({ on, steps }) => (on === 'afterBattle' ? placedSteps(steps) : []))
    .flatMap(({ step }) => (step.do === 'ask' && headings.has(step.label) ? step.label : []));
  return [...new Set([...asked, ...[...headings].sort()])];
}

const same = (a: Row, b: Row): boolean =>
  (Object.keys(a) as (keyof Row)[]).every((key) => (key === 'headings' ? dequal(a[key], b[key]) : a[key] === b[key]));

const drawn = new WeakMap<Character, Row>();

/** A row that has not changed keeps its identity, so a keystroke redraws only the rows that it affects. */
export function rowsOf(wizard: BattleWizard, side: number, members: Character[]): Row[] {
  const { sections, openings, battle } = wizard;
  const ticked = new Set(battle.sides[side]?.fielded);
  const problems = sections.get('sides')?.problems ?? [];
  const afters = members.map(({ id }) => sections.get(sectionKey('after', id)));
  const asked = new Set<string>();
  for (const after of afters) for (const item of after?.shown ?? []) if (isTally(item)) asked.add(item.label);
  const headings = inOrderAsked(wizard.world.campaign.rules, asked);
  return members.map((character, index) => {
    const { id } = character;
    const row: Row = {
      character,
      side,
      headings,
      fielded: ticked.has(id),
      fell: battle.casualties[id] ?? 0,
      putOff: battle.putOff.includes(id),
      problem: problems.find(({ field }) => field === id)?.message,
      before: sections.get(sectionKey('before', id)),
      casualty: sections.get(sectionKey('casualty', id)),
      opening: openings.get(sectionKey('casualty', id)),
      after: afters[index],
    };
    const last = drawn.get(character);
    if (last && same(row, last)) return last;
    drawn.set(character, row);
    return row;
  });
}
