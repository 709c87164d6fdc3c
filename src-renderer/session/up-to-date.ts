import { fetched } from '../ui/fetched.svelte.ts';
import { getSession } from './session.svelte.ts';

/** An answer from the service that is also asked for again after each step. Made while a component starts. */
export function upToDate<T>(ask: () => Promise<T>): { readonly value: T | undefined } {
  const session = getSession();
  return fetched(() => {
    void session.position;
    return ask();
  });
}
