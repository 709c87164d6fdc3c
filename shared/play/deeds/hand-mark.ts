import { sameName } from '../../base/words.ts';
import { plain } from '../../model/notation.ts';
import type { MarkRule } from '../../model/rule-set.ts';
import type { Step } from '../../model/step.ts';
import { askNumber, askText, choose, tick } from '../../rules/asking.ts';
import type { Scene } from '../../rules/step-context.ts';
import { suggestionsFor } from '../../rules/suggestions.ts';

function askStats(scene: Scene): Record<string, number> {
  if (!tick(scene, { name: 'hasStats', label: 'It changes stats' })) return {};
  const stats = scene.rules.stats.filter(({ text }) => !text);
  const amounts = stats.map(
    ({ id, label }) => [id, askNumber(scene, { name: `by-${id}`, label, fallback: 0 })] as const,
  );
  return Object.fromEntries(amounts.filter(([, by]) => by !== 0));
}

function askDuration(scene: Scene): Pick<Extract<Step, { do: 'mark' }>, 'lasts' | 'out'> {
  const period = scene.rules.period.toLowerCase();
  const options = [
    { value: 'always', label: 'For good' },
    { value: 'fought', label: 'For games that he fights' },
    { value: 'battles', label: 'He misses games' },
    { value: 'periods', label: `Until a ${period} ends` },
  ];
  const clock = choose(scene, { name: 'clock', label: 'How long?', fallback: 'always' }, options);
  if (clock !== 'fought' && clock !== 'battles' && clock !== 'periods') return {};
  const label = clock === 'periods' ? `How many ${period}s, counting this one?` : 'How many games?';
  return {
    lasts: { clock, count: askNumber(scene, { name: 'count', label, fallback: 1 }, 1, 99) },
    out: clock === 'battles',
  };
}

function askDetail(scene: Scene, rule: MarkRule | undefined): string {
  const options = rule?.details?.map((value) => ({ value, label: value }));
  if (options) return choose(scene, { name: 'which', label: 'Which?' }, options);
  const suggestions = rule ? suggestionsFor(scene.pass.world, rule.id) : [];
  return askText(scene, { name: 'detail', label: 'Detail, if any', fallback: '' }, suggestions);
}

/** A profile copied from a notebook shows its old injuries already, so the base values make room for the mark. */
function avoidCountingTwice(scene: Scene, stats: Record<string, number>): void {
  const { subject } = scene;
  if (subject.kind !== 'character') return;
  const bases = Object.entries(stats).flatMap(([id, by]) => {
    const base = subject.stats[id];
    return typeof base === 'number' ? [[id, base - by]] : [];
  });
  if (bases.length > 0 && tick(scene, { name: 'counted', label: 'His stats were typed with this in them already' }))
    scene.change({ kind: 'amend', who: subject.id, to: { stats: Object.fromEntries(bases) } });
}

/** A name that the rules know brings their stats, duration and steps with it. */
export function addMark(scene: Scene): void {
  const known = scene.rules.marks ?? [];
  const labels = known.map(({ label }) => label);
  const label = askText(scene, { name: 'label', label: 'Injury, trait or skill' }, labels);
  const rule = known.find((rule) => sameName(rule.label, label));
  const detail = plain(askDetail(scene, rule));
  const stats = rule?.stats ?? askStats(scene);
  const duration = rule?.lasts ? {} : askDuration(scene);
  avoidCountingTwice(scene, stats);
  scene.runSteps([{ do: 'mark', ...(rule ? { mark: rule.id } : { label: plain(label) }), detail, stats, ...duration }]);
}
