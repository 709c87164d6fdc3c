import { closeSync, fstatSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { dequal } from 'dequal';
import { expect } from 'vitest';
import { emptyFold, foldEntry } from '../../../shared/journal/fold.ts';
import { lastingValue, statValue, whyOut } from '../../../shared/model/condition.ts';
import { fateOf } from '../../../shared/model/holders.ts';
import { Evaluator } from '../../../shared/rules/evaluator.ts';
import { mattersAgainst } from '../../../shared/rules/matters.ts';

/** Reads the entries that have been added to a campaign's file, which has one to a line. */
class Tail {
  private offset = 0;

  constructor(private readonly path) {}

  read() {
    const file = openSync(this.path, 'r');
    const bytes = Buffer.alloc(fstatSync(file).size - this.offset);
    readSync(file, bytes, 0, bytes.length, this.offset);
    closeSync(file);
    const added = bytes.subarray(0, bytes.lastIndexOf('\n]'));
    const lines = added
      .toString()
      .split('\n')
      .slice(this.offset === 0 ? 3 : 1);
    this.offset += added.length;
    return lines.map((line) => JSON.parse(line.replace(/,$/, '')));
  }
}

/** Holds a campaign to what must always be true, reading each step back from the file on the disk. */
export class Watch {
  /** Every sentence of the record so far. */
  readonly said = [];
  /** Captives freed by a battle. */
  rescues = 0;
  private readonly tail;
  private readonly fold;
  private before;

  constructor(
    private readonly seat,
    dataDir,
    /** The most that a character's advances may raise a stat to. */
    private readonly ceiling = () => Infinity,
  ) {
    const folder = join(dataDir, 'campaigns');
    this.tail = new Tail(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith('.muster.json')),
      ),
    );
    this.fold = emptyFold(seat.state.campaign);
    this.before = seat.state;
  }

  readonly afterStep = async () => {
    const { state } = this.seat;
    this.readBack();
    const items = [...state.holders.values()].flatMap(({ items }) => items.map(({ id }) => id));
    expect(new Set(items).size, 'An item is in two places').toBe(items.length);
    // A holder that a step leaves alone keeps its identity, and has been checked already.
    for (const holder of state.holders.values()) {
      if (holder === this.before.holders.get(holder.id)) continue;
      if (holder.kind === 'character') this.checkCharacter(holder);
      if (holder.kind === 'force') await this.checkAccounts(holder);
    }
    this.before = state;
  };

  private readBack() {
    const { state } = this.seat;
    const { holders } = this.fold.state;
    const readBefore = new Map(holders);
    for (const entry of this.tail.read()) {
      const { parts } = entry.content;
      const sides = parts.flatMap(({ changes }) => changes).flatMap((change) => change.sides ?? []);
      for (const id of sides.flatMap(({ fielded }) => fielded))
        expect(whyOut(state.campaign.rules, this.fold.state.holders.get(id))).toBeUndefined();
      const said = parts.flatMap(({ lines }) => lines.map(({ text }) => text));
      this.said.push(entry.content.title, ...said);
      if (sides.length > 0) this.rescues += said.filter((text) => text.startsWith('No longer held')).length;
      foldEntry(this.fold, entry);
    }
    expect([...this.fold.held.values()]).toEqual([]);
    const isUntouched = ({ id }) =>
      readBefore.has(id) &&
      holders.get(id) === readBefore.get(id) &&
      state.holders.get(id) === this.before.holders.get(id);
    const agrees =
      holders.size === state.holders.size &&
      dequal(this.fold.state.campaign, state.campaign) &&
      [...state.holders.values()].every((holder) => isUntouched(holder) || dequal(holders.get(holder.id), holder));
    // `toEqual` is far slower, so it is only asked to explain a difference.
    if (!agrees) expect(this.fold.state).toEqual(state);
  }

  private checkCharacter(character) {
    const { state } = this.seat;
    expect(this.before.holders.get(character.id)?.gone, 'Something happened to someone who had left').toBeUndefined();
    if (character.gone) expect(character.matters).toEqual([]);
    if (fateOf(character) === 'captive') {
      const [matter, ...others] = character.matters.filter(({ holds }) => holds === 'captive');
      const held = mattersAgainst(new Evaluator(state), state.holders.get(matter.against.force));
      expect([others, held.filter(({ holder }) => holder === character).length]).toEqual([[], 1]);
    }
    const broken = state.campaign.rules.stats.filter((stat) => {
      const base = character.stats[stat.id];
      const now = statValue(stat, character);
      const ceiling = Math.max(base, this.ceiling(character, stat.id, state.campaign));
      return now < stat.min || now > stat.max || lastingValue(stat, character) > ceiling;
    });
    expect(broken).toEqual([]);
  }

  private async checkAccounts({ id: who, counters }) {
    const { call, campaign, state } = this.seat;
    for (const { id: counter } of state.campaign.rules.counters?.filter(({ ledger }) => ledger) ?? []) {
      const lines = await call('account', { campaign, who, counter });
      expect(lines.reduce((sum, { by }) => sum + by, 0)).toBe(counters[counter]);
      expect(Math.min(...lines.map(({ balance }) => balance))).toBeGreaterThanOrEqual(0);
    }
  }
}
