import { deed } from '../../../scripts/play/moves.ts';
import { findNamed, Page } from '../../../scripts/play/page.ts';
import { advanced, openHistory, recorded } from '../../../shared/journal/history.ts';
import { lastingValue, markName, statValue, whyOut } from '../../../shared/model/condition.ts';
import { matterLabel } from '../../../shared/model/matter-names.ts';
import { obstacle } from '../../../shared/play/run.ts';
import { Evaluator } from '../../../shared/rules/evaluator.ts';
import { mattersOf, waysOf } from '../../../shared/rules/matters.ts';

const START = Date.parse('2026-01-01T19:00Z');
const DAY_MS = 86_400_000;

const isBlank = (value) => !value || (typeof value === 'object' && Object.keys(value).length === 0);
const withoutBlanks = (facts) => Object.fromEntries(Object.entries(facts).filter(([, value]) => !isBlank(value)));

/** A campaign in memory, played by the moves of `scripts/play/moves.ts`, an entry a day. */
export class Game {
  constructor(public history) {}

  static of(rules, ...moves) {
    const game = new Game(openHistory({ name: 'Test', rules }, []));
    return moves.length > 0 ? game.play(...moves) : game;
  }

  /** A game that carries on from here by itself, perhaps under other settings. */
  copy(settings?) {
    const game = new Game(this.history);
    return settings ? game.play(deed({ kind: 'campaign', settings })) : game;
  }

  get state() {
    return this.history.folds[0].state;
  }

  get stamp() {
    const { length } = this.history.journal;
    return { id: `e${length}`, at: new Date(START + length * DAY_MS).toISOString() };
  }

  /** A wizard with these moves made, and nothing recorded. */
  page(...moves) {
    return new Page(this.state, this.stamp.id, this.stamp.at, moves);
  }

  record(draft) {
    this.history = advanced(this.history, recorded(this.history, draft, this.stamp).journal);
    return this;
  }

  /** Records the moves as one entry. It throws if a die or an answer is missing, or left over. */
  play(...moves) {
    return this.record(this.page(...moves).draft);
  }

  /** Why the moves could not be recorded. */
  obstacle(...moves) {
    return obstacle(this.page(...moves).outcome);
  }

  /** The first prompt that waits after the moves. */
  asks(...moves) {
    return this.page(...moves).outcome.waiting[0];
  }

  offers(...moves) {
    return this.asks(...moves).options.map(({ label }) => label);
  }

  /** The lines of the last entry. */
  get lines() {
    return this.history.journal.at(-1).content.parts.flatMap(({ lines }) => lines);
  }

  get said() {
    return this.lines.map(({ text }) => text);
  }

  get rolls() {
    return this.lines.flatMap(({ roll }) => roll ?? []);
  }

  get(name) {
    return findNamed(this.state, name) ?? fail(name);
  }

  stat(name, id) {
    return statValue(
      this.state.campaign.rules.stats.find((stat) => stat.id === id),
      this.get(name),
    );
  }

  field(name, id) {
    return new Evaluator(this.state).fieldValue(
      this.get(name),
      this.state.campaign.rules.fields.find((field) => field.id === id),
    );
  }

  count = (name, id) => this.get(name).counters[id] ?? 0;
  items = (name) => this.get(name).items.map((item) => item.name);
  marks = (name) => this.get(name).marks.map(markName);
  canPlay = (name) => whyOut(this.state.campaign.rules, this.get(name)) === undefined;

  /** A label for each, so two advances due are listed twice. */
  matters(name) {
    return mattersOf(new Evaluator(this.state), this.get(name)).flatMap(({ matter, count }) =>
      Array(count).fill(matter.label),
    );
  }

  advancesDue = (name) => this.matters(name).filter((label) => label === 'Advance due').length;

  ways(name) {
    const evaluator = new Evaluator(this.state);
    return waysOf(evaluator, mattersOf(evaluator, this.get(name))[0]).map(({ id }) => id);
  }

  /** How a character has changed since joining. An unhurt character gives `{}`. */
  condition(name) {
    const character = this.get(name);
    const { marks, matters, gone } = character;
    const moved = (from, to) =>
      withoutBlanks(
        Object.fromEntries(this.state.campaign.rules.stats.map((stat) => [stat.id, to(stat) - from(stat)])),
      );
    const lasting = (stat) => lastingValue(stat, character);
    return withoutBlanks({
      gone,
      forGood: moved((stat) => statValue(stat, character, []), lasting),
      forNow: moved(lasting, (stat) => statValue(stat, character)),
      misses: Math.max(0, ...marks.filter(({ out }) => out).map(({ lasts }) => lasts.count)),
      traits: marks.filter(({ stats, out }) => !stats && !out).map(markName),
      open: matters.map((matter) => matterLabel(this.state.campaign.rules, matter)),
    });
  }
}

function fail(name): never {
  throw new Error(`Nobody is called ${name}.`);
}

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
export const D6 = range(1, 6);
/** Every throw of two dice, written as its digits. */
export const TWO_DICE = D6.flatMap((first) => D6.map((second) => 10 * first + second));
export const sumOf = (dice) => Math.floor(dice / 10) + (dice % 10);
/** Two dice that add up to a total. */
export const twoDice = (total) => TWO_DICE.find((dice) => sumOf(dice) === total);

/** Looks a total up in a table copied from the specification: `[highest total, ...the rest]` for each row. */
export const rowOf = (table, total) => (table.find(([upTo]) => total <= upTo) ?? table.at(-1)).slice(1);
