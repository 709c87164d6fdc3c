import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import type { Holder } from '../model/holders.ts';
import { Overlay, type Campaign, type World } from '../model/state.ts';
import type { Input } from '../rules/inputs.ts';
import { RunContext, type Answers, type RunOptions, type Section } from '../rules/run-context.ts';

/** All that a section read, and all that it did. While the first is unchanged, so is the second. */
class Trace {
  readonly holders = new Map<Id, Holder | undefined>();
  /** Those of the holders that had fallen. */
  readonly fallen = new Set<Id>();
  readonly inputs = new Map<string, Input | undefined>();
  /** How often each name had been used, before and after. */
  readonly names = new Map<string, { from: number; to: number }>();
  readonly written = new Map<Id, Holder>();
  /** Missing if the section had a problem or used the app's dice, since neither can be repeated from a trace. */
  ending?: { section: Section; campaign: Campaign };

  constructor(
    readonly given: unknown,
    readonly campaign: Campaign,
  ) {}
}

/** An overlay that notes its reads and writes on a trace, while it has one. */
class TracedOverlay extends Overlay {
  trace?: Trace;

  protected override read(id: Id): Holder | undefined {
    const holder = super.read(id);
    if (this.trace && !this.trace.written.has(id)) this.trace.holders.set(id, holder);
    return holder;
  }

  override put(holder: Holder): void {
    super.put(holder);
    this.trace?.written.set(holder.id, holder);
  }
}

/**
 * What one run leaves for the next, so that a keystroke works out again only the sections that it affects.
 * A run gives the same outcome with a cache as without.
 */
export class SectionCache {
  readonly traces = new Map<string, Trace>();
  private readonly givens = new Map<string, unknown>();
  private base?: World;

  /** Traces hold only on top of the world that they were made from. */
  startFrom(base: World): void {
    if (base !== this.base) this.traces.clear();
    this.base = base;
  }

  /** Gives the last run's object if this one equals it, so that traces can compare them by identity. */
  intern(name: string, given: unknown): unknown {
    if (!dequal(given, this.givens.get(name))) this.givens.set(name, given);
    return this.givens.get(name);
  }
}

/** A run that traces its sections, and repeats those of the last run while nothing that they read has changed. */
export class CachedRun extends RunContext {
  declare readonly world: TracedOverlay;

  constructor(
    base: World,
    draft: Answers,
    options: RunOptions,
    private readonly cache: SectionCache,
  ) {
    super(new TracedOverlay(base), draft, options);
    cache.startFrom(base);
  }

  override distinct(name: string): string {
    const count = this.counts.get(name) ?? 0;
    const names = this.world.trace?.names;
    names?.set(name, { from: names.get(name)?.from ?? count, to: count + 1 });
    return super.distinct(name);
  }

  override input(path: string): Input | undefined {
    const input = super.input(path);
    this.world.trace?.inputs.set(path, input);
    return input;
  }

  cachedSections(name: string, dependencies: unknown): RunContext['section'] {
    const { world, draft, evaluator, cache } = this;
    const given = cache.intern(name, [dependencies, draft.slot, draft.throws]);
    return (key, subject, work) => {
      const known = cache.traces.get(key);
      if (known && known.given === given && this.repeat(known)) return;
      const trace = new Trace(given, world.campaign);
      const throwsBefore = this.usedThrows.size;
      // A computed field that was worked out earlier would hide what it reads.
      evaluator.worldChanged();
      world.trace = trace;
      this.section(key, subject, work);
      world.trace = undefined;
      for (const id of trace.holders.keys()) if (evaluator.battleFacts?.fell.has(id)) trace.fallen.add(id);
      const section = this.sections.at(-1) as Section;
      if (this.usedThrows.size === throwsBefore && section.problems.length === 0)
        trace.ending = { section, campaign: world.campaign };
      cache.traces.set(key, trace);
    };
  }

  /** Does again what a trace did, unless something that it read has changed. Says whether it did. */
  private repeat({ campaign, holders, fallen, inputs, names, written, ending }: Trace): boolean {
    const { world, evaluator } = this;
    if (!ending || campaign !== world.campaign) return false;
    for (const [id, holder] of holders) {
      if (world.holders.get(id) !== holder || (evaluator.battleFacts?.fell.has(id) ?? false) !== fallen.has(id))
        return false;
    }
    for (const [path, input] of inputs) if (this.draft.inputs[path] !== input) return false;
    for (const [name, { from }] of names) if ((this.counts.get(name) ?? 0) !== from) return false;

    for (const path of inputs.keys()) this.input(path);
    for (const [name, { to }] of names) this.counts.set(name, to);
    for (const holder of written.values()) world.put(holder);
    world.campaign = ending.campaign;
    evaluator.worldChanged();
    this.sections.push(ending.section);
    return true;
  }
}

/**
 * Gives a way to open sections that uses the run's cache, if it has one.
 * `dependencies` must hold everything that their work depends on, apart from the world and the inputs.
 */
export function cacheableSections(run: RunContext, name: string, dependencies: unknown): RunContext['section'] {
  return run instanceof CachedRun ? run.cachedSections(name, dependencies) : run.section.bind(run);
}
