import type { HolderKind } from '../../model/holders.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { usesIn } from '../../rules/checker.ts';
import { isStep } from '../../rules/nested-steps.ts';
import { sayStep } from '../../rules/steps/index.ts';
import type { Use } from '../../rules/typed-scope.ts';
import { namesFor } from '../../rules/view-types.ts';
import type { EffectSite } from '../controls.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { childOf, holding, inside, spotOfStep, type Key, type Spot } from './spots.ts';

// A schema says that a field is an id or an expression. The checker knows more: which list the id is from, what the
// expression must give, and which names it can use. So a marker is put in the field, and the checker is overheard.

const MARKER = 'the marker';

/** Only what leads to the end of the path, and the steps before it that bind a name. */
function pruned(part: unknown, [key, ...rest]: Key[]): unknown {
  if (key === undefined) return part;
  const inner = pruned(childOf(part, key), rest);
  if (!Array.isArray(part)) return { ...(part as object), [key]: inner };
  return [...part.slice(0, Number(key)).filter((earlier) => isStep(earlier) && 'bind' in earlier), inner];
}

function overheard(spot: Spot, marked: unknown): Use | undefined {
  const { rules, section, rule, path } = holding(spot, marked);
  return usesIn(rules, section, pruned(rule, path)).find(({ text }) => text === MARKER);
}

/** What the ids that the checker leaves alone are from, by their field, or by their section and field. */
const UNCHECKED: Record<string, keyof RuleSet> = {
  stats: 'stats',
  fields: 'fields',
  chart: 'fields',
  experience: 'counters',
  death: 'fates',
  currency: 'counters',
  also: 'counters',
  keywords: 'glossary',
  'units.keywords': 'fields',
  'units.models': 'fields',
  'words.killCounter': 'counters',
  'words.units': 'counters',
  'words.fates': 'fates',
  'words.departed': 'fates',
};

function uncheckedAt({ section, path }: Spot): keyof RuleSet | undefined {
  const field = path.findLast((key) => typeof key === 'string') ?? section;
  return UNCHECKED[`${section}.${field}`] ?? UNCHECKED[field];
}

/** The list that the id at this spot is from, if it is from one. */
export const listAt = (spot: Spot): keyof RuleSet | undefined => uncheckedAt(spot) ?? overheard(spot, MARKER)?.list;

/** The list that the keys of the record at this spot are from. */
export const keyListAt = (spot: Spot): keyof RuleSet | undefined =>
  uncheckedAt(spot) ?? overheard(spot, { [MARKER]: 0 })?.list;

/** What sentences call the names that are bound on the way to a spot. */
function glossaryAt({ rules, rule, path }: Spot): Map<string, string> {
  const glossary = new Map<string, string>();
  path.reduce((part, key) => {
    const passed = Array.isArray(part) ? part.slice(0, Number(key) + 1).filter(isStep) : [];
    for (const step of passed) {
      // Its whole working would not fit in a menu.
      if (step.do === 'let' && !step.called) glossary.delete(step.bind);
      else sayStep(rules, step, glossary, () => '');
    }
    return childOf(part, key);
  }, rule);
  return glossary;
}

function vocabularyFrom(spot: Spot, use: Use | undefined): Vocabulary {
  return { rules: spot.rules, names: use?.names ?? namesFor('character'), glossary: glossaryAt(spot) };
}

/** What the expression at this spot can use, and the types that it may give. */
export function expressionAt(spot: Spot): { vocabulary: Vocabulary; wanted: string[] } {
  const use = overheard(spot, MARKER);
  return { vocabulary: vocabularyFrom(spot, use), wanted: use?.wanted ?? [] };
}

export const templateAt = (spot: Spot): Vocabulary => vocabularyFrom(spot, overheard(spot, `{${MARKER}}`));

/** What a condition or an amount of this step can use. Without a step, it has only what any rule has. */
export function vocabularyAt(rules: RuleSet, { subject, step }: Pick<EffectSite, 'subject' | 'step'>): Vocabulary {
  if (!step) return { rules, names: namesFor(subject), glossary: new Map() };
  return expressionAt(inside(spotOfStep(rules, step, subject), 'when')).vocabulary;
}

/** Whom the list of steps at this spot is about. */
export function subjectAt(spot: Spot): HolderKind {
  return overheard(spot, [{ do: 'note', text: '', when: MARKER }])?.subject ?? 'character';
}
