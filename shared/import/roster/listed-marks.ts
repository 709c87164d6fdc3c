import { MAX_NAME } from '../../base/limits.ts';
import type { Id } from '../../base/schemas.ts';
import { sameName } from '../../base/words.ts';
import type { Mark } from '../../model/holders.ts';
import { allSkills } from '../../model/listed.ts';
import { sureMatch } from '../../model/matching.ts';
import type { MarkRule, RuleSet } from '../../model/rule-set.ts';
import { worseBy } from '../../rules/stats.ts';
import { markedSkills, spellText } from '../../rules/steps/learning.ts';
import { HISTORY_HEADING, SKILL_HEADING, STAT_CHANGE } from '../headings.ts';
import { matchStat } from '../stats.ts';
import type { ImportedMark } from './roster.ts';

type NewMark = Omit<Mark, 'id'>;

const fromRule = ({ id, label, stats }: MarkRule): NewMark => ({ kind: id, label, ...(stats && { stats }) });
/** By its id, which outlasts a renaming. A club's own mark may have any id, so its label is tried next. */
const ruleCalled = ({ marks = [] }: RuleSet, word: RegExp): MarkRule | undefined =>
  marks.find(({ id }) => word.test(id)) ?? marks.find(({ label }) => word.test(label));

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

/** Rosters list spells among skills, and a spell needs its difficulty. */
function asSkill(rules: RuleSet, name: string): NewMark {
  const spells = (rules.skillLists ?? []).flatMap(({ spells, skills }) => (spells ? skills : []));
  const [spell, spellRule] = [sureMatch(spells, name), ruleCalled(rules, /^spell/i)];
  if (spell && spellRule) return { ...fromRule(spellRule), detail: spellText(spell), listed: spell.id };
  const skill = sureMatch(markedSkills(rules), name);
  const rule = rules.marks?.find(({ id }) => id === skill?.mark) ?? ruleCalled(rules, /^skill/i);
  return rule ? { ...fromRule(rule), detail: name, ...(skill && { listed: skill.id }) } : { label: name };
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
  if (headed)
    return headed === ruleCalled(rules, /^skill/i) ? asSkill(rules, name) : { ...fromRule(headed), detail: name };
  const rise = shiftsOf(rules, [name]);
  const advance = name.startsWith('+') ? ruleCalled(rules, /^advance/i) : undefined;
  if (rise)
    return advance ? { ...fromRule(advance), detail: Object.keys(rise)[0], stats: rise } : { label: name, stats: rise };
  const isSkill = SKILL_HEADING.test(heading) && !HISTORY_HEADING.test(heading);
  // Builders number spells by the die that gives them.
  const mark = isSkill ? asSkill(rules, name.replace(/^\d (- )?/, '')) : (knownMark(rules, name) ?? { label: name });
  const stats = shiftsOf(rules, changes);
  return stats ? { ...mark, stats } : mark;
}
