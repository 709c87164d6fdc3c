import type { Id } from '../base/schemas.ts';
import { counted } from '../base/words.ts';
import { typedFields } from '../model/attributes.ts';
import { whyOut } from '../model/condition.ts';
import type { Character, Force } from '../model/holders.ts';
import { livingOf, playerOf } from '../model/state.ts';
import { Evaluator } from '../rules/evaluator.ts';
import { matterText } from '../rules/matters.ts';
import {
  dotted,
  filled,
  joined,
  labelled,
  list,
  paragraph,
  present,
  type Block,
  type Card,
  type Text,
} from './model.ts';
import {
  hasChangedStats,
  holdingsOf,
  kindOf,
  matterName,
  nameOf,
  notesOf,
  openMatters,
  playedBy,
  profileColumns,
  profileOf,
  STAT_KEY,
  summaryOf,
  type Subject,
} from './particulars.ts';
import { blankFor, questionnaire, TICK, ticks, type Questionnaire } from './rehearsal.ts';

function battleBlanks({ rules }: Subject): Text {
  const fields = typedFields(rules, { kind: 'battle' }).map(({ label, type }) =>
    type === 'tick' ? ticks([label]) : blankFor(label),
  );
  const blanks = ['Date', 'Scenario', 'Opponent'].map((label) => blankFor(label));
  return joined([...blanks, ...fields, ticks(['Won', 'Drew', 'Lost'])], ' ');
}

/** The missions that this force could play next, with their briefings. */
function missions({ world }: Subject, force: Force): Text[] {
  const holders = [force, ...livingOf(world, force), playerOf(world, force.player)];
  return holders
    .flatMap((holder) => openMatters(world, holder))
    .filter(({ rule }) => rule.mission)
    .map((open) => {
      const text = (template?: string): string => matterText(new Evaluator(world), open, template);
      return labelled(text(open.rule.mission?.name), dotted(matterName(open), text(open.rule.text)));
    });
}

const headed = (heading: Text, [first, ...rest]: Text[]): Text[] =>
  first ? [[...heading, ' ', ...first], ...rest] : [];

/** What the Battle page will ask about a force or character, in its order. */
function toFill(blanks: Questionnaire, id: Id): Text[] {
  const casualty = headed([TICK, ' ', { strong: 'Casualty.' }], blanks('casualty', id));
  const after = headed([{ strong: 'Afterwards.' }], blanks('after', id));
  const further = casualty.length > 0 && blankFor('Further rolls:');
  return [
    ...headed([{ strong: 'Before play.' }], blanks('before', id)),
    ...casualty.slice(0, -1),
    ...filled(joined([casualty.at(-1), further, after[0]], ' ')),
    ...after.slice(1),
  ];
}

/** A page to take to the next game. Those who cannot play come last, with nothing to fill in. */
export function forceSheet(subject: Subject, force: Force): Block[] {
  const { world, rules, shows } = subject;
  const blanks = shows('boxes') ? questionnaire(world, force) : undefined;
  const isOut = (character: Character): boolean => whyOut(rules, character) !== undefined;
  const living = livingOf(world, force).toSorted((a, b) => Number(isOut(a)) - Number(isOut(b)));
  const rows = living.map((character) => ({
    cells: [nameOf(rules, character), ...profileOf(rules, character)],
    notes: [...summaryOf(subject, character, true), ...(blanks ? toFill(blanks, character.id) : [])],
  }));
  const aside = dotted(playedBy(world, force), world.campaign.name, world.campaign.periods.at(-1));
  const lines = [
    ...summaryOf(subject, force, true),
    ...(blanks ? [battleBlanks(subject), ...toFill(blanks, force.id)] : []),
  ];
  const quests = missions(subject, force);
  return present<Block>([
    { kind: 'heading', text: force.name, aside, newPage: true },
    ...lines.map((line) => paragraph(...line)),
    { kind: 'table', columns: [{ label: 'Name' }, ...profileColumns(rules)], rows },
    quests.length > 0 && list(quests),
    hasChangedStats(living) && paragraph({ faint: STAT_KEY }),
  ]);
}

export function characterCards(subject: Subject, force: Force): Card[] {
  const { world, rules } = subject;
  const columns = profileColumns(rules);
  return livingOf(world, force).map((character) => ({
    title: character.name,
    aside: kindOf(rules, character),
    figures: profileOf(rules, character)
      .map((value, index) => ({ label: columns[index]?.label ?? '', value }))
      .filter(({ value }) => value.length > 0),
    lines: [...holdingsOf(subject, character, true), ...notesOf(subject, character)],
    foot: dotted(force.name, playerOf(world, force.player).name, counted(character.battles, 'battle')),
  }));
}
