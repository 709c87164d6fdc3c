import { series } from '../base/words.ts';
import { entryId, findEntry } from '../model/catalogues.ts';
import { RESULTS } from '../model/results.ts';
import type { Catalogue, RuleSet } from '../model/rule-set.ts';
import { languageOf } from './language.ts';
import { namedExpressionsOf, parameterTypes } from './named-expressions.ts';
import { argumentsOf, comparisonOf, itemsOf, literalOf, nodesIn, pathOf, type Syntax } from './syntax.ts';
import { HOLDER_TYPES, namesFor } from './view-types.ts';

/** All the text that can stand in some place, and what that is called. */
interface Vocabulary {
  called: string;
  words: readonly string[];
  /** Set in a look-up, which finds an entry of this catalogue by its name too, however that is typed. */
  catalogue?: Catalogue;
}

/** Text in an expression that has to be one of some words. */
export interface Mention extends Vocabulary {
  text: string;
  /** Where the text is written. */
  node: Syntax;
}

const idsOf = (called: string, rules: readonly { id: string }[] = []): Vocabulary => ({
  called,
  words: rules.map(({ id }) => id),
});

const entriesOf = ({ name, entries }: Catalogue): Vocabulary => ({
  called: `the entries of ${name}`,
  words: entries.map(entryId),
});

class MentionFinder {
  constructor(
    private readonly rules: RuleSet,
    private readonly types: Record<string, string>,
    /** Inside a named expression, the literals that its caller gave for its parameters. */
    private readonly given = new Map<string, Syntax>(),
  ) {}

  private resolved(node: Syntax): Syntax {
    return (node.op === 'id' && this.given.get(node.args)) || node;
  }

  private mention(written: Syntax | undefined, vocabulary: Vocabulary | undefined): Mention[] {
    const node = written && this.resolved(written);
    const text = literalOf(node);
    // Blank text stands for "none", as in a result outside any battle.
    return node && vocabulary && typeof text === 'string' && text ? [{ ...vocabulary, text, node }] : [];
  }

  private typeOf(path: string[]): string | undefined {
    return languageOf(this.rules).typeAt(path, this.types);
  }

  /** What the thing at this path can be, or can hold if it is a list. */
  private valuesOf(path: string[]): Vocabulary | undefined {
    const { roles, stats, marks, settings, fields, catalogues } = this.rules;
    const owner = this.typeOf(path.slice(0, -1));
    const key = path.at(-1);
    if (owner === 'Character' && key === 'role') return idsOf('the roles', roles);
    if (owner === 'Battle' && key === 'result') return { called: 'the results', words: RESULTS };
    if (owner === 'Stat' && key === 'id') return idsOf('the stats', stats);
    if (owner === 'Mark' && key === 'kind') return idsOf('the marks', marks);
    const setting = owner === 'Settings' && settings?.find(({ id }) => id === key);
    if (setting) return { called: `the options of ${setting.label}`, words: setting.options.map(({ value }) => value) };
    const mark = owner === 'MarkDetails' && marks?.find(({ id }) => id === key);
    if (mark) return mark.details && { called: `the details of ${mark.label}`, words: mark.details };
    const field = fields?.find(({ id, on }) => id === key && owner === (on === 'battle' ? 'Battle' : HOLDER_TYPES[on]));
    const catalogue = catalogues?.find(({ id }) => id === field?.catalogue);
    return catalogue && entriesOf(catalogue);
  }

  private inComparison(node: Syntax): Mention[] {
    const comparison = comparisonOf(node);
    if (!comparison || !['==', '!=', 'in'].includes(comparison.op)) return [];
    const { subject, other } = comparison;
    const values = this.valuesOf(pathOf(subject));
    if (values) return itemsOf(other).flatMap((item) => this.mention(item, values));
    return this.mention(subject, this.valuesOf(pathOf(other)));
  }

  private inIndex(node: Syntax): Mention[] {
    if (node.op !== '[]') return [];
    const type = this.typeOf(pathOf(node.args[0]));
    if (type === 'Stats') return this.mention(node.args[1], idsOf('the stats', this.rules.stats));
    const isMarks = type === 'MarkCounts' || type === 'MarkDetails';
    return isMarks ? this.mention(node.args[1], idsOf('the marks', this.rules.marks)) : [];
  }

  private inLookup(node: Syntax): Mention[] {
    const [list, entry, column] = argumentsOf(node, 'lookup') ?? [];
    const lists = this.mention(list, idsOf('the catalogues', this.rules.catalogues));
    const catalogue = this.rules.catalogues?.find(({ id }) => id === lists[0]?.text);
    if (!catalogue) return lists;
    const columns = idsOf(`the columns of ${catalogue.name}`, catalogue.columns);
    return [...lists, ...this.mention(entry, { ...entriesOf(catalogue), catalogue }), ...this.mention(column, columns)];
  }

  private inCall(node: Syntax): Mention[] {
    const definition = node.op === 'call' && namedExpressionsOf(this.rules).callable.get(node.args[0]);
    if (!definition) return [];
    const { rule, syntax } = definition;
    const values = node.args[1].map((value) => this.resolved(value));
    const given = new Map(values.map((value, at) => [rule.takes?.[at]?.name ?? '', value]));
    for (const [name, value] of given) if (literalOf(value) === undefined) given.delete(name);
    const inner = new MentionFinder(this.rules, { ...parameterTypes(rule), ...namesFor('character') }, given);
    return given.size > 0 ? inner.find(syntax).filter((mention) => values.includes(mention.node)) : [];
  }

  find(syntax: Syntax | undefined): Mention[] {
    return nodesIn(syntax).flatMap((node) => [
      ...this.inComparison(node),
      ...this.inIndex(node),
      ...this.inLookup(node),
      ...this.inCall(node),
    ]);
  }
}

/** The text in an expression that names something of the rules. `types` are those of the names in scope. */
export function mentionsIn(rules: RuleSet, syntax: Syntax | undefined, types: Record<string, string>): Mention[] {
  return new MentionFinder(rules, types).find(syntax);
}

const MAX_OFFERED = 6;

/** Says so, if the rules declare no such thing. */
export function misspelling({ text, called, words, catalogue }: Mention): string | undefined {
  if (catalogue ? findEntry(catalogue.entries, text) : words.includes(text)) return undefined;
  const offered = words.length > 0 && words.length <= MAX_OFFERED ? ` (${series(words, 'or')})` : '';
  return `"${text}" is not among ${called}${offered}.`;
}
