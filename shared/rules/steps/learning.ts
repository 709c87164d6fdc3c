import { remembered } from '../../base/remembered.ts';
import { id, type Id } from '../../base/schemas.ts';
import { z } from '../../base/zod.ts';
import { ruleName, ruleOf } from '../../model/attributes.ts';
import { reminderLine } from '../../model/glossary.ts';
import type { Character } from '../../model/holders.ts';
import { allows, allSkills, entriesOf, entryOf, skillListsOf, traitsOf } from '../../model/listed.ts';
import type { Skill, SkillList } from '../../model/lists.ts';
import { sureMatch } from '../../model/matching.ts';
import { doc, maybe, plain, template } from '../../model/notation.ts';
import type { RuleSet } from '../../model/rule-set.ts';
import { forceOf, livingOf } from '../../model/state.ts';
import type { Row } from '../../model/table.ts';
import { askText, choose, chooseAmong } from '../asking.ts';
import { stepsOfRules } from '../placed-steps.ts';
import type { Option } from '../prompts.ts';
import type { StepContext } from '../step-context.ts';
import { suggestionsFor } from '../suggestions.ts';
import { rollOn } from '../tables.ts';
import { stepKind } from './kind.ts';
import { giveMark } from './marks.ts';

const OTHER = '(other)';
const SPELL = '(spell)';

const skillOption = ({ rules }: StepContext, skill: Skill): Option => ({
  value: skill.id,
  label: skill.name,
  hint: reminderLine(rules, skill),
});
const timesLearned = ({ marks }: Character, { id }: Skill): number =>
  marks.filter(({ listed }) => listed === id).length;

function gain(context: StepContext, kind: Id, { id: listed }: Pick<Skill, 'id'>, detail: string): void {
  giveMark({ mark: kind, detail: plain(detail) }, context, listed);
}

interface Lesson {
  mark: Id;
  from?: Id | Id[];
  secondary?: boolean;
  spell?: Id;
}

const listsNamed = ({ rules }: StepContext, from: Id | Id[]): SkillList[] =>
  [from].flat().map((list) => ruleOf(rules.skillLists, list, 'skill list'));

function skillSetsFor(context: StepContext, learner: Character, { from, secondary }: Lesson): SkillList[] {
  const { rules } = context;
  if (from) return listsNamed(context, from);
  if (secondary) return entriesOf(rules.skillLists, entryOf(rules.types, learner.listed)?.secondarySkills);
  return skillListsOf(rules, learner).filter(({ spells }) => !spells);
}

function typeSkill(context: StepContext, learner: Character, mark: Id): void {
  const known = allSkills(context.rules);
  const suggestions = [...new Set([...known.map(({ name }) => name), ...suggestionsFor(context.run.world, mark)])];
  const typed = askText(context, { name: 'skill', label: 'Which skill or spell?' }, suggestions);
  const skill = sureMatch(known, typed);
  if (skill && timesLearned(learner, skill) === 0) gain(context, mark, skill, skill.name);
  else context.runSteps([{ do: 'mark', mark, detail: plain(skill?.name ?? typed) }]);
}

function learnSkill(context: StepContext, learner: Character, lesson: Lesson): void {
  const { mark, spell } = lesson;
  const traits = traitsOf(context.run.world, learner);
  const options = skillSetsFor(context, learner, lesson).flatMap(({ name: group, skills }) =>
    skills
      .filter((skill) => allows(skill, traits) && timesLearned(learner, skill) === 0)
      .map((skill) => ({ ...skillOption(context, skill), group })),
  );
  const isCaster = skillListsOf(context.rules, learner).some(({ spells }) => spells);
  const magic = spell && isCaster ? [{ value: SPELL, label: 'Roll for a spell instead' }] : [];
  const chosen = choose(context, { name: 'listed', label: 'Which skill?' }, [
    ...options,
    ...magic,
    { value: OTHER, label: 'Another, typed in' },
  ]);
  const skill = entryOf(allSkills(context.rules), chosen);
  if (skill) gain(context, mark, skill, skill.name);
  else if (spell && chosen === SPELL) rollSpell(context, learner, { mark: spell });
  else typeSkill(context, learner, mark);
}

/** A die with a face for each of a list's skills. */
function rollAmong(
  context: StepContext,
  { id, name, skills }: SkillList,
  rowFor: (skill: Skill) => Partial<Row>,
): Skill | undefined {
  const rows = skills.map((skill, index) => ({ from: index + 1, to: index + 1, title: skill.name, ...rowFor(skill) }));
  return skills[rows.length > 1 ? rollOn(context, { id, name, dice: `1D${rows.length}`, rows }) - 1 : 0];
}

/** The player picks a set, and a die with a face for each skill picks the skill. With no set to roll on, it is typed. */
function rollSkill(context: StepContext, learner: Character, lesson: Lesson): void {
  const traits = traitsOf(context.run.world, learner);
  const isOpen = (skill: Skill): boolean => allows(skill, traits) && timesLearned(learner, skill) === 0;
  const sets = skillSetsFor(context, learner, lesson).filter(({ skills }) => skills.some(isOpen));
  const set = chooseAmong(context, { name: 'set', label: 'From which set?' }, sets);
  if (!set) return typeSkill(context, learner, lesson.mark);
  const skill = rollAmong(context, set, (one) => {
    const because = plain(`${one.name} is ${allows(one, traits) ? 'known already' : `not for ${learner.name}`}`);
    return isOpen(one) ? {} : { reroll: { when: 'true', because } };
  });
  if (skill) gain(context, lesson.mark, skill, skill.name);
}

function giveSkill(context: StepContext, learner: Character, mark: Id, id: Id): void {
  const skill = ruleOf(allSkills(context.rules), id, 'skill');
  if (timesLearned(learner, skill) === 0) gain(context, mark, skill, skill.name);
}

function spellListFor(context: StepContext, learner: Character, from: Lesson['from']): SkillList | undefined {
  const lists = from ? listsNamed(context, from) : skillListsOf(context.rules, learner).filter(({ spells }) => spells);
  return chooseAmong(context, { name: 'magic', label: 'From which list?' }, lists);
}

/** "Warpfire (difficulty 8)". */
export function spellText(spell: Skill, lowered = 0): string {
  const difficulty =
    spell.difficulty === undefined
      ? 'automatic'
      : `difficulty ${lowered ? 'lowered to ' : ''}${spell.difficulty - lowered}`;
  return `${spell.name} (${difficulty})`;
}

function gainSpell(context: StepContext, learner: Character, mark: Id, spell: Skill): void {
  gain(context, mark, spell, spellText(spell, timesLearned(learner, spell) * (context.rules.spellEasing ?? 0)));
}

/** A spell that is known already is rolled again, or becomes easier to cast. */
function rollSpell(context: StepContext, learner: Character, { mark, from }: Lesson): void {
  const list = spellListFor(context, learner, from);
  if (!list) return;
  const { spellEasing = 0 } = context.rules;
  const spell = rollAmong(context, list, (one) => {
    const optional = spellEasing > 0 && one.difficulty !== undefined;
    const easing = optional ? `, and keeping it lowers its difficulty by ${spellEasing}` : '';
    const reroll = { when: 'true', because: plain(`${one.name} is known already${easing}`), optional };
    return { text: one.text, ...(timesLearned(learner, one) > 0 && { reroll }) };
  });
  if (spell) gainSpell(context, learner, mark, spell);
}

function chooseSpell(context: StepContext, learner: Character, { mark, from }: Lesson): void {
  const spells =
    spellListFor(context, learner, from)?.skills.filter((spell) => timesLearned(learner, spell) === 0) ?? [];
  const options = spells.map((one) => skillOption(context, one));
  const spell = entryOf(spells, choose(context, { name: 'spell', label: 'Which one?' }, options));
  if (spell) gainSpell(context, learner, mark, spell);
}

function openList(context: StepContext, learner: Character, { mark, from }: Lesson): void {
  const { rules, run } = context;
  const comrades = livingOf(run.world, forceOf(run.world, learner.force)).filter(({ role }) => role === learner.role);
  const theirs = comrades.flatMap((comrade) => skillListsOf(rules, comrade)).filter(({ spells }) => !spells);
  const own = skillListsOf(rules, learner);
  const lists = (from ? listsNamed(context, from) : [...new Set(theirs)]).filter((list) => !own.includes(list));
  const list = chooseAmong(context, { name: 'list', label: 'Which skill list?' }, lists);
  if (list) gain(context, mark, list, list.name);
}

const isSkill = (what: string): boolean => what === 'skill' || what === 'rolledSkill';

/** The skills, spells or lists that the rules record with this mark. */
export function lessonsFor(rules: RuleSet, mark: Id): (Skill | SkillList)[] {
  const steps = stepsOfRules(rules).flatMap(({ step }) => (step.do === 'learn' ? step : []));
  const kinds = steps.flatMap((step) => (step.mark === mark ? step.what : step.spell === mark ? 'spell' : []));
  /** A list that the steps name goes only with the marks that they name it for. */
  function takesSkills({ id }: SkillList): boolean {
    const naming = steps.filter(({ what, from }) => isSkill(what) && [from].flat().includes(id));
    const general = steps.filter(({ what, from }) => isSkill(what) && !from);
    return (naming.length > 0 ? naming : general).some((step) => step.mark === mark);
  }
  const takesSpells = kinds.includes('spell') || kinds.includes('chosenSpell');
  return (rules.skillLists ?? []).flatMap((list) => [
    ...(kinds.includes('list') ? [list] : []),
    ...((list.spells ? takesSpells : takesSkills(list)) ? list.skills : []),
  ]);
}

/** Each skill and spell of the lists, with the mark that records it. */
export const markedSkills = remembered((rules: RuleSet): readonly (Skill & { mark: Id })[] => {
  const lessons = (rules.marks ?? []).flatMap(({ id: mark }) =>
    lessonsFor(rules, mark).flatMap((lesson) => ('skills' in lesson ? [] : { ...lesson, mark })),
  );
  return lessons.filter(({ id }, at) => lessons.findIndex((other) => other.id === id) === at);
});

/** Teaches what the organiser names, just as the dice would have. Says whether that was something to teach. */
export function learnByName(context: StepContext, mark: Id, name: string): boolean {
  const learner = context.subject;
  const lesson = sureMatch(lessonsFor(context.rules, mark), name);
  if (!lesson || learner.kind !== 'character') return false;
  const isSpell = context.rules.skillLists?.some(({ spells, skills }) => spells && skills.includes(lesson));
  if (isSpell && (context.rules.spellEasing || timesLearned(learner, lesson) === 0))
    gainSpell(context, learner, mark, lesson);
  else if (timesLearned(learner, lesson) === 0) gain(context, mark, lesson, lesson.name);
  else context.note(`${lesson.name} again, which adds nothing.`);
  return true;
}

const LESSONS = {
  skill: { teach: learnSkill, words: 'chooses a skill' },
  rolledSkill: { teach: rollSkill, words: 'rolls for a skill' },
  spell: { teach: rollSpell, words: 'rolls for a spell' },
  chosenSpell: { teach: chooseSpell, words: 'chooses a spell' },
  list: { teach: openList, words: 'gains a skill list' },
};

export const learn = stepKind('learn', {
  fields: () => ({
    what: z.enum(Object.keys(LESSONS) as (keyof typeof LESSONS)[]),
    mark: doc(id, 'The mark that records it'),
    spell: maybe(id, 'For a skill: a caster may roll for a spell instead, which this mark records'),
    skill: maybe(template, 'For a skill: the id of the one that is given, with no question'),
    secondary: maybe(z.boolean(), 'For a skill: from the secondary lists of the learner’s type'),
    from: maybe(
      z.union([id, z.array(id)]),
      'For a skill or a spell, its list or lists, if not the learner’s own. For a list, which, if not one that a comrade of the same role has',
    ),
  }),
  run(step, context) {
    const learner = context.target('character');
    if (learner?.kind !== 'character') return;
    if (step.skill) giveSkill(context, learner, step.mark, context.text(step.skill));
    else LESSONS[step.what].teach(context, learner, step);
  },
  check({ mark, spell, skill, from }, scope) {
    scope.needs('character');
    for (const id of [mark, spell]) scope.refer('marks', id);
    for (const list of [from].flat()) scope.refer('skillLists', list);
    scope.template(skill);
    if (skill && !skill.includes('{') && !entryOf(allSkills(scope.rules), skill))
      scope.problem(`There is no skill "${skill}".`);
  },
  say({ what, skill, secondary, from = [] }, { rules, template }) {
    if (skill) return `learns ${entryOf(allSkills(rules), skill)?.name ?? template(skill)}`;
    const lists = secondary ? ['secondary'] : [from].flat().map((list) => ruleName(rules.skillLists, list));
    return LESSONS[what].words + (lists.length > 0 ? ` (${lists.join(', ')})` : '');
  },
});
