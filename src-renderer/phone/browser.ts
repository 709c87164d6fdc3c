/** This came with iOS 16.4 and Chrome 111. An older browser may get this far, and would then fail in the middle of a battle. */
export const isRecentBrowser = 'isWellFormed' in String.prototype;

/** Safari has popovers only from iOS 17. */
export function supplyPopovers(): void {
  if (!('popover' in HTMLElement.prototype)) void import('@oddbird/popover-polyfill');
}
