import { attempt } from '../../shared/base/refusal.ts';
import type { Id } from '../../shared/base/schemas.ts';
import { sameName } from '../../shared/base/words.ts';
import type { ColumnMeaning } from '../../shared/import/roster/columns.ts';
import {
  columnDestination,
  hasLeft,
  roleFor,
  statDestination,
  valuesBy,
  withNewStats,
  type Destination,
} from '../../shared/import/roster/fitting.ts';
import { readRosterText, rosterSheet } from '../../shared/import/roster/read.ts';
import { fitted, recruitDeeds } from '../../shared/import/roster/recruits.ts';
import type { ImportedCharacter } from '../../shared/import/roster/roster.ts';
import { rosterFromSheet } from '../../shared/import/roster/sheet-roster.ts';
import { forcesOf, livingOf, type World } from '../../shared/model/state.ts';
import type { Deed } from '../../shared/play/deeds/index.ts';
import { newId } from '../app/drafts.svelte.ts';
import { blankForce } from '../roster/blanks.ts';

/** The force that some of the file's characters join. Without an id, it is a new one. */
export interface Target {
  id?: Id;
  name: string;
  player: string;
}

export interface Corrections {
  ticked?: boolean;
  name?: string;
  role?: Id;
  mended?: ReadonlyMap<string, string>;
}

/** A roster on its way into the campaign: what the file says, and what the user has made of it. */
export class Importing {
  private meanings = $state.raw<ColumnMeaning[]>();
  private corrections = $state.raw<Corrections[]>([]);
  private chosenStats = $state.raw(new Map<string, Destination>());
  private chosenColumns = $state.raw(new Map<string, Destination>());
  private chosenTargets = $state.raw(new Map<string, Target>());

  private readonly saved = $derived.by(() => this.world().campaign.rules);
  private readonly cells = $derived.by(() => attempt(() => rosterSheet(this.text, this.saved.stats)));
  readonly sheet = $derived(this.cells.value);
  readonly columns = $derived(this.meanings ?? this.sheet?.columns ?? []);
  private readonly reading = $derived.by(() => {
    const { sheet, columns, text, fileName } = this;
    if (this.cells.problem !== undefined) return this.cells as { problem: string; value?: undefined };
    return attempt(() =>
      sheet ? rosterFromSheet(sheet, columns, fileName.replace(/\.\w{1,4}$/, '')) : readRosterText(text, fileName),
    );
  });
  readonly problem = $derived(this.reading.problem);
  readonly roster = $derived(this.reading.value);
  private readonly characters = $derived(this.roster?.characters ?? []);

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
    // A game with no groups follows its heroes alone, so an army's squads start unticked.
    const heroesOnly = !this.sheet && this.saved.roles.every(({ members }) => !members);
    const saysWho = this.characters.some(({ likelyCharacter }) => likelyCharacter);
    const isHero = ({ likelyCharacter = false, count }: ImportedCharacter): boolean =>
      saysWho ? likelyCharacter : count === 1;
    return this.characters.map((character, at) => {
      const force = world.holders.get(this.targets.get(character.force ?? '')?.id ?? '');
      const isThere =
        force?.kind === 'force' && livingOf(world, force).some(({ name }) => sameName(name, character.name));
      const remark = isThere ? 'On the roster already' : hasLeft(this.saved, character) ? 'Has left' : undefined;
      const {
        ticked = !remark && (!heroesOnly || isHero(character)),
        name = character.name,
        role = roleFor(this.saved, character),
        mended,
      } = this.corrections[at] ?? {};
      return { character, remark, ticked, name, role, mended };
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
      const placing = { role: line.role, mended: line.mended, stats, columns: this.extras };
      return { ...line, fit: fitted(this.rules, { ...line.character, name: line.name }, placing) };
    });
  });
  readonly count = $derived(this.lines.reduce((sum, { ticked, fit }) => sum + (ticked ? fit.copies : 0), 0));
  /** The forces that someone who is ticked will join. */
  readonly joined = $derived([...this.targets].filter(([name]) => this.taken.some(({ force = '' }) => force === name)));

  /** `home` is the force whose roster the user came from. */
  constructor(
    private readonly world: () => World,
    private readonly text: string,
    private readonly fileName: string,
    private readonly home?: Id,
  ) {}

  private likelyTarget(named: string, forces: number): Target {
    const name = named || (this.roster?.name ?? '');
    const first = this.characters.find(({ force = '' }) => force === named);
    const player =
      Object.entries(first?.extra ?? {}).find(([heading]) => this.extras.get(heading) === 'player')?.[1] ?? '';
    const home = forces === 1 || !named ? this.home : undefined;
    return { id: home ?? forcesOf(this.world()).find((force) => sameName(force.name, name))?.id, name, player };
  }

  statChoice(spelling: string): Destination {
    return this.chosenStats.get(spelling) ?? statDestination(this.saved, spelling, this.statValues.get(spelling));
  }

  sendStat(spelling: string, to: Destination): void {
    this.chosenStats = new Map(this.chosenStats).set(spelling, to);
  }

  sendColumn(heading: string, to: Destination): void {
    this.chosenColumns = new Map(this.chosenColumns).set(heading, to);
  }

  aim(named: string, target: Target): void {
    this.chosenTargets = new Map(this.chosenTargets).set(named, target);
  }

  /** Other columns may give other characters, and then what was corrected no longer lines up. */
  mean(column: number, meaning: ColumnMeaning): void {
    const before = this.characters.length;
    this.meanings = this.columns.with(column, meaning);
    if (this.characters.length !== before) this.corrections = [];
  }

  correct(changes: (character: ImportedCharacter, at: number) => Corrections | false): void {
    this.corrections = this.characters.map((character, at) => ({ ...this.corrections[at], ...changes(character, at) }));
  }

  deeds(asHeStands: boolean): Deed[] {
    const batch = newId();
    const stats: Deed[] =
      this.rules === this.saved ? [] : [{ kind: 'campaign', key: 'stats', rules: { stats: this.rules.stats } }];
    const joining = this.joined.flatMap(([named, { id, name, player }], index): Deed[] => {
      const force = id ?? `${batch}-force${index}`;
      const recruits = this.lines.flatMap(({ ticked, character, fit }, at) =>
        ticked && (character.force ?? '') === named ? recruitDeeds(fit, force, `${batch}-${at}`, asHeStands) : [],
      );
      return id ? recruits : [{ ...blankForce(), key: force, id: force, name, player }, ...recruits];
    });
    return [...stats, ...joining];
  }
}
