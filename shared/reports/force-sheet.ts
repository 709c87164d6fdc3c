import type { Id } from '../base/schemas.ts';
import { counted } from '../base/words.ts';
import { typedFields } from '../model/attributes.ts';
import { roleLabel, whyOut } from '../model/condition.ts';
import { crestOf } from '../model/crest.ts';
import type { Character, Force } from '../model/holders.ts';
import { hasLists, marketOf } from '../model/listed.ts';
import { livingOf, playerOf } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { progressOf } from '../rules/lists/tracks.ts';
import { casualtyStrip } from './casualty-strip.ts';
import {
  dotted,
  filled,
  joined,
  list,
  paragraph,
  present,
  type Block,
  type Card,
  type Row,
  type Span,
  type Text,
} from './model.ts';
import {
  hasChangedStats,
  holdingsOf,
  kindOf,
  missionBriefing,
  missionsOpenTo,
  nameOf,
  notesOf,
  playColumns,
  playedBy,
  playFields,
  playProfileOf,
  STAT_KEY,
  summaryOf,
  type Subject,
} from './particulars.ts';
import { blankFor, questionnaire, ticks, type Questionnaire } from './rehearsal.ts';
import { reminderBlocks, reminderLines, termsHeld } from './reminders.ts';

const SHORT_TRACK = 20;

function battleBlanks({ rules }: Subject): Text {
  const fields = typedFields(rules, { kind: 'battle' }).map(({ label, type }) =>
    type === 'tick' ? ticks([label]) : blankFor(label),
  );
  const blanks = ['Date', 'Scenario', 'Opponent'].map((label) => blankFor(label));
  return joined([...blanks, ...fields, ticks(['Won', 'Drew', 'Lost'])], ' ');
}

const headed = (heading: Text, [first, ...rest]: Text[]): Text[] =>
  first ? [[...heading, ' ', ...first], ...rest] : [];

/** What the Battle page will ask about a force or character, apart from a casualty's rolls. */
function toFill(blanks: Questionnaire, id: Id): Text[] {
  return [
    ...headed([{ strong: 'Before play.' }], blanks('before', id)),
    ...headed([{ strong: 'Afterwards.' }], blanks('after', id)),
  ];
}

/** A game with lists has a table for each role, as its books do. */
function divisionsOf({ rules }: Subject, living: Character[]): { title?: string; members: Character[] }[] {
  if (!hasLists(rules) || rules.roles.length < 2 || living.length === 0) return [{ members: living }];
  const roles = new Set([...rules.roles.map(({ id }) => id), ...living.map(({ role }) => role)]);
  return [...roles]
    .map((id) => ({ title: roleLabel(rules, id), members: living.filter(({ role }) => role === id) }))
    .filter(({ members }) => members.length > 0);
}

/** A short track of experience fits beside the name, and leaves room to run the other lines together. */
function rowOf(subject: Subject, character: Character, blanks?: Questionnaire): Row {
  const { world, rules } = subject;
  const name = nameOf(rules, character);
  const profile = playProfileOf(subject, character);
  const summary = summaryOf(subject, character, true);
  const questions = blanks ? toFill(blanks, character.id) : [];
  const progress = progressOf(new Evaluator(world), character);
  if (!progress)
    return {
      cells: [name, ...profile],
      notes: questions.length > 1 ? [...summary, ...questions] : filled(joined([...summary, ...questions])),
    };
  if (progress.boxes.length > SHORT_TRACK)
    return { cells: [name, ...profile], notes: [...summary, [{ progress }], ...questions] };
  const brief = { ...progress, text: progress.next ? `next at ${progress.next}` : '' };
  return {
    cells: [[...name, ' ', { progress: brief }], ...profile],
    notes: filled(joined([...summary, ...questions])),
  };
}

/** They run on in one paragraph, since a line for each could take a page that has nothing else on it. */
function marketBlanks({ rules }: Subject): Block[] {
  const blanks = (marketOf(rules)?.blanks ?? []).map(({ label, dice }): Text => [
    { together: [{ strong: `${label}:` }, ' ', ...Array<Span>(dice || 2).fill({ blank: dice ? 'die' : 'line' })] },
  ]);
  return filled(joined(blanks, ' ')).map((line) => paragraph(...line));
}

/** A page to take to the next game. Those who cannot play come last, with nothing to fill in. */
export function forceSheet(subject: Subject, force: Force): Block[] {
  const { world, rules, shows } = subject;
  const blanks = shows('boxes') ? questionnaire(world, force) : undefined;
  const isOut = (character: Character): boolean => whyOut(rules, character) !== undefined;
  const living = livingOf(world, force).toSorted((a, b) => Number(isOut(a)) - Number(isOut(b)));
  const columns = [{ label: 'Name' }, ...playColumns(rules)];
  const tables: Block[] = [];
  for (const { title, members } of divisionsOf(subject, living)) {
    const rows = members.map((character) => rowOf(subject, character, blanks));
    tables.push({ kind: 'table', title, columns, rows });
  }
  const aside = dotted(playedBy(world, force), world.campaign.name, world.campaign.periods.at(-1));
  const lines = [
    ...summaryOf(subject, force, true),
    ...(blanks ? [battleBlanks(subject), ...toFill(blanks, force.id)] : []),
  ];
  const quests = missionsOpenTo(world, force).map((open) => missionBriefing(world, open));
  return present<Block>([
    { kind: 'heading', text: force.name, aside, newPage: true, crest: crestOf(world, force) },
    ...lines.map((line) => paragraph(...line)),
    ...tables,
    hasChangedStats(living) && paragraph({ faint: STAT_KEY }),
    quests.length > 0 && list(quests),
    ...reminderBlocks(rules, termsHeld(subject, [force, ...living], shows('boxes'))),
    ...playFields(rules).map(({ text }) => text && paragraph({ faint: text })),
    ...(blanks ? [...casualtyStrip(rules, living, blanks), ...marketBlanks(subject)] : []),
  ]);
}

export function characterCards(subject: Subject, force: Force): Card[] {
  const { world, rules } = subject;
  const columns = playColumns(rules);
  return livingOf(world, force).map((character) => ({
    title: character.name,
    aside: kindOf(rules, character),
    crest: crestOf(world, character),
    figures: playProfileOf(subject, character)
      .map((value, index) => ({ label: columns[index]?.label ?? '', value }))
      .filter(({ value }) => value.length > 0),
    lines: [
      ...holdingsOf(subject, character, true),
      ...reminderLines(rules, termsHeld(subject, [character])),
      ...notesOf(subject, character),
    ],
    foot: dotted(force.name, playerOf(world, force.player).name, counted(character.battles, 'battle')),
  }));
}
