import { series } from '../base/words.ts';
import { forceWord } from '../model/flavour.ts';
import { marketOf } from '../model/listed.ts';
import type { Counter, RuleSet } from '../model/rule-set.ts';
import { figureIn } from '../rules/figures.ts';
import { callersOf } from './derived/references.ts';

type FigureValue = number | number[];

/** A number, or a list of thresholds, that clubs often change. */
export interface Figure {
  key: string;
  /** Its heading on the page. */
  under: string;
  label: string;
  value: FigureValue;
  min?: number;
  max?: number;
  /** The rules with another value in its place. */
  changedTo(value: FigureValue): RuleSet;
  /** What a change to it does. */
  consequence(): string;
}

const replacing = <Rule>(list: Rule[] | undefined, rule: Rule, changes: Partial<Rule>): Rule[] | undefined =>
  list?.map((other) => (other === rule ? { ...rule, ...changes } : other));

/** A list that gives the usual funds outright goes on doing so. `saved` says which those are, whatever is half typed. */
function withStart(rules: RuleSet, saved: RuleSet, counter: Counter, start: number): RuleSet {
  const counters = replacing(rules.counters, counter, { start });
  if (marketOf(rules)?.counter !== counter.id || !rules.factions) return { ...rules, counters };
  const usual = saved.counters?.find(({ id }) => id === counter.id)?.start;
  const wasUsual = (id: string): boolean => saved.factions?.find((faction) => faction.id === id)?.funds === usual;
  const factions = rules.factions.map((faction) =>
    faction.funds !== undefined && faction.funds === counter.start && wasUsual(faction.id)
      ? { ...faction, funds: start }
      : faction,
  );
  return { ...rules, counters, factions };
}

function counterFigures(rules: RuleSet, saved: RuleSet): Figure[] {
  const force = forceWord(rules);
  const shown = (rules.counters ?? []).filter(({ hidden }) => !hidden);
  const starts = shown
    .filter(({ on }) => on === 'force')
    .map((counter): Figure => ({
      key: `start ${counter.id}`,
      under: `A new ${force} starts with`,
      label: counter.label,
      value: counter.start ?? 0,
      min: counter.min ?? 0,
      changedTo: (start) => withStart(rules, saved, counter, Number(start)),
      consequence: () => `Each new ${force} starts with this. Those in the campaign keep what they have.`,
    }));
  const ceilings = shown
    .filter(({ max }) => typeof max === 'number')
    .map((counter): Figure => ({
      key: `max ${counter.id}`,
      under: 'Limits',
      label: `${counter.label}, at most`,
      value: Number(counter.max),
      min: 0,
      changedTo: (max) => ({ ...rules, counters: replacing(rules.counters, counter, { max: Number(max) }) }),
      consequence: () => 'Later gains stop here. Nobody loses what they have.',
    }));
  return [...starts, ...ceilings];
}

function resaleFigures(rules: RuleSet): Figure[] {
  const market = marketOf(rules);
  if (typeof market?.resale !== 'number') return [];
  const { resale } = market;
  const unit = market.unit ? ` ${market.unit}` : '';
  return [
    {
      key: 'resale',
      under: 'Trading',
      label: 'The share of its price that an item sells for, in %',
      value: resale,
      min: 0,
      max: 100,
      changedTo: (share) => ({ ...rules, markets: replacing(rules.markets, market, { resale: Number(share) }) }),
      consequence: () => `An item priced at 35${unit} will sell for ${Math.floor((35 * resale) / 100)}${unit}.`,
    },
  ];
}

function namedFigures(rules: RuleSet): Figure[] {
  return (rules.expressions ?? []).flatMap((rule): Figure | [] => {
    const value = figureIn(rule.value);
    if (rule.label === undefined || value === undefined) return [];
    const written = (next: FigureValue): string => (Array.isArray(next) ? `[${next.join(', ')}]` : `${next}`);
    return {
      key: `named ${rule.id}`,
      under: rule.under ?? 'Other figures',
      label: rule.label,
      value,
      changedTo: (next) => ({ ...rules, expressions: replacing(rules.expressions, rule, { value: written(next) }) }),
      consequence() {
        const callers = callersOf(rules, rule.id).map((title) => `“${title}”`);
        return callers.length > 0 ? `From now on it changes ${series(callers)}.` : 'No rule uses it yet.';
      },
    };
  });
}

/** The figures of rules that are being edited. `saved` are the rules as the campaign has them. */
export const figuresOf = (rules: RuleSet, saved: RuleSet): Figure[] => [
  ...counterFigures(rules, saved),
  ...namedFigures(rules),
  ...resaleFigures(rules),
];

/** What thresholds come to: "below 51: 0", "51–75: 1", "76 or more: 2". */
export function bandsOf(thresholds: number[]): string[] {
  const bands = thresholds.flatMap((from, at) => {
    const next = thresholds[at + 1];
    if (next === from) return [];
    const span = next === undefined ? `${from} or more` : next === from + 1 ? `${from}` : `${from}–${next - 1}`;
    return `${span}: ${at + 1}`;
  });
  return [`below ${thresholds[0]}: 0`, ...bands];
}
