import { MAX_NAME } from '../base/limits.ts';
import type { Id, TypedValues, Value, Values } from '../base/schemas.ts';
import { readNumber, readText, splitList, type Reading } from '../base/typed.ts';
import { folded, sameName } from '../base/words.ts';
import { parseDice } from '../dice/dice.ts';
import { countersFor, lowestTyped, typedFields, type Owner } from '../model/attributes.ts';
import { entriesFor, entryId, findEntry } from '../model/catalogues.ts';
import type { Field, RuleSet, Stat } from '../model/rule-set.ts';
import { HALT, type Section } from '../rules/run-context.ts';
import type { StepContext } from '../rules/step-context.ts';

const LACKS = /^[-–—−]?$/;

/** Blank, or a dash, means that the character lacks the stat. Dice stand for one that is rolled each time. */
export function readStat(stat: Stat, typed: string): Reading<number | string> {
  const text = typed.trim();
  if (LACKS.test(text)) return { value: '-' };
  if (stat.text) return readText(text, stat.label, 20);
  if (parseDice(text)) return { value: text.toUpperCase() };
  return readNumber(text.replace(/\s*[+"”″]$/, ''), stat.name ?? stat.label, stat.min, stat.max);
}

/** The rules look for a list's suggestions, and would miss one that is plural or run together with another. */
function readListed({ label, suggestions = [] }: Field, name: string): Reading<string> {
  const inside = suggestions.filter((one) => ` ${folded(name)} `.includes(` ${folded(one)} `));
  if (inside.length > 1 && !inside.some((one) => sameName(one, name)))
    return { problem: `${label} must have commas between them: ${inside.join(', ')}.` };
  return readText(suggestions.find((one) => sameName(`${one}s`, name)) ?? name, label, MAX_NAME);
}

export function readField(rules: RuleSet, field: Field, typed: string | boolean): Reading<Value> {
  if (field.type === 'tick') return { value: typed === true };
  const text = String(typed);
  if (field.type === 'number') return readNumber(text.trim() || String(field.start ?? 0), field.label);
  if (field.type === 'list') {
    const names = splitList(text).map((name) => readListed(field, name));
    const problem = names.find(({ problem }) => problem)?.problem;
    return problem ? { problem } : { value: names.flatMap(({ value }) => value ?? []) };
  }
  const entries = entriesFor(rules, field);
  if (!entries || text.trim() === '') return readText(text.trim() || String(field.start ?? ''), field.label, MAX_NAME);
  const entry = findEntry(entries, text);
  return entry
    ? { value: entryId(entry) }
    : { problem: `${field.label} must be one that the rules list, and "${text}" is not.` };
}

/** Reads what was typed into a form, and lists each problem beside its field. */
export class Form {
  constructor(
    private readonly rules: RuleSet,
    private readonly section: Section,
  ) {}

  complain(field: string, message: string): void {
    this.section.problems.push({ field, message });
  }

  read<T>(field: string, { value, problem }: Reading<T>, otherwise: T): T {
    if (problem !== undefined) this.complain(field, problem);
    return value ?? otherwise;
  }

  stats(typed: Record<Id, string>): Record<Id, number | string> {
    const read = (stat: Stat): [Id, number | string] => [
      stat.id,
      this.read(`stats.${stat.id}`, readStat(stat, typed[stat.id] ?? ''), '-'),
    ];
    return Object.fromEntries(this.rules.stats.map(read));
  }

  fields(owner: Owner | Field[], typed: TypedValues, prefix = 'fields'): Values {
    const values: Values = {};
    for (const field of Array.isArray(owner) ? owner : typedFields(this.rules, owner)) {
      const text = typed[field.id];
      if (text !== undefined)
        values[field.id] = this.read(`${prefix}.${field.id}`, readField(this.rules, field, text), '');
    }
    return values;
  }

  /** Lists the fields that a newcomer cannot leave blank. They stop the record, but not the questions that follow. */
  demand(context: StepContext, typed: TypedValues, recruited: boolean): void {
    const newcomer = context.within('').bind('recruited', recruited);
    for (const { id, label, catalogue, required } of typedFields(this.rules, context.subject)) {
      if (required && String(typed[id] ?? '').trim() === '' && newcomer.test(required))
        this.complain(`fields.${id}`, catalogue ? `Choose the ${label.toLowerCase()}.` : `Fill in “${label}”.`);
    }
  }

  /** Every counter gets its value now, so that a later edit to the rules cannot move it. */
  counters(owner: Owner, typed: TypedValues): Record<Id, number> {
    const entries = countersFor(this.rules, owner).map((counter) => {
      const { id, label, start = 0 } = counter;
      const text = String(typed[id] ?? '').trim() || String(start);
      return [id, this.read(`counters.${id}`, readNumber(text, label, lowestTyped(this.rules, counter)), 0)];
    });
    return Object.fromEntries(entries);
  }

  /** Leaves the section if anything is wrong, so that nothing is half done. */
  finish(): void {
    if (this.section.problems.length > 0) throw HALT;
  }
}
