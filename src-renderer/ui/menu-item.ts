export interface MenuItem {
  label: string;
  /** The heading that it stands under, with its neighbours. */
  group?: string;
  perform(): void;
}
