import { dequal } from 'dequal/lite';
import { refuse } from '../base/refusal.ts';
import { dayText } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { forcesKey } from '../model/fixtures.ts';
import type { World } from '../model/state.ts';
import { draftEditsBetween, withDraftEdits, type DraftEdit } from '../play/draft-edits.ts';
import type { Battle, Draft } from '../play/request.ts';
import { typedIn } from '../play/typing.ts';
import { sendersOf } from './edition.ts';
import type { Report } from './queue.ts';
import { unreported } from './sending.ts';

// Two reports of one game.

const forcesIn = ({ sides }: Battle): string => forcesKey(sides.map(({ force }) => force));

const isNote = ({ path }: DraftEdit): boolean => path[1] === 'note';

/** A battle with another report of it laid in. Where they differ the earlier stands, and `disputed` has what the later says. */
export function withReport(world: World, earlier: Draft, report: Draft): { draft: Draft; disputed: string[] } {
  const [first, second] = [earlier.request.battle, report.request.battle];
  if (!first || !second || forcesIn(first) !== forcesIn(second)) refuse('It would take the place of another entry.');
  const blank = unreported(world, report.slot, second);
  const said = draftEditsBetween(unreported(world, report.slot, first), earlier);
  const edits = draftEditsBetween(blank, report).filter((edit) => !isNote(edit));
  const clashes = edits.filter(({ path, value }) =>
    said.some((one) => dequal(one.path, path) && !dequal(one.value, value)),
  );
  const draft = withDraftEdits(
    earlier,
    edits.filter((edit) => !clashes.includes(edit)),
  );
  const note = [...new Set([earlier.request.note, report.request.note])].filter(Boolean).join('\n\n');
  const dated = first.date === second.date ? [] : [`It was played on ${dayText(second.date)}`];
  return {
    draft: { ...draft, request: { ...draft.request, note } },
    disputed: [...dated, ...typedIn(world, report, clashes)],
  };
}

/** A game of the same forces that the sender cannot have known of, or that is of the same day. */
export function likeGame(entries: Entry[], { draft, edition, sender }: Report): Entry | undefined {
  const { battle } = draft.request;
  return entries.findLast((entry) => {
    const other = entry.content.request?.battle;
    if (!battle || !other || entry.slot === draft.slot || sendersOf(entry).includes(sender.id)) return false;
    return forcesIn(other) === forcesIn(battle) && (other.date === battle.date || entry.content.at > edition);
  });
}
