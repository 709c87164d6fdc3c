import { SvelteMap } from 'svelte/reactivity';
import type { Id } from '../../../shared/base/schemas.ts';
import { sameName } from '../../../shared/base/words.ts';
import { arrivalDeeds, type Target } from '../../../shared/import/roster/arrival.ts';
import {
  columnDestination,
  hasLeft,
  roleFor,
  roleNamed,
  statDestination,
  valuesBy,
  withNewStats,
  type Destination,
} from '../../../shared/import/roster/fitting.ts';
import { likelyFaction, listedType } from '../../../shared/import/roster/lists.ts';
import { fitted } from '../../../shared/import/roster/recruits.ts';
import type { ImportedCharacter } from '../../../shared/import/roster/roster.ts';
import { servingAlready } from '../../../shared/import/roster/serving.ts';
import { stashDestination, type StashDestination } from '../../../shared/import/roster/stash.ts';
import { entryOf, marketOf } from '../../../shared/model/listed.ts';
import type { Faction } from '../../../shared/model/lists.ts';
import { editsBetween } from '../../../shared/model/rule-edits.ts';
import type { Counter } from '../../../shared/model/rule-set.ts';
import { forcesOf, livingOf, type World } from '../../../shared/model/state.ts';
import type { Deed } from '../../../shared/play/deeds/index.ts';
import { newId } from '../../session/drafts.svelte.ts';
import type { Source } from './source.svelte.ts';

export interface Corrections {
  ticked?: boolean;
  name?: string;
  role?: Id;
  mended?: ReadonlyMap<string, string>;
}

/** A roster on its way into the campaign: what the file says, and what the user has made of it. */
export class Importing {
  // Choices go by heading and by name, so that they outlast an edit to the text.
  private readonly corrections = new SvelteMap<string, Corrections>();
  readonly chosenStash = new SvelteMap<string, StashDestination>();
  private readonly chosenStats = new SvelteMap<string, Destination>();
  readonly chosenColumns = new SvelteMap<string, Destination>();
  readonly chosenTargets = new SvelteMap<string, Target>();

  private readonly saved = $derived.by(() => this.world().campaign.rules);
  readonly roster = $derived.by(() => this.source.roster);
  private readonly characters = $derived.by(() => this.source.characters);
  private readonly keys = $derived.by(() => {
    const namesakes = new Map<string, number>();
    return this.characters.map(
      ({ name }) => `${namesakes.set(name, (namesakes.get(name) ?? 0) + 1).get(name)} ${name}`,
    );
  });
  readonly stash = $derived(
    (this.roster?.stash ?? []).map((thing) => ({
      ...thing,
      to: this.chosenStash.get(thing.name) ?? stashDestination(this.saved, thing.name),
    })),
  );

  /** The counter that pays, unless the file has a figure for it. */
  readonly unknownPurse: Counter | undefined = $derived.by(() => {
    const purse = entryOf(this.saved.counters, marketOf(this.saved)?.counter);
    return this.stash.some(({ to }) => to === `counter:${purse?.id}`) ? undefined : purse;
  });

  /** By the force that the file names, or '' where it names none. */
  readonly targets = $derived(
    new Map(
      [...new Set(this.characters.map(({ force = '' }) => force))].map((name, _, all) => [
        name,
        this.chosenTargets.get(name) ?? this.likelyTarget(name, all.length),
      ]),
    ),
  );

  private readonly listed = $derived.by(() => {
    const world = this.world();
    // A game with no groups and no lists follows its heroes alone, so an army's squads start unticked.
    const heroesOnly = !this.source.sheet && !this.saved.units && this.saved.roles.every(({ members }) => !members);
    const saysWho = this.characters.some(({ likelyCharacter }) => likelyCharacter);
    const isHero = ({ likelyCharacter = false, count }: ImportedCharacter): boolean =>
      saysWho ? likelyCharacter : count === 1;
    const serving = servingAlready(this.characters, (named) => {
      const force = world.holders.get(this.targets.get(named)?.id ?? '');
      return force?.kind === 'force' ? livingOf(world, force).map(({ name }) => name) : [];
    });
    return this.characters.map((character, at) => {
      const target = this.targets.get(character.force ?? '');
      const faction = target && this.factionOf(target);
      const listed = faction && listedType(this.saved, faction, character);
      const there = serving[at] ?? 0;
      const isThere = there > 0 && there >= character.count;
      const remark = isThere ? 'On the roster already' : hasLeft(this.saved, character) ? 'Has left' : undefined;
      const {
        ticked = !remark && (!heroesOnly || listed !== undefined || isHero(character)),
        name = character.name,
        role = roleNamed(this.saved, character.role ?? '') ?? listed?.role ?? roleFor(this.saved, character),
        mended,
      } = this.corrections.get(this.keys[at] ?? '') ?? {};
      return { character, remark, ticked, name, role, listed, mended, serving: isThere ? 0 : there };
    });
  });
  private readonly taken = $derived(this.listed.filter(({ ticked }) => ticked).map(({ character }) => character));

  readonly statValues = $derived(valuesBy(this.taken, 'stats'));
  private readonly fitting = $derived(
    withNewStats(this.saved, this.statValues, (spelling) => this.statChoice(spelling)),
  );
  /** With any stats that the import adds. */
  readonly rules = $derived(this.fitting.rules);
  readonly extras = $derived(
    new Map(
      [...valuesBy(this.characters, 'extra').keys()].map((heading) => [
        heading,
        this.chosenColumns.get(heading) ?? columnDestination(this.saved, heading),
      ]),
    ),
  );

  readonly lines = $derived.by(() => {
    const spellings = [...valuesBy(this.characters, 'stats').keys()];
    const stats = new Map(
      spellings.map((spelling) => [spelling, this.fitting.destinations.get(spelling) ?? this.statChoice(spelling)]),
    );
    return this.listed.map((line) => {
      const placing = { role: line.role, listed: line.listed, mended: line.mended, stats, columns: this.extras };
      const fit = fitted(this.rules, { ...line.character, name: line.name }, placing);
      return { ...line, fit, serving: Math.min(line.serving, fit.copies - 1) };
    });
  });
  readonly count = $derived(
    this.lines.reduce((sum, { ticked, fit, serving }) => sum + (ticked ? fit.copies - serving : 0), 0),
  );
  /** The forces that someone who is ticked will join. */
  readonly joined = $derived([...this.targets].filter(([name]) => this.taken.some(({ force = '' }) => force === name)));

  /** `home` is the force whose roster the user came from. */
  constructor(
    private readonly world: () => World,
    readonly source: Source,
    private readonly home?: Id,
  ) {}

  private likelyTarget(named: string, forces: number): Target {
    const name = named || (this.roster?.name ?? '');
    const characters = this.characters.filter(({ force = '' }) => force === named);
    const [first] = characters;
    const faction = likelyFaction(this.saved, { faction: this.roster?.faction, characters })?.id;
    const player =
      Object.entries(first?.extra ?? {}).find(([heading]) => this.extras.get(heading) === 'player')?.[1] ?? '';
    const home = forces === 1 || !named ? this.home : undefined;
    return {
      id: home ?? forcesOf(this.world()).find((force) => sameName(force.name, name))?.id,
      name,
      player,
      faction,
    };
  }

  /** A force that follows a list already keeps to it. */
  factionOf({ id = '', faction }: Target): Faction | undefined {
    const force = this.world().holders.get(id);
    return entryOf(this.saved.factions, (force?.kind === 'force' && force.listed) || faction);
  }

  statChoice(spelling: string): Destination {
    return this.chosenStats.get(spelling) ?? statDestination(this.saved, spelling, this.statValues.get(spelling));
  }

  /** A sheet's column that was taken for the same stat gives way. */
  sendStat(spelling: string, to: Destination): void {
    const rivals = this.source.headings.filter((heading) => to.startsWith('stat:') && this.statChoice(heading) === to);
    for (const rival of rivals) this.chosenStats.set(rival, 'notes');
    this.chosenStats.set(spelling, to);
  }

  correct(changes: (character: ImportedCharacter, at: number) => Corrections | false): void {
    this.characters.forEach((character, at) => {
      const key = this.keys[at] ?? '';
      const changed = changes(character, at);
      if (changed) this.corrections.set(key, { ...this.corrections.get(key), ...changed });
    });
  }

  deeds(isUnderWay: boolean): Deed[] {
    const stats: Deed[] =
      this.rules === this.saved
        ? []
        : [{ kind: 'campaign', key: 'stats', ruleEdits: editsBetween(this.saved, this.rules) }];
    const arrivals = this.joined.flatMap(([named, target]) => {
      const lines = this.lines.filter(({ ticked, character }) => ticked && (character.force ?? '') === named);
      const brought = { isUnderWay, notes: this.roster?.notes, lines, stash: this.stash };
      return arrivalDeeds(this.world(), { ...target, ...brought, faction: this.factionOf(target)?.id }, newId());
    });
    return [...stats, ...arrivals];
  }
}
