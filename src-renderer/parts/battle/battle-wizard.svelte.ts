import { untrack } from 'svelte';
import type { Id } from '../../../shared/base/schemas.ts';
import type { Force } from '../../../shared/model/holders.ts';
import type { BattleResult } from '../../../shared/model/results.ts';
import type { World } from '../../../shared/model/state.ts';
import { withSides } from '../../../shared/planning/fixture-draft.ts';
import type { Battle, Draft, Side } from '../../../shared/play/request.ts';
import { run } from '../../../shared/play/run.ts';
import { SCENARIO_ROLL, scenarioRoll } from '../../../shared/play/scenario.ts';
import { ableOf, sideOf, withNewlyAble } from '../../../shared/play/sides.ts';
import type { Input } from '../../../shared/rules/inputs.ts';
import type { Prompt } from '../../../shared/rules/prompts.ts';
import type { Section } from '../../../shared/rules/run-context.ts';
import { Wizard } from '../wizard/wizard.svelte.ts';
import { casualtyAsked } from './casualty-paths.ts';

const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' } as const;

/** A wizard whose request is a battle. */
export class BattleWizard extends Wizard {
  readonly battle: Battle = $derived(this.draft.request.battle as Battle);
  readonly sides: Side[] = $derived(this.battle.sides);
  private readonly armies = $derived(JSON.stringify(this.sides.map(({ force, fielded }) => [force, fielded])));
  /** The date was moved, or a side added, so the line-ups should follow the state at the battle's new place. */
  private relining = false;

  /** What each character would be asked first on falling, so that their row can offer those dice. */
  readonly openings: ReadonlyMap<string, Section> = $derived.by(() => {
    void this.armies;
    const { world } = this;
    const battle = untrack(() => this.battle);
    const casualties = Object.fromEntries(battle.sides.flatMap(({ fielded }) => fielded.map((id) => [id, 1])));
    const request = { battle: { ...battle, casualties, putOff: [] }, deeds: [], note: '' };
    const { sections } = run(world, { slot: 'openings', request, inputs: {}, throws: [] });
    return new Map(sections.map((section) => [section.key, section]));
  });

  private withBattle(changes: Partial<Battle>): Pick<Draft, 'request'> {
    return { request: { ...this.draft.request, battle: { ...this.battle, ...changes } } };
  }

  editBattle(changes: Partial<Battle>): void {
    const { date = this.battle.date, period = this.battle.period } = changes;
    this.relining ||= date !== this.battle.date || period !== this.battle.period;
    this.edit(this.withBattle(changes));
  }

  private setSides(sides: Side[]): void {
    const fielded = sides.flatMap((side) => side.fielded);
    const casualties = Object.entries(this.battle.casualties).filter(([id]) => fielded.includes(id));
    const keepsPlan = this.draft.corrects || sides.length === this.sides.length;
    const changes = keepsPlan ? { sides } : withSides(this.world, this.battle, sides);
    this.editBattle({ ...changes, casualties: Object.fromEntries(casualties) });
  }

  editSide(index: number, changes: Partial<Side>): void {
    this.setSides(this.sides.map((side, position) => (position === index ? { ...side, ...changes } : side)));
  }

  /** With no force, it adds an opponent from outside. Everyone who can play starts ticked. */
  addSide(force?: Force): void {
    const alliance = Math.max(-1, ...this.sides.map((side) => side.alliance)) + 1;
    const own = force ? sideOf(this.world, force, alliance) : { name: '', alliance, fielded: [] };
    const result = this.sides.length === 1 && this.sides[0]?.result ? OPPOSITE[this.sides[0].result] : undefined;
    this.relining = true;
    this.setSides([...this.sides, { ...own, result }]);
  }

  removeSide(index: number): void {
    this.setSides(this.sides.filter((_, position) => position !== index));
  }

  /** Allies share a result. A lone opposing alliance gets the opposite one; several keep theirs, but only one wins. */
  setResult({ alliance }: Side, result: BattleResult): void {
    const duel = new Set(this.sides.map((side) => side.alliance)).size === 2;
    const theirs = (side: Side) =>
      duel || (result === 'win' && side.result === 'win')
        ? OPPOSITE[result]
        : (side.result ?? (result === 'loss' ? undefined : OPPOSITE[result]));
    this.setSides(this.sides.map((side) => ({ ...side, result: side.alliance === alliance ? result : theirs(side) })));
  }

  ally(index: number, alliance: number): void {
    const own = this.sides[index]?.result;
    // One who leaves the winners cannot have won too.
    const isBeaten = own === 'win' && this.sides.some((side, other) => other !== index && side.result === 'win');
    const result = this.sides.find((side) => side.alliance === alliance)?.result ?? (isBeaten ? undefined : own);
    this.editSide(index, { alliance, result });
  }

  setFielded(index: number, id: Id, plays: boolean): void {
    const { fielded = [], benched } = this.sides[index] ?? {};
    const listing = (ids: Id[], has: boolean): Id[] => [...ids.filter((other) => other !== id), ...(has ? [id] : [])];
    this.editSide(index, { fielded: listing(fielded, plays), ...(benched && { benched: listing(benched, !plays) }) });
  }

  /** Ticks anyone who has become able to play while the battle was open. The player did not do it, so Undo skips it. */
  tickNewlyAble(): void {
    const sides = this.sides.map((side) => withNewlyAble(this.world, side));
    if (sides.some((side, index) => side !== this.sides[index]))
      this.become({ ...this.draft, ...this.withBattle({ sides }) });
  }

  /** After the battle has moved in time: whoever can play only there is ticked, and whoever cannot is not. */
  reline(from: World): void {
    if (!this.relining || from === this.world) return;
    this.relining = false;
    const able = (world: World, id?: Id): Id[] => {
      const force = world.holders.get(id ?? '');
      return force?.kind === 'force' ? ableOf(world, force) : [];
    };
    this.setSides(
      this.sides.map((side) => {
        const before = able(from, side.force);
        return {
          ...side,
          fielded: able(this.world, side.force).filter((id) => side.fielded.includes(id) || !before.includes(id)),
        };
      }),
    );
  }

  private fallen(id: Id, count: number): Pick<Draft, 'request'> {
    const others = Object.entries(this.battle.casualties).filter(([other]) => other !== id);
    return this.withBattle({ casualties: Object.fromEntries(count === 0 ? others : [...others, [id, count]]) });
  }

  setFallen(id: Id, count: number): void {
    this.edit(this.fallen(id, count));
  }

  setPutOff(id: Id, waits: boolean): void {
    const others = this.battle.putOff.filter((other) => other !== id);
    this.editBattle({ putOff: waits ? [...others, id] : others });
  }

  /** Typing dice in a row marks its character a casualty or, in a group, one more of its members. */
  override answer(prompt: Prompt, input: Input, also: Partial<Draft> = {}): void {
    if (prompt.path === SCENARIO_ROLL) {
      const { scenario } = scenarioRoll(this.world.campaign.rules, input) ?? {};
      return super.answer(prompt, input, {
        ...also,
        ...this.withBattle({ scenario: scenario?.name ?? '', listed: scenario?.id }),
      });
    }
    const { id = '', model = 0 } = casualtyAsked(prompt) ?? {};
    super.answer(prompt, input, { ...also, ...(model > (this.battle.casualties[id] ?? 0) && this.fallen(id, model)) });
  }
}
