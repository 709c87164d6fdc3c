import { sum } from 'd3-array';
import { expect } from 'vitest';
import { Autoplay } from '../../../scripts/play/autoplay.ts';
import { usualChoices } from '../../../scripts/play/choices.ts';
import { counterValue, typedFields } from '../../../shared/model/attributes.ts';
import { marketOf, typesFor } from '../../../shared/model/listed.ts';
import { forceOf, forcesOf, livingOf } from '../../../shared/model/state.ts';
import { pursesOf } from '../../../shared/model/worth.ts';
import { obstacle, run } from '../../../shared/play/run.ts';
import { pricesFor } from '../../../shared/rules/lists/stalls.ts';

const MOST_ANSWERS = 400;
const FORCE_SIZE = 6;

/** Plays any game at random on one laptop, and holds each force's money to its ledger and to what it bought. */
export class Season {
  readonly play;
  /** The kinds of deed that were recorded, and the counters that they moved. */
  readonly met = new Set();

  constructor(
    readonly table,
    seed,
  ) {
    this.play = new Autoplay(table.seat, seed);
  }

  get state() {
    return this.table.seat.state;
  }

  get rules() {
    return this.state.campaign.rules;
  }

  /** Every counter that is money, or that has a ledger. */
  get purses() {
    const money = pursesOf(this.rules);
    return this.rules.counters.filter(({ id, on, ledger }) => on === 'force' && (ledger || money.includes(id)));
  }

  funds = (id) =>
    Object.fromEntries(this.purses.map((purse) => [purse.id, counterValue(forceOf(this.state, id), purse)]));

  async expectBalanced(forces = this.state.campaign.forces) {
    for (const who of forces) {
      for (const [counter, has] of Object.entries(this.funds(who))) {
        const rows = await this.table.ask('account', { who, counter });
        const least = this.purses.find(({ id }) => id === counter).min ?? 0;
        const found = {
          counter,
          total: sum(rows, ({ by }) => by),
          isOverdrawn: rows.some((row) => row.balance < least),
        };
        expect(found).toEqual({ counter, total: has, isOverdrawn: false });
        if (rows.length > 1) this.met.add(counter);
      }
    }
  }

  /** Answers at random, and tries again where an answer will not do. */
  playOut(ground, draft, overrides) {
    for (let answers = 0; ; answers++) {
      const outcome = run(ground, draft);
      const [prompt] = outcome.waiting;
      if (!prompt || answers > MOST_ANSWERS || (prompt.override && !overrides)) return outcome;
      draft.inputs[prompt.path] =
        prompt.kind === 'number' ? this.play.chance.between(0, 12) : this.play.answer(prompt, outcome);
    }
  }

  /** Records the deeds on a force's page if the rules allow them, and gives what they did to its money. */
  async attempt(kind, force, intents, overrides = false) {
    const draft = this.table.seat.draft(intents);
    draft.request.page = { kind, force };
    const outcome = this.playOut(this.state, draft, overrides);
    if (overrides) expect(obstacle(outcome)).toBeUndefined();
    if (obstacle(outcome) || outcome.parts.length === 0) return undefined;
    const before = this.state.holders.has(force) ? this.funds(force) : {};
    await this.table.seat.save(draft, outcome);
    for (const { kind } of intents) this.met.add(kind);
    return Object.fromEntries(Object.entries(this.funds(force)).map(([id, has]) => [id, has - (before[id] ?? 0)]));
  }

  /** The purse and the budgets are one currency. */
  movedIn(moved, currency?) {
    const { counter, budgets = [] } = marketOf(this.rules);
    return sum(currency ? [currency] : [counter, ...budgets.map(({ counter }) => counter)], (id) => moved[id]);
  }

  recruitOf = ({ id: type }) => ({
    id: this.table.seat.newId(),
    type,
    name: '',
    models: 1,
    price: '',
    items: [],
    stash: [],
  });

  async found(number) {
    const { factions } = this.rules;
    if (!factions) return this.play.addForce(FORCE_SIZE);
    const faction = factions[number % factions.length];
    const types = typesFor(this.rules, faction);
    const cheap = types.toSorted((a, b) => a.cost - b.cost).find(({ max = Infinity }) => max >= 3) ?? types[0];
    const id = this.table.seat.newId();
    const wanted = typedFields(this.rules, { kind: 'force' }).filter(({ required }) => required);
    const fields = { ...Object.fromEntries(wanted.map(({ id }) => [id, 'Any'])), ...usualChoices(this.rules, 'force') };
    const founding = { name: `Force ${number}`, player: `Player ${number}`, team: '', fields, counters: {} };
    const recruits = [...types.slice(0, 3), cheap, cheap, cheap].map(this.recruitOf);
    const hire = { kind: 'hire', id, faction: faction.id, founding, recruits };
    await this.attempt('muster', id, [hire], true);
  }

  async hire(id) {
    const force = forceOf(this.state, id);
    const faction = this.rules.factions?.find(({ id }) => id === force.listed);
    if (livingOf(this.state, force).length > FORCE_SIZE) return;
    if (!faction) return this.attempt('aftermath', id, [this.play.recruit(id)]);
    const type = this.play.chance.pick(typesFor(this.rules, faction));
    const moved = await this.attempt('muster', id, [{ kind: 'hire', id, recruits: [this.recruitOf(type)] }]);
    if (moved) expect(this.movedIn(moved), `The price of ${type.name}`).toBe(-type.cost);
  }

  async trade(id) {
    if (!marketOf(this.rules)) return;
    const { chance } = this.play;
    const force = forceOf(this.state, id);
    const holder = chance.pick([force, ...livingOf(this.state, force)]);
    if (holder.items.length > 0 && chance.oneIn(3)) {
      const { id: item, name, cost, currency } = chance.pick(holder.items);
      const moved = await this.attempt('aftermath', id, [{ kind: 'sell', subject: holder.id, item }]);
      if (!moved || cost === 0) return;
      const earned = this.movedIn(moved, currency);
      expect(sum(Object.values(moved), Math.abs), `${name} sells in its own currency alone`).toBe(earned);
      return expect(earned).toBeGreaterThanOrEqual(Math.floor(cost / 2));
    }
    const offers = this.rules.items.map(pricesFor(this.state, holder)).filter(({ barred }) => !barred);
    const foreign = offers.filter(({ currency, also }) => currency ?? also);
    const { item, also = {} } = chance.pick(foreign.length > 0 && chance.oneIn(2) ? foreign : offers) ?? {};
    const moved =
      item &&
      (await this.attempt('aftermath', id, [{ kind: 'buy', subject: holder.id, listed: item.id, name: item.name }]));
    if (!moved) return;
    const { cost, currency } = this.state.holders.get(holder.id).items.at(-1);
    expect(this.movedIn(moved, currency) + cost, `${item.name} is held at the price that was paid`).toBe(0);
    for (const [counter, price] of Object.entries(also)) expect(moved[counter] + price).toBe(0);
  }

  /** Settling one matter can open the next. */
  async business(id) {
    for (let round = 0; round < 3; round++) {
      for (const intent of this.play.settlements(id)) await this.attempt('aftermath', id, [intent]);
    }
    for (const intent of this.play.errands(id)) await this.attempt('aftermath', id, [intent]);
    await this.hire(id);
    await this.trade(id);
    await this.expectBalanced([id]);
  }

  /** Gives the battle's slot. Its dice are thrown again if the rules refuse where they led. */
  async battle(forces) {
    for (let tries = 1; ; tries++) {
      const draft = this.table.seat.draft([], this.play.battleBetween(...forces));
      const outcome = this.playOut(await this.table.seat.groundOf(draft), draft, true);
      if (obstacle(outcome) && tries < 3) continue;
      await this.table.seat.save(draft, outcome);
      return draft.slot;
    }
  }

  async evening() {
    const forces = this.play.twoForces().map(({ id }) => id);
    const slot = await this.battle(forces);
    for (const id of forces) await this.business(id);
    return slot;
  }

  async closePeriod() {
    const draft = this.table.seat.draft([{ kind: 'period', next: `Period ${this.state.campaign.periods.length + 1}` }]);
    this.playOut(this.state, draft, true);
    await this.table.seat.record(draft);
    for (const { id } of forcesOf(this.state)) await this.business(id);
  }

  /** Throws all of an entry's dice again. */
  async correct(slot) {
    const draft = { ...(await this.table.ask('reopen', { slot })), inputs: {} };
    this.playOut(await this.table.seat.groundOf(draft), draft, true);
    await this.table.seat.record(draft, undefined, 'Misread');
  }
}
