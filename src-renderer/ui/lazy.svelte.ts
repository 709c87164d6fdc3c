import type { Component } from 'svelte';
import { refuse } from '../../shared/base/refusal.ts';

/** A component that is fetched when first wanted, and is then drawn with no wait. */
export class Lazy<Props extends Record<string, unknown> = Record<string, never>> {
  private loaded = $state.raw<Component<Props>>();
  private loading?: Promise<unknown>;

  constructor(private readonly fetch: () => Promise<{ default: Component<Props> }>) {}

  load(): Promise<unknown> {
    this.loading ??= this.fetch().then(
      (module) => (this.loaded = module.default),
      () => {
        this.loading = undefined;
        refuse('That screen could not be loaded. Reload the page, or start Muster Roll again.');
      },
    );
    return this.loading;
  }

  get component(): Component<Props> | undefined {
    void this.load();
    return this.loaded;
  }
}
