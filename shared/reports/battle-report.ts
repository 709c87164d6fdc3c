import type { Id } from '../base/schemas.ts';
import { capitalised } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { appliedParts, type Fold } from '../journal/fold.ts';
import { fieldsFor, valueText } from '../model/attributes.ts';
import type { TranscriptLine } from '../model/part.ts';
import { RESULT_VERBS } from '../model/results.ts';
import { withOwners, type World } from '../model/state.ts';
import type { Battle, Side } from '../play/request.ts';
import { sideName } from '../play/sides.ts';
import {
  dotted,
  filled,
  joined,
  labelled,
  paragraph,
  present,
  section,
  typedLines,
  type Block,
  type Row,
  type Table,
  type Text,
} from './model.ts';
import { playedBy, type Subject } from './particulars.ts';

const told = ({ kind, text }: TranscriptLine): Text => [kind === 'change' ? text : { faint: text }];

/** The transcript by whom it is about. The sentence that gives the result is about nobody. */
function linesByHolder({ shows }: Subject, fold: Fold, entry: Entry): Map<Id, Text[]> {
  const found = new Map<Id, Text[]>();
  for (const part of appliedParts(fold, entry)) {
    for (const line of part.lines) {
      const who = line.who ?? part.who;
      const working = line.kind === 'roll' || line.kind === 'answer';
      if (who && (shows('rolls') || !working)) found.set(who.id, [...(found.get(who.id) ?? []), told(line)]);
    }
  }
  return found;
}

function rowFor(world: World, id: Id, lines: Text[], { casualties }: Battle): Row {
  const fell = casualties[id] ?? 0;
  const casualty = fell > 0 && [{ strong: fell > 1 ? `${fell} casualties` : 'Casualty' }];
  return { cells: [[{ strong: world.holders.get(id)?.name ?? '' }], joined([casualty, ...lines])] };
}

const COLUMNS = [{ label: 'Name' }, { label: 'What came of it' }];

/** `subject` and `fold` are the campaign just after the battle. */
export function battleReport(subject: Subject, fold: Fold, entry: Entry, battle: Battle): Block[] {
  const { world, rules } = subject;
  const lines = linesByHolder(subject, fold, entry);
  const take = (ids: Id[]): Row[] =>
    ids.flatMap((id) => {
      const row = rowFor(world, id, lines.get(id) ?? [], battle);
      lines.delete(id);
      return row.cells[1]?.length ? [row] : [];
    });

  function sideTable(side: Side): Table {
    const force = world.holders.get(side.force ?? '');
    const verdict = side.result && capitalised(RESULT_VERBS[side.result]);
    const table = { kind: 'table', title: sideName(world, side), columns: COLUMNS } as const;
    if (force?.kind !== 'force') return { ...table, aside: verdict, rows: [] };
    const fielded = force.members.filter((id) => side.fielded.includes(id)).map((id) => world.holders.get(id)?.name);
    const lead = filled(labelled('Line-up', fielded.join(', ')));
    const rows = take([...force.members, ...withOwners(world, force).map(({ id }) => id)]);
    return { ...table, aside: dotted(verdict, playedBy(world, force)), lead, rows };
  }

  const facts = fieldsFor(rules, { kind: 'battle' })
    .filter(({ hidden }) => !hidden)
    .map(({ id, label }) => labelled(label, valueText(battle.fields[id] || '').trim()));
  const setting = joined([labelled('Scenario', battle.scenario.trim()), ...facts]);
  const story = subject.shows('notes') ? typedLines(entry.content.request?.note ?? '') : [];
  const held = fold.held.get(entry.slot) ?? [];
  return [
    ...present([setting.length > 0 && paragraph(...setting)]),
    ...story.map((line) => paragraph(line)),
    ...battle.sides.map(sideTable),
    ...section('Elsewhere', { kind: 'table', columns: COLUMNS, rows: take([...lines.keys()]) }),
    ...section('Held back for review', ...held.map(({ part, because }) => paragraph(dotted(part.who?.name, because)))),
  ];
}
