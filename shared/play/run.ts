import { MAX_TITLE } from '../base/limits.ts';
import type { TranscriptLine, Part } from '../model/part.ts';
import { nameIn, Overlay, type World } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import type { Inputs, Throw } from '../rules/inputs.ts';
import { periodEndTitle } from '../rules/period-end.ts';
import type { Prompt } from '../rules/prompts.ts';
import { RunContext, type Problem, type Section } from '../rules/run-context.ts';
import { recordBattle } from './battle.ts';
import { perform } from './deeds/index.ts';
import { checkCeilings, checkJoined, checkLimits } from './limits.ts';
import type { Draft, Request } from './request.ts';
import { battleTitle } from './sides.ts';

export interface Outcome {
  title: string;
  /** What the wizard draws. */
  sections: Section[];
  /** What the entry records. */
  parts: Part[];
  /** The inputs that were asked for. The rest belong to paths that were not taken. */
  inputs: Inputs;
  waiting: Prompt[];
  problems: Problem[];
  /** The campaign with all that has been resolved so far. */
  world: Overlay;
}

export const isPrompt = (shown: Prompt | TranscriptLine): shown is Prompt => 'path' in shown;

function unusedThrows(throws: Throw[]): Part {
  const text = ({ label, faces }: Throw): string =>
    `The app rolled ${faces.join(', ')} for ${label}, which was not used`;
  return { lines: throws.map((thrown) => ({ kind: 'answer', text: text(thrown) })), changes: [] };
}

/** `titles` are those of its deeds. */
function titleOf(world: World, { battle, page }: Request, titles: string[]): string {
  if (battle) return battleTitle(world, battle);
  if (page?.kind === 'aftermath') {
    const force = world.holders.get(page.force);
    const ending = force?.kind === 'force' ? periodEndTitle(new Evaluator(world), force) : undefined;
    return `${nameIn(world, page.force)}: ${ending ?? 'Aftermath'}`;
  }
  return (titles[0] ?? 'Note') + (titles.length > 1 && !page ? `, and ${titles.length - 1} more` : '');
}

/**
 * Plays a request from the start with the dice and answers so far. It is pure, so the renderer runs it on every
 * keystroke to draw the wizard, and the main process runs it again to record it.
 */
export function run(world: World, draft: Draft, { modifier }: { modifier?: number } = {}): Outcome {
  const { battle, deeds, page } = draft.request;
  const options = { modifier, founding: deeds.some((deed) => deed.kind === 'campaign' && deed.founding) };
  const context = new RunContext(new Overlay(world), draft, options);
  if (battle) recordBattle(context, battle);
  const titles = deeds.map((deed) => perform(deed, context));
  const joined = deeds.flatMap((deed) => (deed.kind === 'recruit' ? deed.force : []));
  if (page) checkLimits(context, world, page.force);
  else if (!options.founding) checkJoined(context, world, joined);
  if (!options.founding) checkCeilings(context, world);
  const { sections } = context;
  const parts = [
    ...sections.map(({ part }) => part),
    unusedThrows(draft.throws.filter((thrown) => !context.usedThrows.has(thrown))),
  ];
  return {
    title: titleOf(world, draft.request, titles).slice(0, MAX_TITLE),
    sections,
    parts: parts.filter(({ lines, changes }) => lines.length + changes.length > 0),
    inputs: context.used,
    waiting: sections.flatMap(({ shown, waiting }) => (waiting ? (shown.at(-1) as Prompt) : [])),
    problems: sections.flatMap(({ problems }) => problems),
    world: context.world,
  };
}

/** Why it cannot be recorded yet, if it cannot. */
export function obstacle({ problems, sections }: Outcome): string | undefined {
  if (problems[0]) return problems[0].message;
  const section = sections.find(({ waiting }) => waiting);
  if (!section) return undefined;
  const prompt = section.shown.at(-1) as Prompt;
  const who = prompt.who ?? section.part.who?.name;
  const what = prompt.problem ?? (prompt.kind === 'dice' ? `“${prompt.label}” is not rolled yet.` : prompt.label);
  return who && !` ${what}`.includes(` ${who} `) ? `${who}: ${what}` : what;
}

/** Everything that changes, a sentence each. */
export function summaryOf(parts: Part[]): string[] {
  return parts.flatMap(({ who: subject, lines }) =>
    lines.flatMap(({ kind, text, who = subject }) => (kind === 'change' ? (who ? `${who.name}: ${text}` : text) : [])),
  );
}
