import type { Id } from '../base/schemas.ts';
import type { Force } from '../model/holders.ts';
import { Overlay, type World } from '../model/state.ts';
import { sectionKey, type Phase } from '../play/battle.ts';
import type { Battle } from '../play/request.ts';
import { isPrompt, run } from '../play/run.ts';
import { ableOf } from '../play/sides.ts';
import type { Inputs } from '../rules/inputs.ts';
import type { Prompt } from '../rules/prompts.ts';
import { filled, joined, type Span, type Text } from './model.ts';

/** A longer choice is written in. */
const MOST_TICKS = 7;

const TICK: Span = { blank: 'tick' };

export const blankFor = (label: string): Text => [{ together: [`${label} `, { blank: 'line' }] }];
export const ticks = (labels: string[]): Text =>
  joined(
    labels.map((label) => [{ together: [TICK, ` ${label}`] }]),
    ' ',
  );

export type Questionnaire = (phase: Phase, subject: Id) => Text[];
type Asked = (phase: Phase, subject: Id) => Prompt[];

/** Plays a battle with no dice in which everyone falls, to see what the Battle page would ask and in what order. */
function rehearse(world: World, force: Force, fielded: Id[], inputs: Inputs = {}): Asked {
  const open = new Overlay(world);
  open.amend({ finished: false });
  const battle: Battle = {
    date: '2000-01-01',
    started: '',
    period: 0,
    scenario: '',
    fields: {},
    putOff: [],
    sides: [
      { force: force.id, name: '', alliance: 0, result: 'draw', fielded },
      { name: 'the enemy', alliance: 1, result: 'draw', fielded: [] },
    ],
    casualties: Object.fromEntries(fielded.map((id) => [id, 1])),
  };
  const { sections } = run(open, { slot: 'rehearsal', request: { battle, deeds: [], note: '' }, inputs, throws: [] });
  const byKey = new Map(sections.map(({ key, shown }) => [key, shown.filter(isPrompt)]));
  return (phase, subject) => byKey.get(sectionKey(phase, subject)) ?? [];
}

const asking = (label: string): string => (/[?:]$/.test(label) ? `${label} ` : `${label}: `);

/** `after` gives what follows an option. */
function blanksFor(prompt: Prompt, after: (option: string) => Text = () => []): Text {
  switch (prompt.kind) {
    case 'dice': {
      const dice = prompt.sides.map((): Span => ({ blank: 'die' }));
      return [{ together: [asking(prompt.label), ...dice] }];
    }
    case 'choice': {
      if (prompt.options.length > MOST_TICKS) return [{ together: [asking(prompt.label), { blank: 'line' }] }];
      const options = prompt.options.map(({ label, value }) => joined([ticks([label]), after(value)], '→ '));
      return [asking(prompt.label), ...joined(options, ' ')];
    }
    case 'tick':
      return ticks([prompt.label]);
    default:
      return [{ together: [asking(prompt.label), { blank: prompt.kind === 'number' ? 'dash' : 'line' }] }];
  }
}

/** A roll's modifiers are asked before it. The organiser's word on a limit waits for the real line-up. */
const inOrder = (prompts: Prompt[]): Prompt[] =>
  prompts
    .flatMap((prompt) => (prompt.kind === 'dice' ? [...prompt.modifiers, prompt] : prompt))
    .filter((prompt) => !(prompt.kind === 'tick' && prompt.override));

/** The ticks, dice boxes and blanks for a force or one of its characters, at each phase. A choice has its own line. */
export function questionnaire(world: World, force: Force): Questionnaire {
  const able = ableOf(world, force);
  const asked = rehearse(world, force, able);
  return (phase, subject) => {
    const own = able.includes(subject);
    const prompts = asked(phase, subject);
    const following = (prompt: Prompt, option: string): Text => {
      if (!own || !prompt.waiting) return [];
      const next = rehearse(world, force, [subject], { [prompt.path]: option })(phase, subject);
      return joined(
        inOrder(next.slice(prompts.length)).map((later) => blanksFor(later)),
        ' ',
      );
    };
    const lines: Text[][] = [[]];
    for (const prompt of inOrder(prompts)) {
      const blanks = blanksFor(prompt, (option) => following(prompt, option));
      if (prompt.kind === 'choice') lines.push([blanks], []);
      else lines.at(-1)?.push(blanks);
    }
    return filled(...lines.map((line) => joined(line, ' ')));
  };
}
