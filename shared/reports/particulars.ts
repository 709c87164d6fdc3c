import { groups } from 'd3-array';
import { nameList } from '../base/words.ts';
import { characterCounters, countersFor, counterValue, fieldsFor, isTitle, titlesOf } from '../model/attributes.ts';
import { fieldText } from '../model/catalogues.ts';
import { headcount, markEffect, markName, shownStats, typeBesideName, whyOut } from '../model/condition.ts';
import { stashTitle } from '../model/flavour.ts';
import type { Character, Force, Holder } from '../model/holders.ts';
import type { Counter, Field, RuleSet } from '../model/rule-set.ts';
import { teamOf } from '../model/standings.ts';
import { hasWithdrawn, livingOf, playerOf, type World } from '../model/state.ts';
import { paragraphsOf } from '../play/deeds/story.ts';
import { shownCounters, worthText } from '../model/worth.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { gaugesOf, gaugeText } from '../rules/lists/ceilings.ts';
import { mattersOf, matterText, type OpenMatter } from '../rules/matters.ts';
import { keywordsFor } from '../rules/terms.ts';
import { dotted, figures, filled, joined, labelled, present, type Column, type Text } from './model.ts';
import type { Extra } from './request.ts';

/** What every report is drawn from. */
export interface Subject {
  world: World;
  rules: RuleSet;
  /** Those that were asked for. */
  forces: Force[];
  shows(extra: Extra): boolean;
}

const ARROWS = { better: { lasting: '▲', passing: '△' }, worse: { lasting: '▼', passing: '▽' } };
export const STAT_KEY = '▲▼ better or worse for good · △▽ for now';

export function counterText(rules: RuleSet, character: Character, counter: Counter): string {
  return countersFor(rules, character).includes(counter) ? `${counterValue(character, counter)}` : '';
}

export function profileColumns(rules: RuleSet): Column[] {
  const counters = characterCounters(rules).map(({ short, label }) => short ?? label);
  return figures(...rules.stats.map(({ label }) => label), ...counters, ...present([rules.worth?.label]));
}

/** The stats for the next game, then the counters and what the character is worth. */
export function profileOf(rules: RuleSet, character: Character): Text[] {
  const stats = shownStats(rules, character).map(({ text, trend, temporary }): Text => {
    const arrow = ARROWS[trend ?? 'worse'][temporary ? 'passing' : 'lasting'];
    return [trend || temporary ? { strong: text + arrow } : text];
  });
  const counters = characterCounters(rules).map((counter) => present([counterText(rules, character, counter)]));
  return [...stats, ...counters, ...(rules.worth ? [present([worthText(rules, character)])] : [])];
}

const isBesideStats = ({ on, short, hidden }: Field): boolean => on === 'character' && !!short && !hidden;

/** The fields that a player needs beside the stats during a game, such as a save. */
export const playFields = ({ fields = [] }: RuleSet): Field[] => fields.filter(isBesideStats);

export function playColumns(rules: RuleSet): Column[] {
  const labels = playFields(rules).map(({ short = '' }) => short);
  return profileColumns(rules).toSpliced(rules.stats.length, 0, ...figures(...labels));
}

export function playProfileOf({ world, rules }: Subject, character: Character): Text[] {
  const evaluator = new Evaluator(world);
  const values = playFields(rules).map((field) => [
    fieldText(rules, field, evaluator.fieldValue(character, field)) || '–',
  ]);
  return profileOf(rules, character).toSpliced(rules.stats.length, 0, ...values);
}

export const hasChangedStats = (characters: Character[]): boolean =>
  characters.some(({ marks }) => marks.some(({ stats }) => stats));

function roleOf(rules: RuleSet, character: Character): string | false {
  const { members, one, label = character.role } = rules.roles.find(({ id }) => id === character.role) ?? {};
  if (!members) return rules.roles.length > 1 && label;
  const size = headcount(rules, character);
  return size > 1 ? `${label} of ${size}` : (size === 1 && one) || label;
}

/** "Swordsman, Squad of 3" or "Captain, Hero, Leader". The only role of a game goes without saying. */
export function kindOf(rules: RuleSet, character: Character): string {
  return [
    ...new Set(present([typeBesideName(character), roleOf(rules, character), ...titlesOf(rules, character)])),
  ].join(', ');
}

export function nameOf(rules: RuleSet, character: Character): Text {
  const kind = kindOf(rules, character);
  return [{ strong: character.name }, ...(kind ? [' ', { faint: kind }] : [])];
}

export function playedBy(world: World, force: Force): string {
  return dotted(playerOf(world, force.player).name, teamOf(world, force), hasWithdrawn(world, force) && 'withdrawn');
}

/** "Sword ×2" for two of them. */
function tallied(names: string[]): string[] {
  return groups(names, String).map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name));
}

const itemsOf = ({ items }: Holder): string => tallied(items.map(({ name }) => name)).join(', ');

/** Those that differ only in detail are told as one: "Skill: Dodge, Sprint". What keeps them out is left to `absenceOf`. */
function marksOf(rules: RuleSet, holder: Holder): string[] {
  const absence = holder.kind === 'character' && whyOut(rules, holder);
  const told: string[] = [];
  const listedAt = new Map<string, number>();
  for (const mark of holder.marks) {
    const effect = markEffect(rules, mark);
    const at = listedAt.get(mark.label);
    if (effect) told.push(`${markName(mark)} (${effect})`);
    else if (!mark.detail) told.push(mark.label);
    else if (at === undefined) listedAt.set(mark.label, told.push(markName(mark)) - 1);
    else told[at] += `, ${mark.detail}`;
  }
  return tallied(told.filter((text) => text !== absence));
}

function absenceOf(rules: RuleSet, character: Character): Text {
  const why = whyOut(rules, character);
  return why ? [{ flag: 'Out' }, ' ', { strong: why }] : [];
}

/** Fields that say something: not blank, and not at the value that everyone starts with or that another repeats. */
function fieldsOf(world: World, holder: Holder): string[] {
  const evaluator = new Evaluator(world);
  const shown = fieldsFor(evaluator.rules, holder)
    .filter((field) => !field.hidden && !isTitle(field) && !isBesideStats(field))
    .map((field) => ({ field, value: evaluator.fieldValue(holder, field) }));
  return shown.flatMap(({ field, value }) => {
    if (field.type === 'tick')
      return value === (field.start ?? false) ? [] : value ? field.label : (field.unticked ?? `${field.label}: no`);
    const repeated =
      field.topic && shown.some((other) => other.field.groups && other.field !== field && other.value === value);
    const usual = holder.kind === 'character' && value === field.start;
    const text = fieldText(evaluator.rules, field, value);
    return value && text && !repeated && !usual ? `${field.label}: ${text}` : [];
  });
}

export const matterName = ({ matter, count }: OpenMatter): string =>
  count > 1 ? `${matter.label} ×${count}` : matter.label;

/** Each holder gets a new evaluator, since an evaluator's budget of steps is meant for one battle and not a whole club. */
export const openMatters = (world: World, holder: Holder): OpenMatter[] => mattersOf(new Evaluator(world), holder);

/** The missions that a force could play next. */
export function missionsOpenTo(world: World, force: Force): OpenMatter[] {
  const holders = [force, ...livingOf(world, force), playerOf(world, force.player)];
  return holders.flatMap((holder) => openMatters(world, holder)).filter(({ rule }) => rule.mission);
}

export function missionBriefing(world: World, open: OpenMatter): Text {
  const text = (template?: string): string => matterText(new Evaluator(world), open, template);
  return labelled(text(open.rule.mission?.name), dotted(matterName(open), text(open.rule.text)));
}

/** What a character or force has, with the labelled lists last, so that nothing else reads as part of one. */
export function holdingsOf({ world, rules, shows }: Subject, holder: Character | Force, forPlay: boolean): Text[] {
  const counters = holder.kind === 'force' ? shownCounters(rules, holder) : [];
  const gauges = holder.kind === 'force' ? gaugesOf(new Evaluator(world), holder.id) : [];
  const facts = dotted(
    ...gauges.map((gauge) => `${gauge.label}: ${gaugeText(gauge)}`),
    ...fieldsOf(world, holder),
    ...counters.map((counter) => `${counter.label}: ${counterValue(holder, counter)}`),
  );
  const due = openMatters(world, holder).filter(({ rule, matter }) => !matter.holds && !rule.mission);
  return filled(
    holder.kind === 'character' && absenceOf(rules, holder),
    present([facts]),
    forPlay && holder.kind === 'character' && labelled('Rules', nameList(keywordsFor(world, holder))),
    present([dotted(...marksOf(rules, holder))]),
    shows('items') ? labelled(holder.kind === 'force' ? stashTitle(rules) : 'Gear', itemsOf(holder)) : [],
    labelled('To do', tallied(due.map(matterName)).join('; ')),
  );
}

export function notesOf({ shows }: Subject, { notes }: Holder): Text[] {
  return shows('notes') ? paragraphsOf(notes).map((line) => [{ faint: line }]) : [];
}

/** Holdings and notes, run together in one paragraph to save paper. */
export function summaryOf(subject: Subject, holder: Character | Force, forPlay = false): Text[] {
  return filled(joined([...holdingsOf(subject, holder, forPlay), joined(notesOf(subject, holder), ' ')]));
}
