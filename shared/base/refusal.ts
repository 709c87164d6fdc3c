/** Something that cannot be done, with a sentence that tells the user why. Any other error is a fault of ours. */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** Runs work that may refuse, and gives either its value or the refusal's sentence. */
export function attempt<T>(work: () => T): { value: T; problem?: undefined } | { value?: undefined; problem: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
