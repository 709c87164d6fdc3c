import { dequal } from 'dequal/lite';
import type { Id } from '../base/schemas.ts';
import type { Holder } from '../model/holders.ts';
import { Overlay, type Campaign, type World } from '../model/state.ts';
import type { Input } from '../rules/inputs.ts';
import type { Section } from '../rules/run-context.ts';

/** All that a section read, and all that it did. While the first is unchanged, so is the second. */
export class Trace {
  readonly holders = new Map<Id, Holder | undefined>();
  /** Whether each of those holders had fallen. */
  readonly fallen = new Set<Id>();
  readonly inputs = new Map<string, Input | undefined>();
  /** How often each name had been used, before and after. */
  readonly names = new Map<string, { from: number; to: number }>();
  readonly written = new Map<Id, Holder>();
  ending?: { section: Section; campaign: Campaign };

  constructor(
    readonly setting: unknown,
    readonly campaign: Campaign,
  ) {}
}

/** An overlay that notes its reads and writes on a trace, while it has one. */
export class TracedOverlay extends Overlay {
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
 * A run gives the same outcome with a memory as without.
 */
export class Memory {
  readonly traces = new Map<string, Trace>();
  private readonly settings = new Map<string, unknown>();
  private base?: World;

  /** Traces hold only on top of the world that they were made from. */
  startFrom(base: World): void {
    if (base !== this.base) this.traces.clear();
    this.base = base;
  }

  /** Gives last run's object if this one equals it, so that traces can compare settings by identity. */
  steady(name: string, setting: unknown): unknown {
    if (!dequal(setting, this.settings.get(name))) this.settings.set(name, setting);
    return this.settings.get(name);
  }
}
