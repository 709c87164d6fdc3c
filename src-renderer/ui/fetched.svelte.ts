/** An answer from the service that is asked for again when what it depends on changes. The old one stays meanwhile. */
export function fetched<T>(ask: () => Promise<T>): { readonly value: T | undefined } {
  let value = $state.raw<T>();
  // Asked before the screen is built, so that the service works meanwhile.
  $effect.pre(() => {
    let wanted = true;
    void ask().then((answer) => wanted && (value = answer));
    return () => (wanted = false);
  });
  return {
    get value() {
      return value;
    },
  };
}
