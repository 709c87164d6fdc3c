import { sameName } from '../../base/words.ts';
import { plain } from '../../model/notation.ts';
import type { MarkRule } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { askNumber, askText, choose, tick } from '../../rules/asking.ts';
import type { StepContext } from '../../rules/step-context.ts';
import { suggestionsFor } from '../../rules/suggestions.ts';

function askStats(context: StepContext): Record<string, number> {
  if (!tick(context, { name: 'hasStats', label: 'It changes stats' })) return {};
  const stats = context.rules.stats.filter(({ text }) => !text);
  const amounts = stats.map(
    ({ id, label }) => [id, askNumber(context, { name: `by-${id}`, label, fallback: 0 })] as const,
  );
  return Object.fromEntries(amounts.filter(([, by]) => by !== 0));
}

function askDuration(context: StepContext): Pick<Extract<Step, { do: 'mark' }>, 'lasts' | 'out'> {
  const period = context.rules.period.toLowerCase();
  const options = [
    { value: 'always', label: 'For good' },
    { value: 'fought', label: 'For games that he fights' },
    { value: 'battles', label: 'He misses games' },
    { value: 'periods', label: `Until a ${period} ends` },
  ];
  const clock = choose(context, { name: 'clock', label: 'How long?', fallback: 'always' }, options);
  if (clock !== 'fought' && clock !== 'battles' && clock !== 'periods') return {};
  const label = clock === 'periods' ? `How many ${period}s, counting this one?` : 'How many games?';
  return {
    lasts: { clock, count: askNumber(context, { name: 'count', label, fallback: 1 }, 1, 99) },
    out: clock === 'battles',
  };
}

function askDetail(context: StepContext, rule: MarkRule | undefined): string {
  const options = rule?.details?.map((value) => ({ value, label: value }));
  if (options) return choose(context, { name: 'which', label: 'Which?' }, options);
  const suggestions = rule ? suggestionsFor(context.run.world, rule.id) : [];
  return askText(context, { name: 'detail', label: 'Detail, if any', fallback: '' }, suggestions);
}

/** A profile copied from a notebook shows its old injuries already, so the base values make room for the mark. */
function avoidCountingTwice(context: StepContext, stats: Record<string, number>): void {
  const { subject } = context;
  if (subject.kind !== 'character') return;
  const bases = Object.entries(stats).flatMap(([id, by]) => {
    const base = subject.stats[id];
    return typeof base === 'number' ? [[id, base - by]] : [];
  });
  if (bases.length > 0 && tick(context, { name: 'counted', label: 'His stats were typed with this in them already' }))
    context.change({ kind: 'amend', who: subject.id, to: { stats: Object.fromEntries(bases) } });
}

/** A name that the rules know brings their stats, duration and steps with it. */
export function addMark(context: StepContext): void {
  const known = context.rules.marks ?? [];
  const labels = known.map(({ label }) => label);
  const label = askText(context, { name: 'label', label: 'Injury, trait or skill' }, labels);
  const rule = known.find((rule) => sameName(rule.label, label));
  const detail = plain(askDetail(context, rule));
  const stats = rule?.stats ?? askStats(context);
  const duration = rule?.lasts ? {} : askDuration(context);
  avoidCountingTwice(context, stats);
  context.runSteps([
    { do: 'mark', ...(rule ? { mark: rule.id } : { label: plain(label) }), detail, stats, ...duration },
  ]);
}
