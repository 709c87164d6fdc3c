import { attempt } from '../../../shared/base/refusal.ts';
import type { AccountedLine, LineKind } from '../../../shared/import/roster/account.ts';
import { isSingle, type ColumnMeaning } from '../../../shared/import/roster/columns.ts';
import { guideOf } from '../../../shared/import/roster/guide.ts';
import { accountOf, rosterSheet } from '../../../shared/import/roster/read.ts';
import { headingsOf } from '../../../shared/import/roster/sheet.ts';
import { charactersFor } from '../../../shared/import/roster/units.ts';
import type { RuleSet } from '../../../shared/model/rule-set.ts';

/** A roster's text, and what the user has said its columns and lines are. */
export class Source {
  // Choices go by heading and by a line's words, so that they outlast an edit to the text.
  private meanings = $state.raw(new Map<string, ColumnMeaning>());
  private chosen = $state.raw(new Map<string, LineKind>());

  private readonly known = $derived.by(() => guideOf(this.rules()));
  private readonly guide = $derived({ ...this.known, chosen: this.chosen });
  private readonly cells = $derived.by(() => attempt(() => rosterSheet(this.text(), this.rules().stats, this.guide)));
  readonly sheet = $derived(this.cells.value);
  readonly headings = $derived(this.sheet ? headingsOf(this.sheet) : []);
  readonly columns = $derived(
    this.sheet?.columns.map((guess, at) => this.meanings.get(this.headings[at] ?? '') ?? guess) ?? [],
  );
  private readonly reading = $derived.by(() => {
    const { sheet, columns, text, fileName, guide } = this;
    if (this.cells.problem !== undefined) return undefined;
    return attempt(() => accountOf(text(), fileName, guide, sheet && { ...sheet, columns }));
  });
  readonly problem = $derived(this.cells.problem ?? this.reading?.problem ?? this.reading?.value?.refusal);
  readonly roster = $derived(this.problem === undefined ? this.reading?.value?.roster : undefined);
  readonly characters = $derived.by(() => {
    const account = this.roster && this.reading?.value;
    return account ? charactersFor(this.rules(), account) : [];
  });
  readonly lines = $derived(this.reading?.value?.lines ?? []);

  constructor(
    private readonly rules: () => RuleSet,
    private readonly text: () => string,
    private readonly fileName: string,
  ) {}

  /** A second column of names, or of anything that a character has only one of, replaces the first. */
  mean(column: number, meaning: ColumnMeaning): void {
    const rivals = this.headings.filter((_, at) => isSingle(meaning) && this.columns[at] === meaning);
    this.meanings = new Map([
      ...this.meanings,
      ...rivals.map((rival) => [rival, 'extra'] as const),
      [this.headings[column] ?? '', meaning],
    ]);
  }

  mark(lines: AccountedLine[], kind: LineKind): void {
    this.chosen = new Map([...this.chosen, ...lines.map(({ text }) => [text, kind] as const)]);
  }

  get isCorrected(): boolean {
    return this.chosen.size > 0;
  }

  startAgain(): void {
    this.chosen = new Map();
  }
}
