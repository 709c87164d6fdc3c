import { amended } from '../../../shared/editing/amending.ts';
import type { Box } from '../../parts/wizard/wizard.svelte.ts';

/** Joins boxes to the fields of a rule, or of a part of one: `<Words {...form.field('name')} />`. */
export class RuleForm<Rule> {
  constructor(
    private readonly rule: Rule,
    readonly set: (changes: Partial<Rule>) => void,
  ) {}

  private put(key: keyof Rule, value: unknown): void {
    this.set({ [key]: value } as Partial<Rule>);
  }

  field<Key extends keyof Rule>(key: Key): Box<Rule[Key]> {
    return { value: this.rule[key], onchange: (value) => this.put(key, value) };
  }

  /** The rule leaves it out while it is blank. */
  optional<Key extends keyof Rule>(key: Key): Box<Rule[Key]> {
    return { value: this.rule[key], onchange: (value) => this.put(key, value || undefined) };
  }

  /** The rule leaves it out while it is unticked. */
  tick(key: keyof Rule): { checked: boolean; onchange: (checked: boolean) => void } {
    return {
      checked: this.rule[key] === true,
      onchange: (on) => this.put(key, on || undefined),
    };
  }
}

/** The form of one line in a list. */
export function formAt<Line extends object>(
  lines: Line[],
  at: number,
  onchange: (lines: Line[]) => void,
): RuleForm<Line> {
  const line = lines[at] as Line;
  return new RuleForm(line, (changes) => onchange(lines.with(at, amended(line, changes))));
}
