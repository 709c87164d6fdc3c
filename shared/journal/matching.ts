import type { Id } from '../base/schemas.ts';
import { withEdits } from '../model/rule-edits.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { Aliases } from './aliases.ts';
import { Answers } from './answers.ts';
import type { Causality } from './causality.ts';
import { ruleEditsOf, type Answer, type Entry } from './entry.ts';
import { isEmpty } from './journal.ts';
import { KnownPlayers } from './known-players.ts';
import { isLine, keyOf, linesOf, piecesOf, wholeLikeness, type Line, type Piece } from './lines.ts';

/** One thing that happened at the table, with every laptop's recording of it. */
export interface Event {
  /** The first gives the event its place in the journal, and its ids. */
  lines: [Line, ...Line[]];
  /** Undefined if the line that counted has been struck out, and the others with it. */
  counts?: Line;
}

/** A standing entry, with what other laptops' entries make of it. */
export interface Reading {
  /** With the surviving ids of whatever earlier entries created. */
  entry: Entry;
  pieces: Piece[];
  /** Its new players whom another laptop had added already. */
  knownPlayers: Id[];
}

/** Sorts the lines of a merged journal into events: as reviewers have said, and otherwise by likeness. */
export class Matching {
  readonly aliases = new Aliases();
  readonly answers: Answers;
  readonly readings = new Map<Id, Reading>();
  /** By the id of each of its lines. */
  readonly events = new Map<string, Event>();
  private readonly alike = new Map<string, Event[]>();

  constructor(
    rules: RuleSet,
    inForce: Entry[],
    readonly causality: Causality,
  ) {
    this.answers = new Answers(causality);
    const players = new KnownPlayers(this.aliases, causality);
    for (const stored of inForce) {
      const edits = ruleEditsOf(stored).filter(({ section }) => section === 'roles');
      rules = withEdits(rules, edits);
      const entry = this.aliases.read(stored);
      const pieces = piecesOf(stored, rules);
      this.readings.set(entry.slot, { entry, pieces, knownPlayers: players.repeatedIn(stored) });
      // A correction after the merge must not turn one event into two, so what was first recorded is compared too.
      const first = causality.firstRecorded(stored);
      const atFirst = first === stored ? [] : linesOf(first, rules);
      for (const line of pieces.filter(isLine))
        this.sortIn(line, [line, ...atFirst.filter(({ id }) => id === line.id)]);
    }
    for (const event of new Set(this.events.values())) event.counts = this.countedOf(event);
  }

  entryOf({ slot }: Line): Entry {
    return (this.readings.get(slot) as Reading).entry;
  }

  eventOf({ id }: Line): Event {
    return this.events.get(id) as Event;
  }

  areApart(a: Line, b: Line): boolean {
    return a.slot !== b.slot && this.causality.recordedApart(this.entryOf(a), this.entryOf(b));
  }

  /** The slot of the recording that counts for a battle, which is another laptop's if its own was struck out. */
  countsFor(slot: Id): Id | undefined {
    const standing = this.events.get(`${slot}/`);
    const struck = standing ? undefined : this.causality.slots.get(slot)?.findLast((old) => !isEmpty(old));
    if (!struck) return standing?.counts?.slot;
    const alike = this.alike.get(keyOf(wholeLikeness(struck), this.aliases.ids)) ?? [];
    const isApart = (line: Line): boolean => this.causality.recordedApart(struck, this.entryOf(line));
    return alike.find(({ lines }) => lines.every(isApart))?.counts?.slot;
  }

  /** The answer that makes an entry's lines count for the other recordings of them, unless they do already. */
  preferring(slot: Id): Answer | undefined {
    const own = this.readings.get(slot)?.pieces.filter(isLine) ?? [];
    const repeats = own
      .filter((line) => !line.comesWith && this.eventOf(line).counts !== line)
      .flatMap((line) =>
        this.eventOf(line).lines.flatMap(({ id }) => (id === line.id ? [] : [[id, line.id] as const])),
      );
    return repeats.length > 0
      ? { lines: [...new Set(repeats.flat())], repeats: Object.fromEntries(repeats) }
      : undefined;
  }

  /** Each event takes one line at most from a laptop, so two swords bought here and one there make two. */
  private sortIn(line: Line, versions: Line[]): void {
    const keys = new Set(versions.map(({ likeness }) => keyOf(likeness, this.aliases.ids)));
    const said = this.answers.partnersOf(line).flatMap((id) => {
      const event = this.events.get(id);
      return event && this.answers.verdictOn(line.id, id).counts ? event : [];
    });
    const isTakenFor = (other: Line): boolean =>
      this.areApart(line, other) && this.answers.verdictOn(line.id, other.id).counts !== false;
    const alike = [...keys].flatMap((key) => this.alike.get(key) ?? []);
    const isOwnKit = line.comesWith && this.eventOf(line.comesWith).lines[0] === line.comesWith;
    const found = isOwnKit ? undefined : (said[0] ?? alike.find(({ lines }) => lines.every(isTakenFor)));
    const event = found ?? { lines: [line] };
    if (found) {
      found.lines.push(line);
      this.aliases.pair(line, found.lines[0], this.entryOf(line).content.touches);
    }
    this.events.set(line.id, event);
    for (const key of keys) this.alike.set(key, [...new Set(this.alike.get(key)).add(event)]);
  }

  /** The first line that no answer has set aside. Answers that set all aside disagree, so the first counts. */
  private countedOf({ lines }: Event): Line | undefined {
    const { answers } = this;
    const isGone = (line: Line): boolean =>
      (line.comesWith && !this.eventOf(line.comesWith).counts) ||
      answers.partnersOf(line).some((other) => !this.events.has(other) && answers.wentWith(line.id, other));
    const isSetAside = (line: Line): boolean =>
      lines.some((other) => other !== line && answers.verdictOn(line.id, other.id).counts === other.id);
    const left = lines.filter((line) => !isGone(line) && !answers.inFormat2(line.slot));
    return left.find((line) => !isSetAside(line)) ?? left[0];
  }
}
