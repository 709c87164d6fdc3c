import type { Part, Roll } from '../model/part.ts';
import type { World } from '../model/state.ts';
import { run } from '../play/run.ts';
import type { Throw } from '../rules/inputs.ts';
import type { Report } from './queue.ts';

const rollText = ({ table, faces }: Roll, who?: string): string =>
  `${who ? `${who}, ` : ''}${table} (${faces.join(', ')})`;

/** For the chronicle: who sent it, and what their slip says of the dice. `throws` are those that it came with. */
export function footnoteFor(world: World, { sender, draft }: Report, throws: Throw[]): Part {
  const { parts, inputs } = run(world, { ...draft, throws });
  const rolls = parts.flatMap(({ who: subject, lines }) =>
    lines.flatMap(({ roll, who = subject }) => (roll ? { isThrown: roll.app, text: rollText(roll, who?.name) } : [])),
  );
  const isReplaced = ({ path, faces }: Throw): boolean =>
    !(path in inputs) || (Array.isArray(inputs[path]) && inputs[path].join() !== faces.join());
  const dice = {
    'Typed at home': rolls.filter(({ isThrown }) => !isThrown).map(({ text }) => text),
    'Thrown by the home edition': rolls.filter(({ isThrown }) => isThrown).map(({ text }) => text),
    'Thrown by the home edition, and not used': throws
      .filter(isReplaced)
      .map(({ label, faces }) => `${label} (${faces.join(', ')})`),
  };
  const texts = Object.entries(dice).flatMap(([how, which]) => (which.length > 0 ? `${how}: ${which.join('; ')}` : []));
  const lines = [`${sender.name} sent this from home`, ...texts].map((text) => ({ kind: 'answer' as const, text }));
  return { typists: 'present', fromHome: sender.id, lines, changes: [] };
}
