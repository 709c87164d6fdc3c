import { refuse } from '../base/refusal.ts';

/** A unit is about one step, so this lasts about a second. Two forces of 200 fight a battle well within it. */
const EFFORT = 1_000_000;

/** A line, a prompt or a change has to be drawn and saved, so it costs far more than a step. */
export const OUTPUT_EFFORT = 100;

/** Rules may come from a stranger. Whatever they can make the engine do is paid for from here. */
export class Budget {
  private left = EFFORT;

  constructor(private readonly complaint = 'The rules take too many steps. One of them probably loops.') {}

  spend(effort: number): void {
    this.left -= effort;
    if (this.left < 0) refuse(this.complaint);
  }

  /** A longer request earns more, unless it has run out already. */
  allow(effort: number): void {
    if (this.left >= 0) this.left += effort;
  }
}
