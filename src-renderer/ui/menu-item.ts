export interface MenuItem {
  label: string;
  /** The heading that it stands under, with its neighbours. */
  group?: string;
  /** Shown when it is pointed at. */
  hint?: string;
  perform(): void;
}
