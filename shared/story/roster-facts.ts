import { listed } from '../base/words.ts';
import { isTitle } from '../model/attributes.ts';
import { fieldText } from '../model/catalogues.ts';
import { sizeCounter } from '../model/attributes.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { headcount, roleLabel, typeBesideName } from '../model/condition.ts';
import { emblemClauses } from '../model/emblem.ts';
import { hasFallen } from '../model/fates.ts';
import { forceWord } from '../model/flavour.ts';
import type { Character } from '../model/holders.ts';
import { isParticiple, itemPhrase, uncapitalised, withArticle } from './english.ts';
import type { Fact } from './fact.ts';
import type { ChangeOf, PartReading } from './part-reading.ts';
import { fateText } from './wording.ts';

/** One who only gets a line of their own is still of the group's role. */
const risenTo = (rules: RuleSet, { role }: Character): string =>
  sizeCounter(rules, role) ? '' : ` as ${withArticle(roleLabel(rules, role).toLowerCase())}`;

function recruitFacts(reading: PartReading, recruit: Character): Fact[] {
  const { rules, part } = reading;
  const { id: who, items } = recruit;
  const type = typeBesideName(recruit);
  const group = reading.take((one) => reading.isSize(one) && one.by < 0);
  if (group)
    return [
      { who, topic: 'roster', verb: 'stepped out of', object: reading.nameOf(group.who) + risenTo(rules, recruit) },
    ];
  const size = headcount(rules, recruit);
  const rank = size > 1 ? `, ${size} strong` : type ? ` as ${withArticle(type)}` : '';
  const gear = [...items, ...reading.all('gain').flatMap((gain) => (gain.who === who ? gain.item : []))];
  const kit = gear.length > 0 ? `, with ${listed([...new Set(gear.map(({ name }) => itemPhrase(name)))])}` : '';
  const price = part.who?.id === who ? reading.price(-1) : '';
  return [{ who, topic: 'roster', verb: `joined the ${forceWord(rules)}${rank}${kit}${price}`, each: kit !== '' }];
}

export function enlistFacts({ holder }: ChangeOf<'enlist'>, reading: PartReading): Fact[] {
  if (holder.kind === 'character') return recruitFacts(reading, holder);
  const player = holder.kind === 'force' ? `, played by ${reading.nameOf(holder.player)}` : '';
  const comesWithForce = !player && reading.all('enlist').length > 1;
  return comesWithForce ? [] : [{ who: holder.id, topic: 'roster', verb: `joined the campaign${player}` }];
}

export function resultsFacts({ who, add, mends }: ChangeOf<'results'>): Fact[] {
  const record = `${add.win} won, ${add.draw} drawn and ${add.loss} lost`;
  return [
    { who, topic: 'other', verb: mends ? 'had their earlier results mended' : `brought earlier results: ${record}` },
  ];
}

export function fateFacts({ who, gone }: ChangeOf<'fate'>, { rules }: PartReading): Fact[] {
  if (!gone) return [{ who, topic: 'roster', verb: 'returned to the roster' }];
  return [{ who, topic: hasFallen(rules, { gone }) ? 'death' : 'roster', verb: fateText(rules, gone) }];
}

export function amendFacts(change: ChangeOf<'amend'>, reading: PartReading): Fact[] {
  const { who, to } = change;
  const { name, role, player, team, withdrawn, notes, emblem = {}, epitaph, type, stats, cost } = to;
  const was = reading.things.formerNames.get(change);
  const revised = [
    type !== undefined && (type || 'no type'),
    ...reading.rules.stats.map(({ id, label }) => stats?.[id] !== undefined && `${label} ${stats[id]}`),
    cost !== undefined && `cost ${cost}`,
  ].filter(Boolean);
  const verbs = [
    name !== undefined && `was renamed${was ? ` from ${was}` : ''}${name === reading.nameOf(who) ? '' : ` to ${name}`}`,
    role !== undefined && `became ${withArticle(roleLabel(reading.rules, role))}`,
    player !== undefined && `passed to ${reading.nameOf(player)}`,
    team !== undefined && (team ? `joined ${team}` : 'left their team'),
    withdrawn !== undefined && (withdrawn ? 'withdrew from the campaign' : 'returned to the campaign'),
    notes !== undefined && 'had their background rewritten',
    ...emblemClauses(emblem, reading.isForce(who) ? 'banner' : 'portrait'),
    epitaph !== undefined && (epitaph ? `was given an epitaph: “${epitaph}”` : 'had their epitaph taken down'),
    revised.length > 0 && `had their profile revised (${revised.join(', ')})`,
  ];
  return verbs.flatMap((verb): Fact[] => (verb ? [{ who, topic: 'roster', verb }] : []));
}

export function fieldFacts({ who, field: id, value }: ChangeOf<'field'>, reading: PartReading): Fact[] {
  const { rules, backdrop } = reading;
  const kind = backdrop.world.holders.get(who)?.kind;
  const field = rules.fields?.find((field) => field.id === id && field.on === kind);
  if (!field || field.hidden || reading.leaves(who)) return [];
  const label = uncapitalised(field.label);
  const text = fieldText(rules, field, value);
  const told = (verb: string): Fact[] => [{ who, topic: 'roster', verb }];
  if (isTitle(field)) return told(value ? `became ${label}` : `ceased to be ${label}`);
  if (isParticiple(field.label) && field.type !== 'tick' && text) return told(`was ${label} ${text}`);
  // A tick's label is no part of a sentence, and what else a newcomer starts with is no news.
  if (field.type === 'tick' || reading.joins(who)) return [];
  return told(text ? `had their ${label} changed to ${text}` : `had their ${label} cleared`);
}
