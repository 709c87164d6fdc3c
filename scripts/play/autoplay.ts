import type { Id } from '../../shared/base/schemas.ts';
import { typedFields } from '../../shared/model/attributes.ts';
import { headcount } from '../../shared/model/condition.ts';
import type { Force } from '../../shared/model/holders.ts';
import type { BattleResult } from '../../shared/model/results.ts';
import { characterOf, forceOf, forcesOf, livingOf } from '../../shared/model/state.ts';
import type { Intent } from '../../shared/play/deeds/index.ts';
import type { Battle } from '../../shared/play/request.ts';
import { obstacle } from '../../shared/play/run.ts';
import { ableOf } from '../../shared/play/sides.ts';
import { Evaluator } from '../../shared/rules/evaluator.ts';
import { actionsFor, mattersOfForce, waysOf, type OpenMatter } from '../../shared/rules/matters.ts';
import { Chance } from './chance.ts';
import { usualChoices } from './choices.ts';
import type { Answerer } from './page.ts';
import { playOut, type Seat } from './seat.ts';

const SYLLABLES = 'al bre cor dan el fa gun hol ir jor ka lo mar ne os ric tha vu'.split(' ');
const GEAR = ['Sword', 'Dagger', 'Axe', 'Bow', 'Shield', 'Helmet', 'Rope'];
const DAY_MS = 86_400_000;

/** Plays any rule set at random, through the real commands. It knows no game. */
export class Autoplay {
  readonly chance: Chance;
  private day = Date.parse('2020-01-01');

  constructor(
    readonly seat: Seat,
    seed: number,
  ) {
    this.chance = new Chance(seed);
  }

  name(): string {
    const word = (): string => [1, 2, 3].map(() => this.chance.pick(SYLLABLES)).join('');
    return `${word()} ${word()}`.replace(/\b\w/g, (letter) => letter.toUpperCase());
  }

  readonly answer: Answerer = (prompt) => {
    const { chance } = this;
    if (prompt.kind === 'dice') return prompt.sides.map((sides) => chance.between(1, sides));
    if (prompt.kind === 'choice') return chance.pick(prompt.options.filter(({ barred }) => !barred)).value;
    if (prompt.kind === 'number') return chance.between(4, 9);
    return prompt.kind === 'tick' ? true : this.name();
  };

  /** A third of them have the rule set's first role, and the rest any. */
  recruit(force: Id, isUnderWay = true): Intent {
    const { rules } = this.seat.state.campaign;
    const { roles, stats } = rules;
    const wanted = typedFields(rules, { kind: 'character' }).filter(
      ({ required, catalogue }) => required && !catalogue,
    );
    const { chance } = this;
    const role = chance.oneIn(3) ? roles[0] : chance.pick(roles);
    const line = stats.map(({ id, text, min = 0, max = 10 }) => [
      id,
      text ? '3+' : `${Math.min(max, Math.max(min, chance.between(2, 4)))}`,
    ]);
    return {
      kind: 'recruit',
      id: this.seat.newId(),
      force,
      name: this.name(),
      role: role.id,
      type: 'Veteran',
      cost: '25',
      notes: '',
      asHeStands: isUnderWay,
      stats: Object.fromEntries(line),
      fields: {
        ...usualChoices(rules, 'character'),
        ...Object.fromEntries(isUnderWay ? [] : wanted.map(({ id }) => [id, this.name()])),
      },
      counters: role.members ? { [role.members]: `${chance.between(1, 4)}` } : {},
      items: `${chance.pick(GEAR)}, ${chance.pick(GEAR)}`,
    };
  }

  async addForce(size: number, typed: Record<Id, string> = {}): Promise<Id> {
    const fields = { ...usualChoices(this.seat.state.campaign.rules, 'force'), ...typed };
    const id = this.seat.newId();
    const number = this.seat.state.campaign.forces.length + 1;
    const names = { name: `${this.name()} ${number}`, player: `Player ${number}`, team: '', notes: '' };
    const force: Intent = { kind: 'force', id, ...names, withdrawn: false, fields, counters: {}, results: {} };
    await this.seat.record(
      this.seat.draft([force, ...Array.from({ length: size }, () => this.recruit(id))]),
      this.answer,
    );
    return id;
  }

  /** Records the deeds if the rules allow them. */
  async attempt(intents: Intent[]): Promise<boolean> {
    const draft = this.seat.draft(intents);
    const outcome = playOut(this.seat.state, draft, this.answer);
    if (obstacle(outcome) || outcome.parts.length === 0) return false;
    await this.seat.save(draft, outcome);
    return true;
  }

  private matters(force: Id): OpenMatter[] {
    const { state } = this.seat;
    return mattersOfForce(new Evaluator(state), forceOf(state, force));
  }

  /** A battle a day after the last, in which one model in five falls. Half of the open missions are played. */
  battleBetween(first: Id, second: Id): Battle {
    const { state } = this.seat;
    const results = this.chance.pick<BattleResult[]>([
      ['win', 'loss'],
      ['loss', 'win'],
      ['win', 'loss'],
      ['draw', 'draw'],
    ]);
    const sides = [first, second].map((id, alliance) => {
      const force = forceOf(state, id);
      return { force: id, name: force.name, alliance, result: results[alliance], fielded: ableOf(state, force) };
    });
    const fallen = sides.flatMap(({ fielded }) => fielded).filter(() => this.chance.oneIn(5));
    const casualties = fallen.map((id) => [
      id,
      this.chance.between(1, headcount(state.campaign.rules, characterOf(state, id))),
    ]);
    const quest = this.matters(first).find(({ rule }) => rule.mission && this.chance.oneIn(2));
    const started = new Date((this.day += DAY_MS)).toISOString();
    return {
      date: started.slice(0, 10),
      started,
      period: state.campaign.periods.length - 1,
      scenario: '',
      fields: {},
      sides,
      casualties: Object.fromEntries(casualties),
      putOff: fallen.filter(() => this.chance.oneIn(20)),
      ...(quest && { mission: { subject: quest.holder.id, matter: quest.matter.id } }),
    };
  }

  twoForces(): [Force, Force] {
    const forces = forcesOf(this.seat.state);
    const first = this.chance.pick(forces);
    return [first, this.chance.pick(forces.filter((force) => force !== first))];
  }

  /** What could be settled, each in a way picked at random. */
  settlements(force: Id): Intent[] {
    const evaluator = new Evaluator(this.seat.state);
    return this.matters(force).flatMap((open): Intent[] => {
      const ways = waysOf(evaluator, open);
      if (ways.length === 0 || (open.rule.mission && !this.chance.oneIn(6))) return [];
      const way = this.chance.oneIn(2) ? ways[0] : this.chance.pick(ways);
      return [{ kind: 'settle', subject: open.holder.id, matter: open.matter.id, way: way?.id ?? '' }];
    });
  }

  /** One action of the force or a member, if the rules have any. */
  errands(force: Id): Intent[] {
    const { state } = this.seat;
    const { id: subject } = this.chance.pick([forceOf(state, force), ...livingOf(state, forceOf(state, force))]);
    const actions = actionsFor(new Evaluator(state), subject);
    return actions.length > 0 ? [{ kind: 'action', subject, action: this.chance.pick(actions).id }] : [];
  }

  /** A battle, then each side's business, then recruits up to the size that it began with. */
  async evening(afterEachStep: () => void | Promise<void> = () => undefined): Promise<void> {
    const forces = this.twoForces().map((force) => ({ id: force.id, size: livingOf(this.seat.state, force).length }));
    const [first = '', second = ''] = forces.map(({ id }) => id);
    await this.seat.record(this.seat.draft([], this.battleBetween(first, second)), this.answer);
    await afterEachStep();
    for (const { id, size } of forces) {
      for (const intent of [...this.settlements(id), ...this.errands(id)])
        if (await this.attempt([intent])) await afterEachStep();
      for (let count = livingOf(this.seat.state, forceOf(this.seat.state, id)).length; count < size; count++) {
        if (!(await this.attempt([this.recruit(id, false)]))) await this.attempt([this.recruit(id)]);
        await afterEachStep();
      }
    }
  }
}
