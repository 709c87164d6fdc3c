import { group } from 'd3-array';
import { rangeLabel } from '../dice/coverage.ts';
import type { Dice } from '../dice/dice.ts';
import { forceWord } from '../model/flavour.ts';
import { isBlank, reminderLine, termsIn } from '../model/glossary.ts';
import { expressionsIn, fillTemplate } from '../model/notation.ts';
import { leagueOf, leagueText } from '../model/league.ts';
import { marketOf } from '../model/listed.ts';
import type { ListedItem } from '../model/lists.ts';
import { scoringText } from '../model/results.ts';
import type { Catalogue, Table as RollTable, MatterRule, RuleSet } from '../model/rule-set.ts';
import { inPlay, settingsOf, type Campaign } from '../model/state.ts';
import type { Row } from '../model/table.ts';
import { boonText } from '../rules/boon-text.ts';
import { run } from '../play/run.ts';
import { standIn } from '../play/stand-in.ts';
import { bookRowsOf, rowsOfTable } from '../rules/book.ts';
import { figureIn } from '../rules/figures.ts';
import { inWords } from '../rules/in-words.ts';
import { offerText } from '../rules/lists/prices.ts';
import { oddsOf } from '../rules/odds.ts';
import type { Prompt, RollPrompt } from '../rules/prompts.ts';
import { diceFrom } from '../rules/tables.ts';
import {
  dotted,
  figures,
  filled,
  joined,
  labelled,
  list,
  paragraph,
  present,
  section,
  type Block,
  type Table,
  type Text,
} from './model.ts';
import type { Subject } from './particulars.ts';
import { reminderBlocks, termLine } from './reminders.ts';
import { rowEffect, saysTheSame, wordingServes } from './row-effect.ts';

/** The roll that the interpreter would ask of an ordinary character with this role, under the club's settings. */
function rollFor(campaign: Campaign, table: RollTable, role: string): RollPrompt | undefined {
  const { state, draft } = standIn(campaign.rules, { role, table: table.id });
  state.campaign = { ...state.campaign, settings: campaign.settings };
  return run(state, draft).waiting.find((prompt) => prompt.kind === 'dice');
}

function diceName({ sides, read }: Dice): string {
  if (read === 'digits') return `D${sides.join('')}`;
  return `${sides.length > 1 ? sides.length : ''}D${sides[0]}${read === 'sum' ? '' : `, ${read}`}`;
}

/** Each way to throw for a table, with the first role that throws so. */
function throwsOn(campaign: Campaign, table: RollTable): { role: string; dice: Dice; modifiers: Prompt[] }[] {
  const throws = (table.dice ? campaign.rules.roles : []).map(({ id, label }) => {
    const prompt = rollFor(campaign, table, id);
    return { role: label, dice: prompt?.layout?.dice ?? diceFrom(table.dice), modifiers: prompt?.modifiers ?? [] };
  });
  return throws.filter((one) => one === throws.find(({ dice }) => diceName(dice) === diceName(one.dice)));
}

function modifierLines(campaign: Campaign, { modifiers: rules = [] }: RollTable, asked: Prompt[]): Text[] {
  // The offer to choose a result would only repeat the rows.
  const choices = asked.flatMap((prompt) =>
    prompt.kind === 'choice' && !prompt.path.endsWith('/chosen')
      ? [[{ strong: prompt.label }, ` ${prompt.options.map(({ label }) => label).join('; ')}`]]
      : [],
  );
  const ticked = asked.filter(({ kind }) => kind !== 'choice');
  const inPlainWords = (label: string): string =>
    fillTemplate(label, (source) => inWords(campaign.rules, source, 'value'));
  const automatic = rules.filter((rule) => rule.automatic).map(({ label }) => inPlainWords(label));
  const others = [...ticked.map(({ label }) => label), ...automatic];
  const personal = rules
    .flatMap((rule) => [rule, ...(rule.options ?? [])])
    .some(({ label }) => expressionsIn(label).length > 0);
  const caveat = `These figures are for an ordinary character. The ${forceWord(campaign.rules)} sheet gives each character’s own.`;
  return filled(...choices, labelled('Modifiers', others.join('; ')), personal && [{ faint: caveat }]);
}

/** A row's wording, and under it what the app does, so that a reader sees when the two differ. */
function effectText(campaign: Campaign, table: RollTable, row: Row): { wording: string; notes: Text[] } {
  const effect = rowEffect(campaign, table, row);
  if (table.book) return { wording: effect || (row.text ?? ''), notes: [] };
  if (!row.text) return { wording: row.steps?.length ? effect : '', notes: [] };
  const isSaid = saysTheSame(row.text, effect) || wordingServes(campaign, table, row);
  return { wording: row.text, notes: isSaid ? [] : [[{ faint: `Applied: ${effect}.` }]] };
}

function rollTable(campaign: Campaign, table: RollTable): Table {
  const rows = rowsOfTable(campaign, table);
  const throws = throwsOn(campaign, table);
  const odds = throws.map(({ dice }) => oddsOf({ dice, modifier: 0, rows, barred: [] }));
  const likeliest = Math.max(...odds.flat().map(({ share }) => share));
  const dice = throws.map(({ role, dice }, index) => (index > 0 ? `${role}: ${diceName(dice)}` : diceName(dice)));
  const written = rows.flatMap((row, index) => {
    if (table.book && !bookRowsOf(campaign, table)[row.from]) return [];
    const chances = odds.flatMap((column) => column[index] ?? []);
    const result = joined([[{ strong: chances[0]?.range ?? rangeLabel(row) }], present([row.title])]);
    const bars = chances.map(({ chance, share }): Text => [{ odds: chance, bar: share / likeliest }]);
    const { wording, notes } = effectText(campaign, table, row);
    return { cells: [result, present([wording]), ...bars], notes };
  });
  const untyped = written.length < rows.length && `Rows that nobody has typed in yet are in ${table.book?.page}.`;
  const chances = throws.map(({ role }, index) => ({ label: index > 0 ? role : 'Odds', odds: true }));
  return {
    kind: 'table',
    title: table.name,
    aside: dotted(...dice),
    lead: [
      ...filled(present([table.text]), present([untyped])),
      ...modifierLines(campaign, table, throws[0]?.modifiers ?? []),
    ],
    columns: [{ label: 'Result' }, { label: 'Effect' }, ...(written.length > 0 ? chances : [])],
    rows: written,
  };
}

function catalogueTable({ name, text, columns, entries }: Catalogue): Table {
  const cell = (values: Catalogue['entries'][number]['values'], id: string): string => `${values[id] ?? ''}`;
  const isShort = (id: string): boolean => entries.every(({ values }) => cell(values, id).length < 6);
  return {
    kind: 'table',
    title: name,
    lead: filled(present([text])),
    columns: [{ label: 'Name' }, ...columns.map(({ id, label }) => ({ label, figure: isShort(id) }))],
    rows: entries.map(({ name, values }) => ({
      cells: [[{ strong: name }], ...columns.map(({ id }) => present([cell(values, id)]))],
    })),
  };
}

/** A briefing's blanks are filled in only once somebody has the mission. */
function missionLine({ name, text = '', mission, profiles }: MatterRule): Text {
  return mission || profiles
    ? labelled(
        name,
        fillTemplate(text, () => '…'),
      )
    : [];
}

function opponentTable(rules: RuleSet, { name, profiles = [] }: MatterRule): Table | false {
  const rows = profiles.map((profile) => ({
    cells: [[{ strong: profile.name }], ...rules.stats.map(({ id }) => [`${profile.stats[id] ?? '-'}`])],
    notes: filled(present([reminderLine(rules, profile)])),
  }));
  const columns = [{ label: 'Name' }, ...figures(...rules.stats.map(({ label }) => label))];
  return rows.length > 0 && { kind: 'table', title: name, columns, rows };
}

/** The price of all that anyone may buy, by kind. There is no such chart if what is on sale depends on the buyer. */
function priceLines(rules: RuleSet): Text[] {
  const { kinds = [], stalls } = marketOf(rules) ?? {};
  if (stalls?.every(({ from, sells }) => from === 'lists' || sells)) return [];
  const sold = (rules.items ?? []).filter(({ cost, unsold, mark }) => cost > 0 && !unsold && !mark);
  const byKind = group(sold, ({ tags }) => kinds.find(({ id }) => tags?.includes(id))?.label ?? 'Other');
  const priced = (item: ListedItem): string =>
    `${item.name} ${offerText(rules, item)}${item.rarity ? ` (rare ${item.rarity})` : ''}`;
  return [...byKind].map(([kind, items]) => labelled(kind, dotted(...items.map(priced))));
}

/** The figures that a club can set, under their headings. */
function figureLines({ expressions = [] }: RuleSet): Text[] {
  const named = expressions.flatMap(({ label, value, under = 'Other figures' }) => {
    const figure = figureIn(value);
    return label === undefined || figure === undefined
      ? []
      : { under, text: `${label}: ${[figure].flat().join(', ')}` };
  });
  return [...group(named, ({ under }) => under)].map(([under, some]) =>
    labelled(under, dotted(...some.map(({ text }) => text))),
  );
}

/** The rules as this club plays them: its own tables, book rows and settings. */
export function rulesReference({ world: { campaign }, rules, shows }: Subject): Block[] {
  const chosen = settingsOf(campaign);
  const settings = (rules.settings ?? []).flatMap(({ id, label, options }) =>
    options.filter(({ value }) => value === chosen[id]).map((one) => labelled(label, dotted(one.label, one.text))),
  );
  const scoring = labelled('Standings', `${scoringText(campaign.scoring)}. ${leagueText(leagueOf(campaign))}.`);
  const { marks, glossary, scenarios } = termsIn({ ...rules, marks: inPlay(campaign, rules.marks) });
  const { matters = [] } = rules;
  const boons = (rules.boons ?? []).map((boon) => labelled(boon.name, boonText(rules, boon)));
  const rulings = (rules.rulings ?? []).map(({ question, ruling }) => joined([[{ strong: question }], [ruling]]));
  return [
    ...section('How this club plays', list([scoring, ...settings, ...figureLines(rules)])),
    ...section(
      { text: 'Tables', aside: 'Odds are before any modifier or re-roll' },
      ...inPlay(campaign, rules.tables).map((table) => rollTable(campaign, table)),
    ),
    ...section('Boons', list(filled(...boons))),
    ...section(
      'Missions and fights',
      list(filled(...matters.map(missionLine))),
      ...matters.map((matter) => opponentTable(rules, matter)),
    ),
    ...section('Scenarios', list(filled(...scenarios.map((scenario) => termLine(rules, scenario))))),
    ...reminderBlocks(rules, [...marks.filter((mark) => !isBlank(mark)), ...glossary]),
    ...(shows('catalogues') ? section('Prices', list(priceLines(rules))) : []),
    ...(shows('catalogues') ? section('Lists', ...(rules.catalogues ?? []).map(catalogueTable)) : []),
    ...(shows('rulings') ? section('Rulings where the source is silent', list(rulings)) : []),
    ...present([rules.credits && paragraph({ faint: rules.credits })]),
  ];
}
