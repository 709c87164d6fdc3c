import { dequal } from 'dequal/lite';
import { refuse } from '../base/refusal.ts';
import type { Id } from '../base/schemas.ts';
import { dayText } from '../base/words.ts';
import type { Entry } from '../journal/entry.ts';
import { forcesKey } from '../model/fixtures.ts';
import type { World } from '../model/state.ts';
import { draftEditsBetween, withDraftEdits, type DraftEdit } from '../play/draft-edits.ts';
import { playersInBattle } from '../play/parties.ts';
import { objectionTo } from '../play/permissions.ts';
import type { Battle, Draft } from '../play/request.ts';
import { typedIn } from '../play/typing.ts';
import { sendersOf } from './edition.ts';
import type { Report } from './queue.ts';
import { unreported } from './sending.ts';

// Two reports of one game.

const forcesIn = ({ sides }: Battle): string => forcesKey(sides.map(({ force }) => force));

const isNote = ({ path }: DraftEdit): boolean => path[1] === 'note';

/** These bind both sides, so a report that leaves one out says that it was not so. */
const TERMS = ['friendly', 'stakes', 'mission'] as const;

const isTerm = ({ path: [root, key] }: DraftEdit): boolean => root === 'battle' && TERMS.some((term) => term === key);

const termsOf = ({ friendly = false, stakes = [], mission }: Battle): Pick<Battle, (typeof TERMS)[number]> => ({
  friendly,
  stakes: stakes.toSorted(),
  mission,
});

function disputedTerms(first: Battle, second: Battle): DraftEdit[] {
  const [earlier, later] = [termsOf(first), termsOf(second)];
  const disputed = TERMS.filter((term) => !dequal(earlier[term], later[term]));
  return disputed.map((term) => ({ path: ['battle', term], value: later[term] }));
}

/** A battle with another report of it laid in. Where they differ the earlier stands, and `disputed` has what the later says. */
export function withReport(world: World, earlier: Draft, report: Draft): { draft: Draft; disputed: string[] } {
  const [first, second] = [earlier.request.battle, report.request.battle];
  if (!first || !second || forcesIn(first) !== forcesIn(second)) refuse('It would take the place of another entry.');
  const blank = unreported(world, report.slot, second);
  const said = draftEditsBetween(unreported(world, report.slot, first), earlier);
  const edits = draftEditsBetween(blank, report).filter((edit) => !isNote(edit) && !isTerm(edit));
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
    disputed: [...dated, ...typedIn(world, report, [...disputedTerms(first, second), ...clashes])],
  };
}

/**
 * Whether a recorded battle has all that a player's report says, and nothing of theirs that it leaves out.
 * What either side may type, such as a score, is theirs only if nobody else has had a hand in it.
 */
export function bearsOut(world: World, recorded: Draft, report: Draft, player: Id, isAlone: boolean): boolean {
  const { draft, disputed } = withReport(world, recorded, report);
  const mayMake = (who: Id, edit: DraftEdit): boolean => !objectionTo(world, who, recorded, recorded, edit);
  const others = playersInBattle(world, recorded).filter((id) => id !== player);
  const isTheirs = (edit: DraftEdit): boolean =>
    mayMake(player, edit) && (isAlone || !others.some((other) => mayMake(other, edit)));
  const leftOut = draftEditsBetween(report, recorded).filter((edit) => !isNote(edit) && !isTerm(edit));
  return disputed.length === 0 && draftEditsBetween(recorded, draft).every(isNote) && !leftOut.some(isTheirs);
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
