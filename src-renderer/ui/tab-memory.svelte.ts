/** Typing that is not fit for a draft yet. It outlives a change of screen and a reload, but not the window. */
export class TabMemory<Value> {
  private held: Value;

  constructor(
    private readonly key: string,
    private readonly blank: Value,
  ) {
    const stored = sessionStorage.getItem(key);
    this.held = $state.raw(stored === null ? blank : (JSON.parse(stored) as Value));
  }

  get value(): Value {
    return this.held;
  }

  set value(value: Value) {
    this.held = value;
    try {
      sessionStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Past the browser's quota it lives on the screen alone, and must not come back as an older self.
      sessionStorage.removeItem(this.key);
    }
  }

  clear(): void {
    this.value = this.blank;
  }
}
