import { MAX_NAME } from '../../base/limits.ts';
import type { Id } from '../../base/schemas.ts';
import { folded, sameName } from '../../base/words.ts';
import type { Mark } from '../../model/holders.ts';
import { allSkills, entryOf } from '../../model/listed.ts';
import { sureMatch } from '../../model/matching.ts';
import type { MarkRule, RuleSet } from '../../model/rule-set.ts';
import { stepsOfRules } from '../../rules/placed-steps.ts';
import { worseBy } from '../../rules/stats.ts';
import { markedSkills, spellText } from '../../rules/steps/learning.ts';
import { HISTORY_HEADING, SKILL_HEADING, STAT_CHANGE } from '../headings.ts';
import { matchStat } from '../stats.ts';
import type { ImportedMark } from './roster.ts';

type NewMark = Omit<Mark, 'id'>;

const fromRule = ({ id, label, stats }: MarkRule): NewMark => ({ kind: id, label, ...(stats && { stats }) });

/** The mark that records a skill from the learner's own lists. */
function skillRule(rules: RuleSet): MarkRule | undefined {
  const [mark] = stepsOfRules(rules).flatMap(({ step }) =>
    step.do === 'learn' && step.what === 'skill' && !step.from ? step.mark : [],
  );
  return entryOf(rules.marks, mark);
}

/** An advance's mark has the id of the matter that was due. */
const advanceRule = ({ marks, matters }: RuleSet): MarkRule | undefined =>
  marks?.find(({ id }) => entryOf(matters, id)?.due);

function shiftsOf(rules: RuleSet, changes: string[]): Record<Id, number> | undefined {
  const shifts: Record<Id, number> = {};
  for (const change of changes) {
    const [, sign, size, spelling = ''] = STAT_CHANGE.exec(change) ?? [];
    const stat = matchStat(spelling, rules.stats);
    if (stat) shifts[stat.id] = (shifts[stat.id] ?? 0) + worseBy(stat, sign === '+' ? -Number(size) : Number(size));
  }
  return Object.keys(shifts).length > 0 ? shifts : undefined;
}

/** The mark that a table's row of this title leaves for good. */
function leftByRow({ tables }: RuleSet, name: string): NewMark | undefined {
  const row = tables.flatMap(({ rows }) => rows).find(({ title }) => sameName(title, name));
  const step = row?.steps?.find((step) => step.do === 'mark' && !step.lasts && !step.mark);
  const shifts = step?.do === 'mark' ? Object.entries(step.stats ?? {}) : [];
  const isFixed = shifts.length > 0 && shifts.every(([, by]) => typeof by === 'number');
  return row && isFixed ? { label: row.title, stats: Object.fromEntries(shifts) as Record<Id, number> } : undefined;
}

/**
 * Rosters list spells among skills, and a spell needs its difficulty. Rules that teach no skills may have a mark for each,
 * or one that the file's heading names.
 */
function asSkill(rules: RuleSet, name: string, heading = ''): NewMark {
  const spells = (rules.skillLists ?? []).flatMap(({ spells, skills }) => (spells ? skills : []));
  const skill = sureMatch(markedSkills(rules), name);
  const own = rules.marks?.find(({ label }) => sameName(label, name));
  if (own && !skill && !skillRule(rules)) return fromRule(own);
  const rule =
    entryOf(rules.marks, skill?.mark) ??
    skillRule(rules) ??
    rules.marks?.find(({ label }) => folded(heading).includes(folded(label)));
  if (!rule) return { label: name };
  const detail = skill && entryOf(spells, skill.id) ? spellText(skill) : name;
  return { ...fromRule(rule), detail, ...(skill && { listed: skill.id }) };
}

/** The mark that the rules mean by a name. BattleScribe's files do not say what is an injury, and what equipment. */
export function knownMark(rules: RuleSet, name: string): NewMark | undefined {
  const rule = rules.marks?.find(({ label }) => [name, ...name.split(': ')].some((part) => sameName(part, label)));
  if (rule && !rule.stacks) return fromRule(rule);
  const skill = sureMatch(rules.items, name) ? undefined : sureMatch(allSkills(rules), name);
  return leftByRow(rules, name) ?? (rule && fromRule(rule)) ?? (skill && asSkill(rules, skill.name));
}

/** The kind of mark that a heading lists, as "Titles" lists those that are each a Title. */
export function markHeaded({ marks = [] }: RuleSet, heading = ''): MarkRule | undefined {
  return marks.find(({ tags, label }) => tags && [label, `${label}s`].some((name) => sameName(name, heading)));
}

/** An army list's injury, skill or advance, as these rules would have recorded it. */
export function markFrom(rules: RuleSet, { name: written, heading = '', changes = [] }: ImportedMark): NewMark {
  const name = written.slice(0, MAX_NAME);
  const headed = markHeaded(rules, heading);
  if (headed) return headed === skillRule(rules) ? asSkill(rules, name) : { ...fromRule(headed), detail: name };
  const rise = shiftsOf(rules, [name]);
  const advance = name.startsWith('+') ? advanceRule(rules) : undefined;
  if (rise)
    return advance ? { ...fromRule(advance), detail: Object.keys(rise)[0], stats: rise } : { label: name, stats: rise };
  const isSkill = SKILL_HEADING.test(heading) && !HISTORY_HEADING.test(heading);
  // Builders number spells by the die that gives them.
  const mark = isSkill
    ? asSkill(rules, name.replace(/^\d (- )?/, ''), heading)
    : (knownMark(rules, name) ?? { label: name });
  const stats = shiftsOf(rules, changes);
  return stats ? { ...mark, stats } : mark;
}
