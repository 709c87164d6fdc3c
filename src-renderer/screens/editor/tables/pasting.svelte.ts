import { attempt } from '../../../../shared/base/refusal.ts';
import { capitalised } from '../../../../shared/base/words.ts';
import { writeEffect } from '../../../../shared/editing/effects.ts';
import { headingOf, readPasted, statsMentioned, withTable } from '../../../../shared/editing/pasted-table.ts';
import { Provisions } from '../../../../shared/editing/provisions.ts';
import { withStats } from '../../../../shared/editing/stats.ts';
import {
  columnEffect,
  effectsSuggested,
  isRowUnderstood,
  type ColumnUse,
  type Suggestion,
} from '../../../../shared/editing/suggested.ts';
import { casualtyTables, type Wiring } from '../../../../shared/editing/wiring.ts';
import type { Corrections } from '../../../../shared/import/table/corrections.ts';
import type { RuleSet } from '../../../../shared/model/rule-set.ts';
import { saySteps } from '../../../../shared/rules/steps/index.ts';
import { notices } from '../../../ui/notices.svelte.ts';
import { TabMemory } from '../../../ui/tab-memory.svelte.ts';
import { newRuleId } from '../new-rule-id.ts';
import type { Editor } from '../rules-editor.svelte.ts';

/** What the user has typed and chosen. Whatever is left out is worked out. */
interface Answers {
  text: string;
  name?: string;
  dice?: string;
  /** Which tables, of a text that holds several. */
  chosen?: number[];
  corrections?: Corrections;
  stats?: string;
  wiring?: Wiring;
  /** The suggestions that were ticked or unticked, by their keys. */
  ticks?: Record<string, boolean>;
  /** What each column of amounts is for, by its heading. */
  uses?: Record<string, ColumnUse | ''>;
}

interface Offer {
  key: string;
  sentence: string;
  suggestion: Suggestion;
  /** It starts ticked. */
  isSure: boolean;
}

const UNNAMED = 'New table';
const FIRST = [0];

/** A table on its way from the clipboard into the rules. */
export class Pasting {
  private readonly remembered: TabMemory<Answers>;
  private readonly text = $derived.by(() => this.answers.text);
  private readonly chosenDice = $derived.by(() => this.answers.dice);
  private readonly corrections = $derived.by(() => this.answers.corrections);

  readonly chosen = $derived.by(() => this.answers.chosen ?? FIRST);

  readonly reading = $derived(
    this.text.trim() ? attempt(() => readPasted(this.text, this.chosenDice, this.chosen, this.corrections)) : undefined,
  );
  readonly table = $derived(this.reading?.value);
  readonly diceOptions = $derived(
    attempt(() => readPasted(this.text, undefined, this.chosen, this.corrections).diceOptions).value,
  );
  readonly name = $derived.by(
    () => this.answers.name ?? this.table?.tables?.[this.chosen[0] ?? 0]?.name ?? headingOf(this.text) ?? UNNAMED,
  );
  /** Only a rule set with no stats is asked for them. */
  readonly stats = $derived.by(() => {
    if (this.editor.rules.stats.length > 0 || !this.table) return undefined;
    return this.answers.stats ?? statsMentioned(this.table).join(' ');
  });
  readonly rules = $derived.by(() => withStats(this.editor.rules, this.stats ?? ''));

  readonly amountHeadings = $derived([...new Set(this.table?.amounts?.flatMap(Object.keys))]);
  private readonly uses = $derived.by(() => this.answers.uses);

  readonly rows = $derived(
    (this.table?.rows ?? []).map((row, at) => {
      const isSure = isRowUnderstood(this.rules, row);
      const named = Object.entries(this.table?.amounts?.[at] ?? {}).flatMap(([heading, cell]) => {
        const use = this.uses?.[heading];
        return (use && columnEffect(use, cell)) || [];
      });
      const offers = [
        ...named.map((suggestion) => offer(this.rules, row.from, suggestion, true)),
        ...effectsSuggested(this.rules, row).map((suggestion) => offer(this.rules, row.from, suggestion, isSure)),
      ];
      // A row's words may say again what its column does.
      return { row, offers: offers.filter(({ key }, at) => offers.findIndex((other) => other.key === key) === at) };
    }),
  );
  /** How many suggestions wait for a tick. */
  readonly unticked = $derived(
    this.rows.flatMap(({ offers }) => offers).filter((offer) => !this.isTaken(offer)).length,
  );

  constructor(private readonly editor: Editor) {
    this.remembered = new TabMemory(`paste ${editor.session.id}`, { text: '' });
  }

  get answers(): Answers {
    return this.remembered.value;
  }

  /** It starts with the roles that roll on nothing yet, or else with the first. */
  get wiring(): Wiring {
    const { rules } = this.editor;
    const idle = rules.roles.map(({ id }) => id).filter((role) => casualtyTables(rules, role).length === 0);
    return this.answers.wiring ?? { roles: idle.length > 0 ? idle : [rules.roles[0].id], instead: true };
  }

  get needsDice(): boolean {
    return this.diceOptions !== undefined && this.chosenDice === undefined;
  }

  answer(answers: Partial<Answers>): void {
    this.remembered.value = { ...this.answers, ...answers };
  }

  choose(chosen: number[]): void {
    this.answer({ chosen, dice: undefined, ticks: undefined });
  }

  isTaken({ key, isSure }: Offer): boolean {
    return this.answers.ticks?.[key] ?? isSure;
  }

  take(key: string, isTaken: boolean): void {
    this.answer({ ticks: { ...this.answers.ticks, [key]: isTaken } });
  }

  add(): void {
    if (!this.table || this.needsDice) return;
    const rows = this.rows.map(({ row, offers }) => ({
      ...row,
      suggestions: offers.filter((offer) => this.isTaken(offer)).map(({ suggestion }) => suggestion),
    }));
    const name = this.name.trim() || UNNAMED;
    const { id, rules } = withTable(this.rules, {
      id: name === UNNAMED ? newRuleId('table') : undefined,
      name,
      dice: this.table.dice,
      rows,
      wiring: this.wiring,
    });
    this.editor.become(rules);
    // The text stays while it holds other tables, which may be wanted next.
    this.remembered.value = this.table.tables ? { text: this.text, corrections: this.corrections } : { text: '' };
    this.editor.go('tables', id);
    notices.show({ text: `${name} is added. Look it over, then press Save the rules.` });
  }
}

function offer(rules: RuleSet, from: number, suggestion: Suggestion, isSure: boolean): Offer {
  const provisions = new Provisions(rules);
  const steps = writeEffect(suggestion(provisions));
  const sentence = capitalised(saySteps(provisions.rules, steps));
  return { key: `${from} ${sentence}`, sentence, suggestion, isSure };
}
