import { expect, test } from 'vitest';
import { Autoplay } from '../../../../scripts/play/autoplay.ts';
import { muster } from '../../../../scripts/play/list-moves.ts';
import { playOut, Seat } from '../../../../scripts/play/seat.ts';
import { headcount } from '../../../../shared/model/condition.ts';
import { entryOf, typesFor } from '../../../../shared/model/listed.ts';
import { forceOf, livingOf } from '../../../../shared/model/state.ts';
import { pendingMatters, withDeed } from '../../../../shared/play/aftermath.ts';
import { obstacle } from '../../../../shared/play/run.ts';
import { testClub } from '../../support/club.ts';
import { rules } from '../../support/warbands.ts';
import { Watch } from '../../support/watch.ts';

const BATTLES = 200;
const MOST_MATTERS = 12;

/** Eight warbands who take every evening through the muster and aftermath pages, at random. */
class Club {
  constructor(
    readonly seat,
    readonly play,
    readonly watch,
  ) {}

  force = (id) => forceOf(this.seat.state, id);

  /** A number is 1, which every question of the game accepts. No limit is overridden. */
  answer = (prompt, outcome) => {
    if (prompt.override) return undefined;
    return prompt.kind === 'number' ? 1 : this.play.answer(prompt, outcome);
  };

  page(kind, force, intents = []) {
    const draft = this.seat.draft(intents);
    return { ...draft, request: { ...draft.request, page: { kind, force } } };
  }

  /** Records the draft if the rules allow it, and gives what it added to the force's gold. */
  async record(draft, force, outcome = playOut(this.seat.state, draft, this.answer)) {
    if (obstacle(outcome) || outcome.parts.length === 0) return undefined;
    const before = this.force(force).counters.gold;
    await this.seat.save(draft, outcome);
    await this.watch.afterStep();
    expect(this.force(force).counters).toEqual(outcome.world.holders.get(force).counters);
    return this.force(force).counters.gold - before;
  }

  async settle(force) {
    let draft = this.page('aftermath', force);
    let outcome = playOut(this.seat.state, draft, this.answer);
    const tried = new Set();
    for (let turn = 0; turn < MOST_MATTERS; turn++) {
      const open = pendingMatters(draft, outcome, forceOf(outcome.world, force)).filter(
        ({ deed, ways }) => ways.length > 0 && !tried.has(deed.key),
      );
      if (open.length === 0) break;
      const { deed, ways } = this.play.chance.pick(open);
      tried.add(deed.key);
      const way = this.play.chance.oneIn(4) ? this.play.chance.pick(ways).id : deed.way;
      const next = {
        ...draft,
        request: { ...draft.request, deeds: withDeed(this.seat.state, draft, { ...deed, way }) },
      };
      const result = playOut(this.seat.state, next, this.answer);
      if (obstacle(result)) continue;
      draft = next;
      outcome = result;
    }
    await this.record(draft, force, outcome);
  }

  /** One purchase, sale, move or reinforcement, each held to a price that is worked out here. */
  async trade(force) {
    const { chance } = this.play;
    const holders = [this.force(force), ...livingOf(this.seat.state, this.force(force))];
    const holder = chance.pick(holders);
    const models = holder.kind === 'force' ? 1 : headcount(rules, holder);
    const record = (intent) => this.record(this.page('aftermath', force, [{ ...intent, subject: holder.id }]), force);
    const held = holder.items.length > 0 && chance.pick(holder.items);
    const errand = chance.between(1, 6);
    if (held && errand === 1) {
      const { cost, treasure } = entryOf(rules.items, held.listed);
      const price = treasure ? held.cost : cost > 0 ? Math.floor(cost / 2) : 1;
      expect([undefined, models * price]).toContain(await record({ kind: 'sell', item: held.id }));
    } else if (held && errand === 2) {
      expect([undefined, 0]).toContain(await record({ kind: 'pass', item: held.id, to: chance.pick(holders).id }));
    } else if (holder.role === 'henchman' && errand === 3) {
      const spare = ({ name }) => this.force(force).items.some((item) => item.name === name);
      const kit = holder.items.filter((item) => !item.tags.includes('fixed') && !spare(item));
      const most = kit.reduce(
        (sum, { listed }) => sum + entryOf(rules.items, listed).cost,
        holder.cost + 2 * holder.counters.xp,
      );
      const paid = await record({ kind: 'action', action: 'reinforce' });
      if (new Set(holder.items.map(({ name }) => name)).size === holder.items.length)
        expect([undefined, -most]).toContain(paid);
    } else {
      const { id, name, cost, dice } = chance.pick(rules.items.filter(({ unsold, like }) => !unsold && !like));
      const paid = await record({ kind: 'buy', listed: id, name });
      if (paid === undefined) return;
      const [bought] = this.seat.state.holders.get(holder.id).items.slice(holder.items.length);
      expect(paid + models * (bought?.cost ?? 0)).toBe(0);
      if (bought && !dice) expect(bought.cost).toBe(cost);
    }
  }

  async hire(id) {
    const type = this.play.chance.pick(typesFor(rules, entryOf(rules.factions, this.force(id).listed)));
    const recruit = { id: this.seat.newId(), type: type.id, name: '', models: 1, price: '', items: [], stash: [] };
    expect([undefined, -type.cost]).toContain(
      await this.record(this.page('muster', id, [{ kind: 'hire', id, recruits: [recruit] }]), id),
    );
  }

  async evening() {
    const forces = this.play.twoForces().map(({ id }) => id);
    const { id: listed, name: scenario } = this.play.chance.pick(rules.scenarios);
    const battle = { ...this.play.battleBetween(...forces), scenario, listed };
    await this.seat.record(this.seat.draft([], battle), this.answer);
    await this.watch.afterStep();
    for (const force of forces) {
      await this.settle(force);
      await this.hire(force);
      for (let errand = 0; errand < 2; errand++) await this.trade(force);
    }
  }
}

test(`through ${BATTLES} battles, every warband’s gold matches its ledger after each step`, async () => {
  const service = await testClub();
  const seat = await Seat.found(service.call, 'Simulated', 'mordheim');
  const club = new Club(seat, new Autoplay(seat, 16), new Watch(seat, service.dataDir));
  for (const faction of rules.factions.slice(0, 8)) {
    const own = typesFor(rules, faction).filter(
      ({ role, id }) => role !== 'hired-sword' && !['mutant', 'rat-ogre'].includes(id),
    );
    const lines = own.map(({ name }) => [name, '', { answers: [club.answer] }]);
    await seat.play(muster(faction.name, `Player of ${faction.name}`, faction.name, lines)).then(club.watch.afterStep);
  }
  for (let played = 0; played < BATTLES; played++) await club.evening();

  expect([seat.state.campaign.battles, await service.call('review', { campaign: seat.campaign })]).toEqual([
    BATTLES,
    [],
  ]);
  const events = [
    /^Search, for/,
    /^There is no .* to be found/,
    /^Sale price/,
    /goes to the stash/,
    /^Experience available/,
    /^Spell: /,
    /^Skill list: /,
    /^Location for three/,
    /^Counters held|^Shards that it carries/,
    /^Recruits for/,
    /upkeep: /,
  ];
  expect(events.filter((event) => !club.watch.said.some((text) => event.test(text)))).toEqual([]);
  await service.restart();
  expect((await Seat.take(service.call, seat.campaign)).state).toEqual(seat.state);
}, 600_000);
