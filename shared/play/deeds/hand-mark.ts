import { capitalised, sameName } from '../../base/words.ts';
import { forceWord } from '../../model/flavour.ts';
import { CLOCKS, type Character } from '../../model/holders.ts';
import { sureMatch } from '../../model/matching.ts';
import { fillTemplate, plain } from '../../model/notation.ts';
import type { MarkRule } from '../../model/rule-set.ts';
import { askNumber, askText, choose, tick } from '../../rules/asking.ts';
import { takeBookRow, typedBookRows } from '../../rules/book.ts';
import { forWhomAsked, singleOut } from '../../rules/groups.ts';
import { hasBlanks, knownMarks, type KnownMark, type MarkStep } from '../../rules/known-marks.ts';
import { changeable } from '../../rules/stats.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { saySteps } from '../../rules/steps/index.ts';
import { learnByName, lessonsFor, markedSkills } from '../../rules/steps/learning.ts';
import { makeRoomFor } from '../../rules/steps/marks.ts';
import { pickOne } from '../../rules/steps/pick.ts';
import { suggestionsFor } from '../../rules/suggestions.ts';

type Shifts = Record<string, number>;

/** One name can stand for several marks, such as the two results of a follow-up roll. */
function askWhich(context: StepContext, alike: KnownMark[]): KnownMark | undefined {
  if (alike[0]?.raises !== undefined) return alike[0];
  const effectOf = ({ step: { label, detail, when, ...step } }: KnownMark): string => saySteps(context.rules, [step]);
  const effects = [...new Set(alike.map(effectOf))];
  const options = effects.map((effect, index) => ({ value: `${index}`, label: capitalised(effect) }));
  const fallback = alike[0]?.rule && '0';
  const chosen = effects[Number(choose(context, { name: 'effect', label: 'What does it do?', fallback }, options))];
  return alike.find((known) => effectOf(known) === chosen);
}

function askDetail(context: StepContext, rule: MarkRule | undefined, isNeeded: boolean): string {
  const options = rule?.details?.map((value) => ({ value, label: value }));
  if (options) return choose(context, { name: 'which', label: 'Which?' }, options);
  const lessons = rule ? lessonsFor(context.rules, rule.id).map(({ name }) => name) : [];
  const suggestions = [...new Set([...lessons, ...(rule ? suggestionsFor(context.run.world, rule.id) : [])])];
  const label = isNeeded ? 'Detail: which, or of whom?' : 'Detail, if any';
  return askText(context, { name: 'detail', label, fallback: '' }, suggestions);
}

function askRaisedStat(context: StepContext): string {
  const options = changeable(context.rules).map(({ id, label }) => ({ value: id, label }));
  return choose(context, { name: 'detail', label: 'Which stat?' }, options);
}

/** An amount that the rules would work out or roll has to be typed. */
function askStats(context: StepContext, usual: MarkStep['stats'] = {}): Shifts {
  const isKnown = Object.keys(usual).length > 0;
  const isOwn = tick(context, {
    name: 'hasStats',
    label: isKnown ? 'It changes stats in some other way' : 'It changes stats',
  });
  const stats = changeable(context.rules);
  const amounts = stats.map(({ id, label }) => {
    const by = usual[id] ?? 0;
    if (!isOwn && typeof by === 'number') return [id, by] as const;
    return [id, askNumber(context, { name: `by-${id}`, label, fallback: isOwn ? 0 : undefined })] as const;
  });
  return Object.fromEntries(amounts.filter(([, by]) => by !== 0));
}

function askDuration(context: StepContext, { lasts, out }: MarkStep): Pick<MarkStep, 'lasts' | 'out'> {
  const period = context.rules.period.toLowerCase();
  const options = [
    { value: 'always', label: 'For good' },
    { value: 'fought', label: 'For games that they fight' },
    {
      value: 'battles',
      label: lasts?.clock === 'battles' && !out ? `For games of the ${forceWord(context.rules)}` : 'Misses games',
    },
    { value: 'periods', label: `Until a ${period} ends` },
  ];
  const chosen = choose(context, { name: 'clock', label: 'How long?', fallback: lasts?.clock ?? 'always' }, options);
  const clock = CLOCKS.find((clock) => clock === chosen);
  const isUsual = clock === lasts?.clock;
  if (!clock) return { lasts: undefined, out: isUsual && out };
  const label = clock === 'periods' ? `How many ${period}s, counting this one?` : 'How many games?';
  const fallback = isUsual && typeof lasts?.count === 'number' ? lasts.count : 1;
  const count = askNumber(context, { name: 'count', label, fallback }, 1, 99);
  return { lasts: { clock, count }, out: isUsual ? out : clock === 'battles' };
}

/** A profile copied from a notebook may show its old injuries already. */
function isCounted(context: StepContext, shifts: Shifts): boolean {
  const { subject } = context;
  const shows = subject.kind === 'character' && Object.keys(shifts).some((id) => typeof subject.stats[id] === 'number');
  return shows && tick(context, { name: 'counted', label: 'The stats were typed with this in them already' });
}

/** A label that names someone, such as the enemy, takes the detail in its place. */
function naming({ label }: MarkStep, detail: string): Pick<MarkStep, 'label' | 'detail'> {
  if (!hasBlanks(label)) return { detail: plain(detail) };
  return {
    label: detail ? plain(fillTemplate(label ?? '', () => detail)) : undefined,
    detail: undefined,
  };
}

/** What the rules would have worked out or picked: a mark's own figure, and the item that it sits on. */
function askPlacing(
  context: StepContext,
  { amount, item }: MarkStep,
  rule?: MarkRule,
): Pick<MarkStep, 'amount' | 'item'> {
  const question = { name: 'amount', label: 'What does it count for?', fallback: rule?.amount ?? 0 };
  const figure = typeof amount === 'string' ? askNumber(context, question) : amount;
  const bearer = item && pickOne(context, { from: 'items', as: 'item', label: 'On which item?', none: 'None' });
  if (bearer) context.bind('item', bearer.view);
  return { amount: figure, item: bearer ? 'item' : undefined };
}

function addKnown(context: StepContext, { name, rule, step: { when, ...step }, raises }: KnownMark): void {
  const isNamed = hasBlanks(step.label) || hasBlanks(step.detail);
  const detail = raises === undefined ? askDetail(context, rule, isNamed) : askRaisedStat(context);
  if (rule && learnByName(context, rule.id, detail)) return;
  const isFixed = rule?.stats && !step.stats;
  const stats = raises ? { [detail]: raises } : isFixed ? (rule.stats ?? {}) : askStats(context, step.stats);
  const duration = rule?.lasts && !step.lasts ? {} : askDuration(context, step);
  const counted = isCounted(context, stats);
  const placing = askPlacing(context, step, rule);
  context
    .within('', { title: name })
    .runSteps([{ ...step, ...naming(step, detail), ...placing, stats, ...duration, counted }]);
}

/** A name that the rules or the club's book rows know brings all that the dice would have brought with it. */
export function addMark(holder: StepContext): void {
  const known = knownMarks(holder.rules).filter(({ conditions }) => conditions.every((test) => holder.test(test)));
  const inBook = holder.subject.kind === 'character' ? typedBookRows(holder.run.world.campaign) : [];
  const skills = holder.subject.kind === 'character' ? markedSkills(holder.rules) : [];
  const names = new Set([...[...known, ...skills].map(({ name }) => name), ...inBook.map(({ row }) => row.title)]);
  const name = askText(holder, { name: 'label', label: 'Injury, trait or skill' }, [...names]);
  const context = forWhomAsked(holder);
  const mark = askWhich(
    context,
    known.filter((other) => sameName(other.name, name)),
  );
  const advance = inBook.find(({ row }) => sameName(row.title, name));
  const skill = !mark && !advance && sureMatch(skills, name);
  if (skill && learnByName(context, skill.mark, skill.name)) return;
  if (mark || !advance) return addKnown(context, mark ?? { name, step: { do: 'mark' }, conditions: [] });

  const { table, total, row } = advance;
  const shifts = row.stat && row.by ? { [row.stat]: row.by } : {};
  singleOut(context);
  if (isCounted(context, shifts)) makeRoomFor(context, shifts);
  takeBookRow(context, table, total, context.subject as Character);
}
