const LONGEST_WAIT_MS = 100;

/** Resolves once the next frame has been drawn. A hidden window draws none, so it does not wait long. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, 4));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

/** How much of a long list to draw: a screenful at once, and the rest over the frames that follow. */
export function gradually(length: () => number, first: number, more: number): { readonly count: number } {
  let count = $state(first);
  $effect(() => {
    if (length() === 0) count = first;
    else if (count < length()) void afterPaint().then(() => (count += more));
  });
  return {
    get count() {
      return count;
    },
  };
}
