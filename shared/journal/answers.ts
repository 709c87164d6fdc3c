import type { Id } from '../base/schemas.ts';
import type { Causality } from './causality.ts';
import type { Answer, Entry } from './entry.ts';
import { isEmpty, sayTheSame } from './journal.ts';
import { slotOfLine, type Line } from './lines.ts';
import { contenders } from './undo.ts';

/** What reviewers have said of two lines. */
export interface Verdict {
  /** The line that counts for both, or false if they are two. Undefined if nobody has said, or if answers disagree. */
  counts?: string | false;
  /** Nobody need be asked again. */
  isSettled: boolean;
  isDisputed?: boolean;
}

const UNASKED: Verdict = { isSettled: false };

type Given = Answer & Pick<Entry, 'step'>;

const countsFor = ({ repeats }: Answer, line: string): string => repeats[line] ?? line;

/** Each answer to "the same, or two?" has a slot of its own, so it can neither replace a correction nor be replaced by one. */
export class Answers {
  private readonly byLine = new Map<string, Given[]>();

  constructor(private readonly causality: Causality) {
    for (const revisions of causality.slots.values()) {
      const { content, step } = revisions.at(-1) as Entry;
      const given = content.answer && { ...content.answer, step: revisions[0]?.step ?? step };
      for (const line of given?.lines ?? []) this.byLine.set(line, [...(this.byLine.get(line) ?? []), given as Given]);
    }
  }

  /** The lines that some answer has taken for this one. */
  partnersOf({ id, slot }: Line): string[] {
    return (this.byLine.get(id) ?? []).flatMap((given) =>
      given.lines.filter((other) => slotOfLine(other) !== slot && countsFor(given, other) === countsFor(given, id)),
    );
  }

  verdictOn(a: string, b: string): Verdict {
    const latest = this.latestOn(a, b);
    const said = new Set(latest.map((given) => countsFor(given, a) === countsFor(given, b) && countsFor(given, a)));
    const [counts] = said;
    if (counts === undefined) return this.verdictInFormat2(a, b);
    if (said.size > 1) return { isSettled: false, isDisputed: true };
    // A correction to a line that does not count would be lost, unless the reviewer had seen it.
    const uncounted = counts ? [a, b].filter((line) => line !== counts) : [];
    return { counts, isSettled: uncounted.every((line) => this.sawAsItStands(latest, line)) };
  }

  /** Whether someone took `other` out, knowing that it counted for this line too. */
  wentWith(line: string, other: string): boolean {
    if (this.verdictOn(line, other).counts !== other) return false;
    const { step } = this.revisionsOf(other).at(-1) as Entry;
    return this.latestOn(line, other).some((given) => this.causality.hadSeen(step, given.step));
  }

  /**
   * Format 2 answered for a whole entry, in its `repeats`: the slot that it repeats, or false if it repeats none. Only
   * the merged journal shows whether two such answers disagree, so no migration can read them.
   */
  inFormat2(slot: Id): Id | false | undefined {
    const said = this.saidInFormat2(slot);
    if (!said) return said;
    const original = this.causality.slots.get(said)?.at(-1);
    const answered = this.causality.slots.get(slot)?.find(({ content }) => content.repeats === said) as Entry;
    const isGoneUnawares = original && isEmpty(original) && !this.causality.hadSeen(original.step, answered.step);
    return isGoneUnawares || this.saidInFormat2(said) === slot ? undefined : said;
  }

  private saidInFormat2(slot: Id): Id | false | undefined {
    const revisions = this.causality.slots.get(slot) ?? [];
    const said = revisions.at(-1)?.content.repeats;
    if (said === undefined) return undefined;
    return contenders(revisions).every(({ content }) => (content.repeats ?? said) === said) ? said : undefined;
  }

  private verdictInFormat2(a: string, b: string): Verdict {
    const said = [a, b].map((line) => this.inFormat2(slotOfLine(line)));
    return said.includes(false) ? { counts: false, isSettled: true } : UNASKED;
  }

  /** The answers on both lines that no later answer on both had seen. */
  private latestOn(a: string, b: string): Given[] {
    const all = (this.byLine.get(a) ?? []).filter(({ lines }) => lines.includes(b));
    return all.filter(
      (given) => !all.some((other) => other !== given && this.causality.hadSeen(other.step, given.step)),
    );
  }

  private revisionsOf(line: string): Entry[] {
    return this.causality.slots.get(slotOfLine(line)) ?? [];
  }

  private sawAsItStands(answers: Given[], line: string): boolean {
    const revisions = this.revisionsOf(line);
    const { step } = revisions.find((revision) => sayTheSame(revision, revisions.at(-1) as Entry)) as Entry;
    return answers.some((given) => this.causality.hadSeen(given.step, step));
  }
}
