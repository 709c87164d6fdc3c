import { battle, force, recruit } from '../../../scripts/play/moves.ts';
import { Page } from '../../../scripts/play/page.ts';
import { chronicleOf } from '../../../shared/journal/chronicle.ts';
import { draftOf } from '../../../shared/journal/drafting.ts';
import { advanced, openHistory, recorded, struck } from '../../../shared/journal/history.ts';
import { restored } from '../../../shared/journal/journal.ts';
import { mergedCopies } from '../../../shared/journal/merge.ts';
import { answeredDouble, reviewed, reviewOf } from '../../../shared/journal/review.ts';
import { redone, undone } from '../../../shared/journal/undo.ts';
import { Game } from './game.ts';
import { shopRules } from './laptops.ts';
import { row } from './tiny-game.ts';

// Every laptop reads one clock, so steps are in the order in which a test takes them.
let seconds = 0;

/** One laptop's journal in memory, with all that a user can do to it. It is many times quicker than the service. */
export class Ledger extends Game {
  day = '2026-02-01';
  /** The player whose phone makes the next steps. */
  player?: string;
  /** The slot that was last recorded. */
  slot = '';

  get journal() {
    return this.history.journal;
  }

  get stamp() {
    const at = new Date(Date.parse(`${this.day}T00:00Z`) + 1000 * seconds).toISOString();
    return { id: `s${100_000 + seconds}`, at, by: { laptop: 'club', ...(this.player && { player: this.player }) } };
  }

  on(day) {
    this.day = day;
    return this;
  }

  /** The same campaign on another laptop. */
  takeHome() {
    return new Ledger(openHistory(this.history.origin, structuredClone(this.journal))).on(this.day);
  }

  commit(journal) {
    seconds++;
    this.history = advanced(this.history, journal);
    return this;
  }

  record(draft, reason?) {
    this.slot = draft.slot;
    return this.commit(recorded(this.history, draft, this.stamp, { reason }).journal);
  }

  /** Records each move as an entry of its own. */
  each(...moves) {
    for (const move of moves) this.play(move);
    return this;
  }

  reopen = (slot) => structuredClone(draftOf(this.history, slot));

  /** Gives an entry's first roll another face. */
  correct(slot, face, reason?) {
    const draft = this.reopen(slot);
    draft.inputs[Object.keys(draft.inputs)[0]] = [face];
    return this.record(draft, reason);
  }

  /** Corrects an entry to these moves, made on the campaign as it was when `earlier` was taken home. */
  replace(slot, earlier, ...moves) {
    return this.record(new Page(earlier.state, slot, earlier.stamp.at, moves).draft);
  }

  strike = (slot, reason = '') => this.commit(struck(this.journal, slot, this.stamp, reason));
  undo = () => this.commit(undone(this.journal, this.stamp));
  redo = () => this.commit(redone(this.journal, this.stamp));
  restore = (backup) => this.commit(restored(this.journal, backup.journal, this.stamp, 'Restore'));
  mergeIn = (other, keeps?) => this.commit(mergedCopies(this.journal, other.journal, keeps));
  accept = (slot, rival?) => this.commit(reviewed(this.history, slot, this.stamp, rival));
  answer = (slot, answer) => this.commit(answeredDouble(this.history, slot, this.stamp, answer));

  get review() {
    return reviewOf(this.history);
  }

  /** The titles of the entries that count, in the order in which they apply. */
  get titles() {
    return this.history.folds[0].entries.map(({ content }) => content.title);
  }

  chronicle = (query = {}) => chronicleOf(this.history, { skip: 0, take: 99, ...query });
  shown = (slot) => this.chronicle().entries.find((entry) => entry.slot === slot);
}

const [injury] = shopRules.tables as never as { rows: object[] }[];
const bedridden = { do: 'mark', label: 'Bedridden', out: true, lasts: { clock: 'battles', count: 1 } };

/** An injury is 1 dead, 2 a limp, 3 dazed for the round, 4 held, 5 unhurt or 6 a missed game. */
export const ledgerRules = {
  ...shopRules,
  format: 3,
  counters: [...shopRules.counters, { id: 'scars', label: 'Scars', on: 'character' }],
  fields: [{ id: 'motto', label: 'Motto', on: 'force', type: 'text' }],
  settings: [
    {
      id: 'pace',
      label: 'Pace',
      options: ['Usual', 'Slow', 'Fast'].map((label) => ({ value: label, label, text: '' })),
    },
  ],
  tables: [
    { ...injury, rows: [...injury.rows.slice(0, 4), row(5, 5), row(6, 6, bedridden)] },
    { id: 'lore', name: 'Lore', dice: 'D6', rows: [], book: { page: 'page 1' } },
  ],
};

export const fighter = (band, name, more = {}) => recruit(band, name, { stats: '3 4', ...more });

let founded;

/** Ann's Ravens (Ulf and Inga), Bob's Wolves (Bran) and Di's Foxes (Fay), in one entry. */
export function ledger() {
  founded ??= new Ledger(openHistory({ name: 'Ashes', rules: ledgerRules as never }, []))
    .on('2026-01-01')
    .play(
      ...[force('Ravens', 'Ann'), fighter('Ravens', 'Ulf'), fighter('Ravens', 'Inga')],
      ...[force('Wolves', 'Bob'), fighter('Wolves', 'Bran')],
      ...[force('Foxes', 'Di'), fighter('Foxes', 'Fay')],
    );
  return new Ledger(founded.history);
}

/** Two laptops that part after `common`, record an entry for each of their moves, and are merged on the first. */
export function mergedAfter(here, there, common = []) {
  const ours = ledger().each(...common);
  const theirs = ours.takeHome();
  ours.each(...here);
  return ours.mergeIn(theirs.each(...there));
}

export const beats = (winner, loser, fell = {}, more = {}) => battle({ win: [winner], loss: [loser], fell, ...more });
export const ulfRolls = (face) => beats('Wolves', 'Ravens', { Ulf: [face] });
